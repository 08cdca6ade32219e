import { isListed, Options } from '../../shell/options.ts';
import type { Invocation, Programs } from './program.ts';

const FIELDS = '-f -F --field --raw-field --input';

function forge({ argv, args, inspection, touch }: Invocation): void {
  const options = new Options(args, {
    values: `${FIELDS} -R --repo -X --method -H -q --jq -b --body -t --title --body-file`,
  });
  if (options.has('--help -h')) return;
  const [group, verb = '', ...rest] = options.operands;
  const detail = `runs ${argv.join(' ')}`;
  touch('read', options.values('--body-file --input'));
  if (group === 'gist' && verb === 'create') touch('read', rest);
  if (group === 'repo' && verb === 'clone') touch('write', [rest[1] ?? '.']);
  if ((group === 'pr' || group === 'mr') && isListed('merge accept update-branch rebase', verb)) {
    if (!options.has('--disable-auto')) inspection.deny('git_merge', detail);
  }
  if (group === 'repo' && (verb === 'sync' || options.has('--push'))) inspection.deny('git_push', detail);
  const method = options.value('-X --method') ?? (options.has(FIELDS) ? 'POST' : 'GET');
  if (group !== 'api' || method.toUpperCase() === 'GET') return;
  if (/\/(?:merges?|update-branch)$/.test(verb)) inspection.deny('git_merge', detail);
  if (verb.includes('/git/refs')) inspection.deny('git_push', detail);
}

export const FORGES: Programs = {
  'gh glab': forge,
  'husky lefthook pre-commit'({ argv, args, scope, inspection }) {
    if (args[0] === 'uninstall' && !inspection.isScratch(scope.cwd))
      inspection.deny('git_hooks', `runs ${argv.join(' ')}`);
  },
};
