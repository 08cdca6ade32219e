import { isListed, Options } from '../../shell/options.ts';
import { readVariable } from '../../shell/scope.ts';
import { isKnown, resolvePath, splitWords, UNKNOWN } from '../../shell/text.ts';
import { isWithin } from '../../system/text/paths.ts';
import { changesRepository, inspectGitPaths } from './git-paths.ts';
import { brokenGitRule, type GitCall } from './git-rules.ts';
import type { Invocation, Programs } from './program.ts';

/** Options of any subcommand that take a value, so that a message or a pattern is never read as an option or path. */
const VALUES = '--message --file --author --date --grep --format --source --exclude --output --directory --reason';
const SHORT_VALUES: Record<string, string> = {
  'commit tag merge notes stash': '-m -F -C -c -t --fixup --squash --trailer',
  'log show diff whatchanged': '-S -G -n -L',
  grep: '-e -f -A -B -C -m --max-depth --max-count --context --threads',
  'checkout switch worktree': '-b -B -c -C --orphan',
  'clone init':
    '-b --branch --initial-branch --depth -o --origin -c --config --reference --template --filter -j --jobs',
  config: '-f --type --default',
  restore: '-s',
  clean: '-e',
  apply: '-p',
  blame: '-L',
  'archive format-patch': '-o --output-directory --prefix',
  'update-ref symbolic-ref': '-m',
};

function git(invocation: Invocation): string | undefined {
  const { args, inspection } = invocation;
  const global = new Options(args, {
    values: '-C -c --git-dir --work-tree --namespace --config-env',
    stopsAtOperand: true,
  });
  const [command = '', ...rest] = global.operands;
  const scope = invocation.fork(global.values('-C').reduce(resolvePath, invocation.scope.cwd));
  const shortValues = Object.entries(SHORT_VALUES).find(([names]) => isListed(names, command))?.[1];
  const options = new Options(rest, {
    values: `${VALUES} ${shortValues ?? ''}`,
    attached: command === 'commit' ? '-u -S' : '',
  });
  if (global.has('--help -h --version') || options.has('--help') || rest[0] === '-h') return undefined;
  if (!isKnown(command)) inspection.noteUnknown(`runs git ${command}`);

  const settings = global.values('-c --config-env');
  const aliasKey = `alias.${command}`;
  const alias =
    settings.findLast((setting) => setting.startsWith(`${aliasKey}=`))?.slice(aliasKey.length + 1) ??
    readVariable(scope, aliasKey);
  if (alias) {
    scope.variables.delete(aliasKey);
    if (alias.startsWith('!')) return invocation.startScript([alias.slice(1), ...rest].join(' '), scope);
    return invocation.start(['git', ...splitWords(alias), ...rest], scope);
  }
  // No shell variable has a dot in its name, so an alias can be kept among them.
  const [key = '', value = ''] = options.operands;
  if (command === 'config' && key.startsWith('alias.')) invocation.scope.variables.set(key, [value]);

  const gitDir = global.value('--git-dir') ?? readVariable(scope, 'GIT_DIR');
  const repository = resolvePath(scope.cwd, gitDir?.replace(/(?:^|\/)\.git\/?$/, '') || '.');
  const workTree = resolvePath(scope.cwd, global.value('--work-tree') ?? readVariable(scope, 'GIT_WORK_TREE') ?? '.');
  const call: GitCall = { command, options, settings, scope, isScratch: inspection.isScratch(repository), inspection };
  const rule = brokenGitRule(call);
  if (rule) inspection.deny(rule, `runs git ${args.join(' ')}`);
  if (changesRepository(call)) {
    // From any folder of the project, even one that may be written, git changes the whole of it.
    const top = inspection.isInWorkdir(repository) ? inspection.policy.workdir : undefined;
    invocation.touch('write', [repository, workTree, top]);
  }
  inspectGitPaths(call, { ...invocation, scope, touch: (access, paths) => invocation.touch(access, paths, scope.cwd) });

  if ((command === 'submodule' && key === 'foreach') || (command === 'bisect' && key === 'run')) {
    const { operands } = new Options(rest.slice(rest.indexOf(key) + 1), { stopsAtOperand: true });
    return operands.length === 1 ? invocation.startScript(operands.join(''), scope) : invocation.start(operands, scope);
  }
  return printedBy(call);
}

function printedBy({ command, options, scope, inspection }: GitCall): string | undefined {
  if (command === 'ls-files' && options.operands.length > 0) return `${options.operands.join('\n')}\n`;
  if (command !== 'rev-parse') return undefined;
  const { workdir } = inspection.policy;
  const top = isWithin(scope.cwd, workdir) ? workdir : scope.cwd;
  if (options.has('--show-toplevel')) return `${top}\n`;
  if (options.has('--git-dir --git-common-dir --absolute-git-dir')) return `${top}/.git\n`;
  return options.has('--git-path') ? `${top}/.git/${options.operands[0] ?? UNKNOWN}\n` : undefined;
}

export const GIT: Programs = { 'git hub': git };
