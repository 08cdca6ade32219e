// The variables with which a run's checks start. They are fixed when the user starts or resumes it, so the agent cannot
// change them. They may hold secrets: they lie in the hidden folder, and only while the run is live.
import { rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { LAYOUTS } from '../evidence/room/installs/layouts.ts';
import { makePrivateDir, readIfPresent, replaceFile } from '../system/ledger/files.ts';
import { hiddenDir, type RunRef } from '../system/ledger/places.ts';
import { noteSecrets } from '../system/secrets/known.ts';
import type { Caller } from './caller.ts';

/** These belong to the process that runs the check. */
const OF_THE_MOMENT = /^(?:DONEGATE_|TMPDIR$)/;
/** These differ from one terminal or conversation to the next, so a change is no news. */
const OF_A_SESSION = /^(?:_|PWD|OLDPWD|SHLVL|(?:CLAUDE|CODEX|PLUGIN|DIRENV|SSH|TERM|TMUX|XDG_SESSION).*|AI_AGENT)$/;

export interface Fixed {
  /** What gave variables, besides the host. */
  sources: string[];
  problems: string[];
  /** The names of those that differ from the ones that were fixed before. */
  changed: string[];
}

/** A run that has none, as in `recheck`, takes those of this process. */
export function environmentOf(run: RunRef): NodeJS.ProcessEnv {
  const fixed = readFixed(run);
  if (!fixed) return process.env;
  return { ...fixed, ...Object.fromEntries(Object.entries(process.env).filter(([name]) => OF_THE_MOMENT.test(name))) };
}

/** `checkout` is the user's own, also for a run in a worktree. */
export async function fixEnvironment(
  run: RunRef,
  { owner, hosts }: Pick<Caller, 'owner' | 'hosts'>,
  checkout: string,
  checkDir: string,
): Promise<Fixed> {
  const { findTerminalVariables } = await import('../system/process/terminal-variables.ts');
  const cwd = join(checkout, checkDir, '.');
  const { env, sources, problems } = await findTerminalVariables(
    cwd,
    (owner && hosts[owner.host]?.listShellScripts?.(owner.session)) ?? [],
  );
  const folders = [cwd];
  for (let at = cwd; relative(checkout, at) !== ''; at = dirname(at)) folders.push(dirname(at));
  for (const { root, variables } of LAYOUTS.flatMap((layout) => layout.activate?.(folders, env) ?? [])) {
    Object.assign(env, variables);
    sources.push(relative(checkout, root));
  }
  const fixed = Object.fromEntries(Object.entries(env).filter(([name]) => !OF_THE_MOMENT.test(name)));
  const before = readFixed(run) ?? fixed;
  makePrivateDir(hiddenDir(run));
  replaceFile(fileOf(run), JSON.stringify(fixed));
  noteSecrets(run, fixed);
  const names = Object.keys({ ...before, ...fixed }).filter((name) => !OF_A_SESSION.test(name));
  return { sources, problems, changed: names.filter((name) => before[name] !== fixed[name]).sort() };
}

export function forgetEnvironment(run: RunRef): void {
  rmSync(fileOf(run), { force: true });
}

function readFixed(run: RunRef): NodeJS.ProcessEnv | undefined {
  const bytes = readIfPresent(fileOf(run));
  return bytes && JSON.parse(bytes.toString());
}

function fileOf(run: RunRef): string {
  return join(hiddenDir(run), 'environment.json');
}
