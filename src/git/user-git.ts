import { git } from './git.ts';

/** Runs git in the user's repository without its hooks, which often lie among the files that an agent edits. */
export function gitWithoutHooks(args: string[], cwd: string, env?: Record<string, string>): string {
  const quiet = ['core.hooksPath=/dev/null', 'maintenance.auto=false', 'gc.auto=0'].flatMap((each) => ['-c', each]);
  try {
    return git([...quiet, ...args], { cwd, env })
      .toString()
      .trimEnd();
  } catch (error) {
    if (error instanceof Error) error.message = error.message.replace(/^git -c/, `git ${args[0]}`);
    throw error;
  }
}
