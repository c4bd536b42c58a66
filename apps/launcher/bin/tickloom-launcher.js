#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { main } from '../dist-server/main.js';

await main(fileURLToPath(new URL('../dist', import.meta.url)));
