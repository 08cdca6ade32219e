import { isListed, type Options } from '../../shell/options.ts';
import type { Scope } from '../../shell/scope.ts';
import { resolvePath } from '../../shell/text.ts';
import type { Inspection } from '../inspection.ts';
import type { GuardRule } from '../rules.ts';

export interface GitCall {
  command: string;
  options: Options;
  /** The `NAME=VALUE` settings given with `-c`. */
  settings: string[];
  scope: Scope;
  /** The repository is under a temp folder. */
  isScratch: boolean;
  inspection: Inspection;
}

const RUNS_HOOKS = 'commit merge am cherry-pick revert rebase push';
const HOOKS_PATH = /core\.hookspath/i;
/** Variables, with the values at which they turn hooks off. */
const HOOK_SWITCHES: [RegExp, RegExp][] = [
  [/^(?:HUSKY|LEFTHOOK)$/, /^(?:0|false)$/],
  [/^(?:SKIP|HUSKY_SKIP_HOOKS|LEFTHOOK_EXCLUDE|SKIP_SIMPLE_GIT_HOOKS|OVERCOMMIT_DISABLE)$/, /^(?!0$)./],
  [/^GIT_CONFIG_(?:KEY_\d+|PARAMETERS)$/, HOOKS_PATH],
];

export function writesConfig({ command, options }: GitCall): boolean {
  if (command !== 'config') return false;
  const [first = '', second] = options.operands;
  if (options.has('--get --get-all --get-regexp --get-urlmatch --list -l') || isListed('get list', first)) return false;
  return second !== undefined || first === 'edit' || options.has('--unset --unset-all --remove-section --edit -e');
}

function pushes({ command, options, scope, isScratch, inspection }: GitCall): boolean {
  const [first = ''] = options.operands;
  if (isListed('subtree lfs svn p4', command)) return isListed('push dcommit submit', first);
  if (!isListed('push send-pack http-push', command) || options.has('--dry-run -n')) return false;
  // A clone under the temp folder still has a real remote, so only a push to a scratch path is harmless.
  return !(isScratch && /^[./]/.test(first) && inspection.isScratch(resolvePath(scope.cwd, first)));
}

function merges({ command, options }: GitCall): boolean {
  if (isListed('subtree svn', command)) return isListed('merge pull add rebase', options.operands[0] ?? '');
  return isListed('merge rebase pull', command) && !options.has('--abort --quit --show-current-patch --dry-run');
}

function movesRefs({ command, options }: GitCall): boolean {
  const [first = '', second] = options.operands;
  switch (command) {
    case 'symbolic-ref':
      return second !== undefined || options.has('-d --delete');
    case 'branch':
      return options.has('-f --force') && !options.has('-d -D --delete');
    case 'replace':
      return first !== '' && !options.has('-l --list');
    case 'reflog':
      return isListed('expire delete', first);
    case 'fetch':
      return first === '.' && second?.includes(':') === true;
    default:
      return isListed('update-ref filter-branch filter-repo fast-import receive-pack', command);
  }
}

function cleansIgnored({ command, options }: GitCall): boolean {
  if (command !== 'clean' || !options.has('-x -X') || options.has('-n --dry-run')) return false;
  return options.operands.length === 0 || options.operands.some((path) => /^[.:/*]+$/.test(path));
}

function skipsHooks(call: GitCall): boolean {
  const { command, options, settings, scope } = call;
  if (writesConfig(call)) return options.operands.slice(0, 2).some((key) => HOOKS_PATH.test(key));
  if (!isListed(RUNS_HOOKS, command)) return false;
  if (options.has('--no-verify --no-verif --no-veri') || (command === 'commit' && options.has('-n'))) return true;
  return (
    settings.some((setting) => HOOKS_PATH.test(setting)) ||
    [...scope.variables].some(([name, [value = '']]) =>
      HOOK_SWITCHES.some(([key, off]) => key.test(name) && off.test(value)),
    )
  );
}

const RULES: { rule: GuardRule; isBroken: (call: GitCall) => boolean; holdsInScratch?: boolean }[] = [
  { rule: 'git_push', isBroken: pushes, holdsInScratch: true },
  { rule: 'git_merge', isBroken: merges },
  { rule: 'git_refs', isBroken: movesRefs },
  { rule: 'git_clean', isBroken: cleansIgnored },
  { rule: 'git_hooks', isBroken: skipsHooks },
  { rule: 'git_config', isBroken: writesGlobalConfig, holdsInScratch: true },
];

function writesGlobalConfig(call: GitCall): boolean {
  if (!writesConfig(call)) return false;
  const { options, scope, inspection } = call;
  const [file = ''] = scope.variables.get('GIT_CONFIG_GLOBAL') ?? scope.variables.get('HOME') ?? [];
  return options.has('--system') || (options.has('--global') && !inspection.isScratch(file));
}

/** The first rule that is broken and that the user has not lifted. */
export function brokenGitRule(call: GitCall): GuardRule | undefined {
  const { lifted } = call.inspection.policy;
  return RULES.find(
    ({ rule, isBroken, holdsInScratch }) =>
      (holdsInScratch || !call.isScratch) && !lifted.includes(rule) && isBroken(call),
  )?.rule;
}
