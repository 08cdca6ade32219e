// A git directory of donegate's own over the user's objects. Commits are made and pushed from it, so that no hook,
// filter, remote or other setting that was edited during a run has any say.
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { type GitOptions, git, ISOLATED, splitNul } from './git.ts';

export type Setting = [key: string, value: string];

export interface Shadow {
  gitDir: string;
  /** The git directory of the user's repository. */
  commonDir: string;
  /** The only settings in force. */
  settings: Setting[];
}

/** Every setting that holds in a repository now, weakest first. */
export function readSettings(cwd: string): Setting[] {
  return splitNul(git(['config', '--list', '-z'], { cwd })).map((row) => {
    const [key = '', ...value] = row.split('\n');
    return [key, value.length > 0 ? value.join('\n') : 'true'];
  });
}

export function createShadow({ gitDir, commonDir }: Shadow, objectFormat: string): void {
  mkdirSync(gitDir, { recursive: true, mode: 0o700 });
  git(['init', '--quiet', '--bare', '--template=', `--object-format=${objectFormat}`], { cwd: gitDir, env: ISOLATED });
  rmSync(join(gitDir, 'objects'), { recursive: true });
  for (const name of ['objects', 'shallow']) symlinkSync(join(commonDir, name), join(gitDir, name));
}

export function shadowEnvironment({ gitDir, settings }: Shadow): Record<string, string> {
  return { ...ISOLATED, ...asVariables(settings, 0), GIT_DIR: gitDir };
}

/** Unlike `-c`, variables take any key and show in no process list. `first` is how many are there already. */
export function asVariables(settings: Setting[], first: number): Record<string, string> {
  const numbered = settings.flatMap(([key, value], at) => [
    [`GIT_CONFIG_KEY_${first + at}`, key],
    [`GIT_CONFIG_VALUE_${first + at}`, value],
  ]);
  return { ...Object.fromEntries(numbered), GIT_CONFIG_COUNT: String(first + settings.length) };
}

export function inShadow(shadow: Shadow, args: string[], options: Partial<GitOptions> = {}): Buffer {
  return git(args, { cwd: shadow.gitDir, ...options, env: { ...shadowEnvironment(shadow), ...options.env } });
}
