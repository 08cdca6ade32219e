import { askGit, git } from './git.ts';
import { asVariables, type Setting } from './shadow.ts';

/** Runs git in the user's repository without its hooks, which often lie among the files that an agent edits. */
export function gitWithoutHooks(args: string[], cwd: string, env?: Record<string, string>): string {
  // Newer versions of git also take hooks from the config, whatever core.hooksPath says.
  const keys =
    askGit(['config', '--name-only', '--get-regexp', '^hook\\..*\\.event$'], { cwd, env })?.split('\n') ?? [];
  const switchedOff = keys.map((key): Setting => [key.replace(/event$/, 'enabled'), 'false']);
  const variables = asVariables(switchedOff, Number(process.env.GIT_CONFIG_COUNT ?? 0));
  const settings = ['core.hooksPath=/dev/null', 'maintenance.auto=false', 'gc.auto=0'];
  return git(args, { cwd, env: { ...env, ...variables }, settings })
    .toString()
    .trimEnd();
}
