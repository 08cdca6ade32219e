import { join } from 'node:path';
import { MAKEFILES, targetsIn } from '../shell/makefile.ts';
import { listFolder, readText } from '../system/disk.ts';
import type { BuildChanges, ReadFile, StaleOutput, Task, TestCommand, Toolchain } from './toolchain.ts';

export const make: Toolchain = {
  name: 'make',
  checks: [findTestTarget],
  findTasks,
  versionFlags: { '--version': 'make' },
  outerVariables: /^(?:MAKEFLAGS|MFLAGS|MAKELEVEL)$/,
  shimmed: ['make'],
  errors: {
    starter: [/g?make\S*/],
    missingTool: [/^g?make\S*: \*\*\* No (?:rule to make target [^,\n]*Stop|targets specified.*)/m],
    status: [/^g?make\S*: \*\*\* .{0,300} Error (\d+)$/m],
    signal: [
      /^g?make\S*: \*\*\* \[.{0,300}\] (Killed|Terminated|Segmentation fault|Abort|Bus error|Illegal instruction)/m,
    ],
  },
  noise: /^g?make\S*: (?:Entering|Leaving)/,

  findStaleOutput: findGenerator,

  projectFiles: ['Makefile'],
  // make reads it in place of the Makefile.
  quirks: { shadows: /(?:^|\/)GNUmakefile$/ },
};

function findTestTarget(dir: string): TestCommand | undefined {
  // From the listing, which tells makefile from Makefile on any file system.
  const names = listFolder(dir).map(({ name }) => name);
  const file = MAKEFILES.find((name) => names.includes(name));
  const targets = file ? targetsIn(readText(join(dir, file))) : [];
  const target = ['test', 'check'].find((name) => targets.includes(name));
  return target ? { command: `make ${target}`, source: `the ${target} target in ${file}` } : undefined;
}

function findGenerator({ root, tree, changed }: BuildChanges): StaleOutput[] {
  const file = changed.length > 0 && MAKEFILES.find((name) => tree.includes(name));
  const targets = file ? targetsIn(readText(join(root, file))) : [];
  const target = ['generate', 'codegen', 'gen', 'proto', 'protos'].find((name) => targets.includes(name));
  return target ? [{ paths: [], rebuild: `{ make ${target} || true; }` }] : [];
}

function findTasks([program, ...targets]: string[], read: ReadFile): Task[] | undefined {
  if (program !== 'make' || targets.length === 0) return undefined;
  const known = targetsIn(MAKEFILES.map((name) => read(name)).find((text) => text !== undefined) ?? '');
  return targets.every((name) => known.includes(name)) ? targets.map((name) => ({ name })) : undefined;
}
