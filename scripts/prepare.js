// npm runs this when it installs the repository from git, and the launcher's command then needs its site.
// pnpm runs it too, in every install of the workspace, where there is nothing to do.
import { run } from './workspace.js';

if (!process.env.npm_config_user_agent?.startsWith('pnpm')) run('npm', ['run', 'build:launcher']);
