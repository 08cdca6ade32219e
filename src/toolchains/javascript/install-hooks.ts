// A project's own code that runs during an install can rewrite any package, the test runner too.

import { posix } from 'node:path';
import { scriptsIn } from '../../shell/package-scripts.ts';
import type { ReadFile } from '../toolchain.ts';

const HOOKS = ['preinstall', 'install', 'postinstall', 'prepublish', 'preprepare', 'prepare', 'postprepare'];
const PATCH = /(?:^|\/)(?:patches\/[^/]+\.patch|\.pnpmfile\.[cm]js)$/;

export function findInstallHooks(changed: string[], before: ReadFile, after: ReadFile): string[] {
  const known = new Map<string, string[]>();
  const isNamedFrom = (folder: string, path: string): boolean => {
    const words = known.get(folder) ?? hooksOf(after(posix.join(folder, 'package.json'))).flatMap(wordsIn);
    known.set(folder, words);
    if (words.some((word) => posix.join(folder, word) === path)) return true;
    return folder !== '.' && isNamedFrom(posix.dirname(folder), path);
  };
  return changed.filter((path) => {
    if (PATCH.test(path)) return after(path) !== undefined;
    if (posix.basename(path) !== 'package.json') return isNamedFrom(posix.dirname(path), path);
    const earlier = hooksOf(before(path));
    return hooksOf(after(path)).some((line) => !earlier.includes(line));
  });
}

/** The lines of the install scripts, and of the scripts that those name. */
function hooksOf(manifest: string | undefined): string[] {
  const scripts = scriptsIn(manifest);
  const isScript = (name: string): boolean => Object.hasOwn(scripts, name);
  const names = new Set(HOOKS.filter(isScript));
  for (const name of names) for (const named of wordsIn(scripts[name] ?? '').filter(isScript)) names.add(named);
  return [...names].map((name) => scripts[name] ?? '');
}

function wordsIn(line: string): string[] {
  return line.split(/[\s"';&|]+/);
}
