// Tells, without running a check, that it could not start.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { launchOf, startOf } from '../../shell/follow.ts';
import { stepsOf } from '../../shell/steps.ts';
import { readText } from '../../system/disk.ts';
import type { Repository } from '../../system/git/repository.ts';
import { fromAll } from '../../toolchains/lookup.ts';

/** A command with one of these may do without a program that it names, or find it elsewhere. */
const IS_OPEN = /\|\||\bif\b|\(\)|PATH=|\binstall\b|\bci\b|\bcd |(^|[\s;&])(\.|source) \S/;

/**
 * Looks for the programs that a check names, and for the first that a script of the project starts. A file or a script
 * that is missing may be the task's own work.
 */
export function programFinder(
  { workdir, prefix }: Repository,
  env: NodeJS.ProcessEnv,
): (command: string) => string | undefined {
  const text = (path: string): string | undefined => readText(join(workdir, path)) || undefined;
  const known = new Map<string, boolean>();
  const isThere = (program: string, folder: string): boolean => {
    const above = folder.split('/').map((_, at, names) => join(workdir, ...names.slice(0, at + 1)));
    const own = [workdir, ...above].flatMap((dir) => fromAll('programFolder').map((each) => join(dir, each, program)));
    if (!/^[\w.+-]+$/.test(program) || own.some(existsSync)) return true;
    if (!known.has(program))
      known.set(program, spawnSync('/bin/sh', ['-c', 'command -v "$0"', program], { env }).status === 0);
    return known.get(program) === true;
  };
  return (command) => {
    if (IS_OPEN.test(command)) return undefined;
    const folder = prefix.replace(/\/$/, '');
    const steps = stepsOf(command);
    const [script] = (steps[0] && launchOf(startOf(steps[0], folder), { text })?.scripts) ?? [];
    const first = script && !IS_OPEN.test(script.text) ? stepsOf(script.text).slice(0, 1) : [];
    const missing =
      steps.find(({ argv }) => !isThere(argv[0] ?? '', folder)) ??
      first.find(({ argv }) => !isThere(argv[0] ?? '', script?.folder ?? folder));
    return missing && `the check \`${command}\` cannot start, since there is no \`${missing.argv[0]}\``;
  };
}
