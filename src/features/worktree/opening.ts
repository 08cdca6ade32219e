// What is noted when a worktree is opened, before an agent can change any of it.

import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Worktree } from '../../core/records.ts';
import { askGit, git } from '../../system/git/git.ts';
import { objectFormatOf } from '../../system/git/repository.ts';
import { createShadow, readSettings, type Setting, type Shadow } from '../../system/git/shadow.ts';
import { replaceFile } from '../../system/ledger/files.ts';
import { hiddenDir, type RunRef } from '../../system/ledger/places.ts';
import { keepPushHook, type PushHook } from './push-hook.ts';

export interface Opening {
  shadow: Shadow;
  /** The worktree's own git directory, with its HEAD and index. */
  gitDir: string;
  /** The snapshot that stands for the start commit. */
  tree: string;
  submodules: string[];
  /** The names of the filters that git would run on a commit. */
  filters: string[];
  /** Where to push, and the branch there that the work started from. */
  remote?: { name: string; base?: string };
  pushHook?: PushHook;
}

/** Who commits and signs, how line endings are stored, and how to reach and sign in to a remote. */
const KEPT =
  /^((user|author|committer)\.(name|email)|core\.(autocrlf|eol|filemode|symlinks|sshcommand|gitproxy|sharedrepository)|user\.signingkey|commit\.gpgsign|(credential|gpg|http|ssh|protocol)\..*)$/;

const FALLBACKS: Setting[] = [
  ['user.name', 'donegate'],
  ['user.email', 'donegate@localhost'],
];

export function noteOpening(
  run: RunRef,
  { checkout, startBranch }: Worktree,
  found: Pick<Opening, 'tree' | 'submodules'> & { commonDir: string; isStacked?: boolean },
): Opening {
  const { commonDir, isStacked, ...rest } = found;
  const all = readSettings(checkout);
  const ownBranch = isStacked ? askGit(['branch', '--show-current'], { cwd: checkout }) : startBranch;
  const name = chooseRemote(new Map(all), ownBranch);
  // The gate pushes by address, so no ref here shows that an earlier task's branch has arrived.
  const isOnRemote =
    isStacked || askGit(['show-ref', '--verify', `refs/remotes/${name}/${startBranch}`], { cwd: checkout });
  const settings = [
    ...FALLBACKS,
    ...all.filter(([key, value]) => KEPT.test(key) && (value !== '' || !key.startsWith('user.'))),
    ...signingKeyOf(checkout, new Map(all)),
    ...(name ? describeRemote(checkout, name, all) : []),
  ];
  const opening: Opening = {
    ...rest,
    shadow: { gitDir: join(hiddenDir(run), 'shadow.git'), commonDir, settings },
    gitDir: git(['rev-parse', '--absolute-git-dir'], { cwd: run.workdir }).toString().trimEnd(),
    filters: all.flatMap(([key]) => /^filter\.(.*)\.(clean|process)$/.exec(key)?.[1] ?? []),
    remote: name ? { name, base: isOnRemote ? startBranch : undefined } : undefined,
    pushHook: name ? keepPushHook(run, checkout, commonDir) : undefined,
  };
  createShadow(opening.shadow, objectFormatOf(checkout));
  saveOpening(run, opening);
  return opening;
}

export function saveOpening(run: RunRef, opening: Opening): void {
  replaceFile(fileOf(run), JSON.stringify(opening));
}

export function readOpening(run: RunRef): Opening {
  return JSON.parse(readFileSync(fileOf(run), 'utf8'));
}

/** Hidden, since the settings may hold a token. */
function fileOf(run: RunRef): string {
  return join(hiddenDir(run), 'opening.json');
}

/** The remote that `git push` would choose. */
function chooseRemote(settings: Map<string, string>, branch?: string): string | undefined {
  const names = [...settings.keys()].flatMap((key) => /^remote\.(.*)\.url$/.exec(key)?.[1] ?? []);
  const chosen = [`branch.${branch}.pushremote`, 'remote.pushdefault', `branch.${branch}.remote`].map((key) =>
    settings.get(key),
  );
  return [...chosen, 'origin', names.length === 1 ? names[0] : undefined].find((name) => name && names.includes(name));
}

/** git looks for a key file from the top of the checkout, and the shadow lies elsewhere. */
function signingKeyOf(checkout: string, settings: Map<string, string>): Setting[] {
  const key = settings.get('user.signingkey');
  const isFile = key && settings.get('gpg.format') === 'ssh' && existsSync(resolve(checkout, key));
  return isFile ? [['user.signingkey', resolve(checkout, key)]] : [];
}

/** In the shadow the remote is always `origin`, and has none of the settings that widen a push. */
function describeRemote(checkout: string, name: string, all: Setting[]): Setting[] {
  const url = git(['remote', 'get-url', '--push', '--', name], { cwd: checkout }).toString().trimEnd();
  const isPath = !/^[^/]*:/.test(url) && !url.startsWith('~');
  const transport = ['proxy', 'receivepack'].flatMap((field) =>
    all
      .filter(([key]) => key === `remote.${name}.${field}`)
      .map(([, value]): Setting => [`remote.origin.${field}`, value]),
  );
  return [['remote.origin.url', isPath ? resolve(checkout, url) : url], ...transport];
}
