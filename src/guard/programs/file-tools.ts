import { basename } from 'node:path';
import { Options } from '../../shell/options.ts';
import { readVariable } from '../../shell/scope.ts';
import { joinPath, markWildcards, resolvePath, SOME_NAME, splitWords, UNKNOWN, WILDCARDS } from '../../shell/text.ts';
import { isWithin } from '../../system/text/paths.ts';
import { isFolder } from '../disk.ts';
import { inspectLosses, inspectMatches } from './held-secrets.ts';
import { inspectOther } from './other.ts';
import { fromTable, type Invocation, type Programs } from './program.ts';
import { USAGES, type Usage } from './usages.ts';

const REMOTE = /^[^/]*:/;

function inspectUsage(usage: Usage, invocation: Invocation): void {
  const { args, touch } = invocation;
  const values = [usage.values, usage.reads, usage.writes, usage.into, usage.includes, usage.excludes].join(' ');
  const options = new Options(args, { ...usage, values });
  if (options.has('--help --version')) return;
  const words = splitWords(usage.subcommand ?? '');
  if (words.some((word, index) => options.operands[index] !== word)) {
    inspectOther(invocation);
    return;
  }
  const skipsFirst = usage.skipsFirstUnless !== undefined && !options.has(usage.skipsFirstUnless);
  const operands = options.operands.slice(words.length + (usage.skips ?? Number(skipsFirst)));
  if (operands.length === 0 && usage.fallback) operands.push(usage.fallback);
  const access = Object.entries(usage.when ?? {}).find(([names]) => options.has(names))?.[1] ?? usage.operands;
  touch('read', options.values(usage.reads));
  touch('write', options.values(usage.writes));
  if (access === undefined || access === 'none') return;
  const folder = options.value(usage.into);
  const target = folder ?? (usage.last && operands.length > 1 ? operands.pop() : undefined);
  if (target !== undefined && usage.last === 'file') touch('write', [target]);
  else if (target !== undefined && !REMOTE.test(target)) {
    touch('write', copiesOf(operands, folder ? `${folder}/` : target, invocation.scope.cwd));
  }
  const sources = usage.last === 'copy' ? operands.filter((path) => !REMOTE.test(path)) : operands;
  if (access === 'search') inspectSearch(sources, usage, options, invocation);
  else touch(access, sources);
  if (usage.isDestructive) inspectLosses(sources, invocation);
}

function inspectSearch(paths: string[], usage: Usage, options: Options, invocation: Invocation): void {
  const { inspection, scope, stdin, touch } = invocation;
  const globs = options.values(usage.includes);
  const excluded = [...options.values(usage.excludes), ...globs.filter((glob) => glob.startsWith('!'))];
  const included = options.has('-l -L --files-with-matches') ? [] : globs.filter((glob) => !glob.startsWith('!'));
  // With piped input and no path, the tool is a filter.
  const searched = paths.length > 0 || stdin !== UNKNOWN ? paths : ['.'];
  for (const path of searched) {
    inspection.search(path, scope.cwd, excluded);
    touch(
      'read',
      included.map((glob) => `${path}/${SOME_NAME}/${markWildcards(glob)}`),
    );
  }
  inspectMatches({ paths: searched, included, excluded }, options, invocation);
}

/** Where sources land. Their wildcards were matched where they come from, so they must not match again here. */
function copiesOf(sources: string[], target: string, cwd: string): string[] {
  const isPlainlyFolder = sources.length > 1 || target.endsWith('/') || isWithin(cwd, resolvePath(cwd, target));
  if (!isPlainlyFolder && !isFolder(joinPath(cwd, target))) return [target];
  const names = sources.map((source) => basename(source).replace(WILDCARDS, SOME_NAME));
  return names.map((name) => `${target}/${name === '..' ? '.' : name}`);
}

function ln({ args, scope, inspection, touch }: Invocation): void {
  const options = new Options(args, { values: '-t --target-directory -S' });
  const sources = [...options.operands];
  const folder = options.value('-t --target-directory');
  const target = folder ? `${folder}/` : (sources.length > 1 && sources.pop()) || './';
  const links = options.has('-n -T -h') && !target.endsWith('/') ? [target] : copiesOf(sources, target, scope.cwd);
  touch('remove', links);
  if (!options.has('-s --symbolic')) touch('read', sources);
  for (const [index, link] of links.entries()) {
    const path = resolvePath(scope.cwd, link);
    if (path.startsWith('/')) inspection.disk.addLink(path, sources[index] ?? '');
  }
}

function sedScripts({ args, touch }: Invocation): void {
  const options = new Options(args, { values: '-e --expression -f', attached: '-i' });
  const given = options.values('-e --expression');
  for (const script of given.length > 0 ? given : options.operands.slice(0, 1)) {
    const [, verb, path = ''] = /(?:^|[;\d$]|\/[gp]?) ?([rw]) ([^\s;|]{1,4096})$/.exec(script) ?? [];
    // In `s/a/w b/` the same letters are a replacement.
    if (verb && !/\/[gpi]*$/.test(path)) touch(verb === 'w' ? 'write' : 'read', [path]);
  }
}

export const COMMON_TOOLS: Programs = fromTable(USAGES, inspectUsage);

/** Tools whose arguments a row of the table cannot describe. */
export const FILE_TOOLS: Programs = {
  ln,
  'gsed sed': sedScripts,
  'ssh-keygen'({ args, scope, touch }) {
    const options = new Options(args, { values: '-f -t -b -N -C -P' });
    touch(options.has('-y -l -F') ? 'read' : 'write', [options.value('-f') ?? `${readVariable(scope, 'HOME')}/.ssh`]);
  },
  aws({ args, scope, touch }) {
    const [command, verb] = new Options(args, { values: '--profile' }).operands;
    if (command !== 'configure' || verb?.startsWith('list')) return;
    touch(verb === 'get' || verb === 'export-credentials' ? 'read' : 'write', [`${readVariable(scope, 'HOME')}/.aws`]);
  },
  'ffmpeg convert magick'({ args, touch }) {
    if (args.length > 1 && args.at(-2) !== '-i' && args[0] !== 'identify') touch('write', args.slice(-1));
  },
  crontab({ argv, args, inspection }) {
    if (!args.includes('-l')) inspection.deny('outside_workdir', `runs ${argv.join(' ')}`);
  },
  dd({ args, touch }) {
    for (const arg of args) if (/^[io]f=/.test(arg)) touch(arg[0] === 'o' ? 'write' : 'read', [arg.slice(3)]);
  },
};
