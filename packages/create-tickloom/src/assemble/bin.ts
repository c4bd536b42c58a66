// The last step of this package's build.
import { fileURLToPath } from 'node:url';
import { assembleTemplates } from './templates.ts';

await assembleTemplates(fileURLToPath(new URL('../templates', import.meta.url)));
