import { mergeConfig } from 'vitest/config';
import workspace from '../../vitest.config.ts';

// The built templates hold the tests of their games.
export default mergeConfig(workspace, { test: { exclude: ['dist/**', 'node_modules/**'] } });
