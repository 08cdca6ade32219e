// The user's pre-push hook is kept as it is at the start, since an agent can edit it, and is later run in a clean room.

import { cpSync, existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { quote } from 'shell-quote';
import { openBuilder } from '../../evidence/room/builder.ts';
import { layOverlay } from '../../evidence/room/lay.ts';
import { git, ISOLATED } from '../../system/git/git.ts';
import { hiddenDir, type RunRef } from '../../system/ledger/places.ts';
import { isProgram } from '../../system/process/find-program.ts';
import { isWithin } from '../../system/text/paths.ts';

/** Both paths are relative to the top of a checkout. */
export interface PushHook {
  /** Where the kept files go. */
  folder: string;
  file: string;
}

export interface Push {
  remote: string;
  url: string;
  branch: string;
  commit: string;
  /** What the remote has on that branch. */
  earlier?: string;
}

export function keepPushHook(run: RunRef, checkout: string, commonDir: string): PushHook | undefined {
  const named = resolve(checkout, git(['rev-parse', '--git-path', 'hooks'], { cwd: checkout }).toString().trimEnd());
  if (!isProgram(join(named, 'pre-push'))) return undefined;
  const hooks = realpathSync(named);
  const isInTree = isWithin(hooks, checkout) && !isWithin(hooks, commonDir);
  // Husky's hooks lie in `_`, and run the user's scripts from the folder above.
  const source = isInTree && basename(hooks) === '_' ? dirname(hooks) : hooks;
  // Hooks at the top of the checkout are no folder of their own.
  const isWanted = (path: string): boolean => source !== checkout || [source, join(hooks, 'pre-push')].includes(path);
  mkdirSync(hiddenDir(run), { recursive: true, mode: 0o700 });
  cpSync(source, keptDir(run), {
    recursive: true,
    dereference: true,
    filter: (path) => existsSync(path) && isWanted(path),
  });
  const folder = isInTree ? relative(checkout, source) || '.' : '.git/hooks';
  return { folder, file: join(folder, relative(source, hooks), 'pre-push') };
}

/** Puts the hook into the room at `root`, and returns the command that runs it there as git would for this push. */
export function layPushHook(run: RunRef, { folder, file }: PushHook, root: string, push: Push): string {
  const { remote, branch, commit, earlier = '0'.repeat(commit.length) } = push;
  const url = push.url.replace(/^(https?:\/\/)[^/]*@/, '$1');
  layOverlay(openBuilder(run.workdir, root), keptDir(run), folder);
  git(['config', `remote.${remote}.url`, url], { cwd: root, env: ISOLATED });
  const refs = join(root, '.git', 'pushed-refs');
  writeFileSync(refs, `refs/heads/${branch} ${commit} refs/heads/${branch} ${earlier}\n`);
  return `cd ${quote([root])} && ${quote([`./${file}`, remote, url])} < ${quote([refs])}`;
}

function keptDir(run: RunRef): string {
  return join(hiddenDir(run), 'hooks');
}
