import { basename } from 'node:path';
import { isListed } from '../../shell/options.ts';
import { resolvePath } from '../../shell/text.ts';
import { type GitCall, writesConfig } from './git-rules.ts';
import { inspectDiffs } from './patchers.ts';
import type { Invocation } from './program.ts';

const ALWAYS_CHANGES =
  'add am apply checkout cherry-pick clean commit gc merge mv pull rebase reset restore revert rm switch ' +
  'update-ref update-index read-tree checkout-index prune repack';
/** Commands that change the repository only with these subcommands. */
const CHANGING_VERBS: Record<string, string> = {
  'remote worktree submodule': 'add remove rm rename move set-url update init deinit prune',
  notes: 'add append copy edit merge remove prune',
  bisect: 'start good bad new old skip reset run',
  'sparse-checkout': 'init set add reapply disable',
};
const LISTING = '-l --list -v -n --contains --no-contains --merged --no-merged --points-at --sort --verify';
const NAMES_ONLY = '--stat --numstat --shortstat --name-only --name-status --quiet --summary -s --no-patch';

/** `:!secrets` and `:(exclude).env` leave paths out. */
const isIncluded = (pathspec: string): boolean => !/^:[!^(]/.test(pathspec);

const isDryRun = ({ command, options }: GitCall): boolean =>
  options.has('--dry-run') ||
  (isListed('add clean mv rm', command) && options.has('-n')) ||
  (command === 'apply' && options.has('--check --stat --numstat --summary') && !options.has('--apply'));

/** Fetching is left out: it only brings a repository's view of its remote up to date. */
export function changesRepository(call: GitCall): boolean {
  const { command, options } = call;
  const [first] = options.operands;
  if (isListed(ALWAYS_CHANGES, command)) return !isDryRun(call);
  if (command === 'stash') return !isListed('list show', first ?? '');
  if (command === 'config') return writesConfig(call) && !options.has('--global --system -f --file');
  if (first === undefined) return false;
  if (isListed('branch tag', command)) {
    const isListing = options.has(LISTING) || (command === 'branch' && options.has('-a -r --all'));
    return !isListing || options.has('-d -D --delete');
  }
  return Object.entries(CHANGING_VERBS).some(([names, verbs]) => isListed(names, command) && isListed(verbs, first));
}

/** Judges the files that a git command names. */
export function inspectGitPaths(call: GitCall, invocation: Invocation): void {
  const { command, options, scope } = call;
  const { touch, args } = invocation;
  const { operands } = options;
  const [first = '', second, third] = operands;
  const paths = operands.filter(isIncluded);
  // Before `--`, a word such as `fix/secrets` may well be a branch.
  const plainPaths = args.includes('--')
    ? args.slice(args.indexOf('--') + 1).filter(isIncluded)
    : paths.filter((path) => /(?:^|\/)\.[a-z]|\.pem$|^secrets\/(?:$|.*\.)|^\.{0,2}\//i.test(path));
  const blobs = paths.map((operand) => /^[^:]*:(?:\d:)?(.+)/s.exec(operand)?.[1]);
  if (isDryRun(call)) return;
  touch('write', options.values('--output --output-directory'));
  switch (command) {
    case 'add':
    case 'hash-object':
    case 'blame':
      touch('read', paths);
      break;
    case 'grep':
      if (!options.has('-l -L --name-only')) touch('read', paths.slice(options.has('-e -f') ? 0 : 1));
      break;
    case 'show':
    case 'diff':
    case 'cat-file':
    case 'log':
      if (options.has(`${NAMES_ONLY} -e -t`) || (command === 'log' && !options.has('-p -u --patch'))) break;
      touch('read', [...blobs, ...plainPaths]);
      break;
    case 'commit':
      touch('read', options.values('-F --file'));
      break;
    case 'checkout':
      touch('write', plainPaths);
      break;
    case 'restore':
      if (!options.has('--staged -S') || options.has('--worktree -W')) touch('write', paths);
      break;
    case 'rm':
    case 'mv':
    case 'clean':
      if (!options.has('--cached')) touch('write', paths);
      break;
    case 'apply':
    case 'am': {
      const folder = resolvePath(scope.cwd, options.value('--directory') ?? '.');
      inspectDiffs(operands, folder, Number(options.value('-p') ?? 1), invocation);
      break;
    }
    case 'init':
      touch('write', [first || '.']);
      break;
    case 'clone':
      touch('write', [second ?? basename(first, '.git')]);
      break;
    case 'worktree':
      if (isListed('add remove move', first)) touch('write', [second, first === 'move' ? third : undefined]);
      break;
    case 'config':
      touch(writesConfig(call) ? 'write' : 'read', options.values('-f --file'));
      break;
    case 'archive':
    case 'format-patch':
      touch('write', options.values('-o'));
      break;
    case 'bundle':
      if (first === 'create') touch('write', [second]);
  }
}
