import type { EnvironmentModuleNode, Plugin } from 'vite';
import type { Manual } from '../pages/manual.ts';
import { readPrograms } from './programs.ts';
import { readReferences } from './references.ts';
import { readWorkspace } from './workspace.ts';

const NAME = 'virtual:manual';
const ID = `\0${NAME}`;

/** Serves what the source says as the module `virtual:manual`, and reads it again when a file of it is edited. */
export function manualPlugin(): Plugin {
  return {
    name: 'tickloom-manual',
    resolveId: (name) => (name === NAME ? ID : undefined),
    load(id): string | undefined {
      if (id !== ID) return undefined;
      const program = readWorkspace();
      const manual: Manual = { references: readReferences(program), programs: readPrograms(program) };
      return `export default ${JSON.stringify(manual)};`;
    },
    hotUpdate({ file, modules }): EnvironmentModuleNode[] | undefined {
      const manual = this.environment.moduleGraph.getModuleById(ID);
      return manual && modules.length > 0 && file.endsWith('.ts') ? [...modules, manual] : undefined;
    },
  };
}
