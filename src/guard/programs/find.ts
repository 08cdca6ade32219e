import { dirname } from 'node:path';
import { isListed, Options } from '../../shell/options.ts';
import { markWildcards, SOME_NAME, STAR, splitWords, UNKNOWN } from '../../shell/text.ts';
import { WRAPPERS } from '../../shell/wrappers.ts';
import type { Invocation, Programs } from './program.ts';

/** The paths that a search would come across, judged by their names with no walk of the disk. */
function foundPaths(starts: string[], names: string[]): string[] {
  // Here, unlike in the shell, `*.env` matches `.env`.
  const patterns = names.flatMap((name) =>
    name.startsWith(`${STAR}.`) && !name.includes('.', 2) ? [name, name.slice(1)] : [name],
  );
  return (starts.length > 0 ? starts : ['.']).flatMap((start) =>
    (patterns.length > 0 ? patterns : [SOME_NAME]).map((name) => `${start}/${SOME_NAME}/${name}`),
  );
}

function find({ args: allArgs, start, fork, touch, shell }: Invocation): string {
  const args = allArgs.filter((arg) => !/^-[HLPE]$/.test(arg));
  const firstTest = args.findIndex((arg) => /^[-(!]/.test(arg));
  const starts = firstTest === -1 ? args : args.slice(0, firstTest);
  let names: string[] = [];
  const negatedGroups: boolean[] = [];
  const found = () => {
    shell.budget.spend((starts.length + 1) * (names.length + 1));
    return foundPaths(starts, names);
  };
  let output: string | undefined;
  for (let index = starts.length; index < args.length; index++) {
    const arg = args[index] ?? '';
    const isNegated = isListed('! -not', args[index - 1] ?? '') !== (negatedGroups.at(-1) ?? false);
    if (arg === '(') negatedGroups.push(isNegated);
    else if (arg === ')') negatedGroups.pop();
    else if (arg === '-prune' && isListed('-o -or', args[index + 1] ?? '')) names = [];
    else if (arg === '-delete') start(['rm', '--', ...found()]);
    else if (isListed('-fprint -fprint0 -fprintf -fls', arg)) touch('write', [args[++index]]);
    else if (isListed('-name -iname -path -ipath -wholename', arg)) {
      const pattern = markWildcards(args[++index] ?? '');
      if (!isNegated) names.push(pattern);
    } else if (isListed('-regex -iregex', arg)) {
      const pattern = (args[++index] ?? '').replaceAll('.*', STAR).replace(/[\\^$]/g, '');
      if (!isNegated) names.push(pattern);
    } else if (isListed('-exec -execdir -ok -okdir', arg)) {
      const command: string[] = [];
      while (++index < args.length && !isListed('; +', args[index] ?? '')) command.push(args[index] ?? '');
      for (const path of found()) {
        const argv = command.map((word) => shell.budget.spendOn(word.replaceAll('{}', () => path)));
        output = (output ?? '') + start(argv, fork(arg.endsWith('dir') ? dirname(path) : '.'), UNKNOWN);
      }
    }
  }
  return output ?? `${found().join('\n')}\n`;
}

function fd({ args, start, fork }: Invocation): string {
  const execAt = args.findIndex((arg) => isListed('-x -X --exec --exec-batch', arg));
  const options = new Options(execAt === -1 ? args : args.slice(0, execAt), {
    values: '-e --extension -t --type -E --exclude -d --max-depth',
  });
  const [pattern = '', ...starts] = options.operands;
  const extensions = options.values('-e --extension').map((extension) => `${SOME_NAME}.${extension}`);
  const name = options.has('-g --glob') ? markWildcards(pattern) : pattern.replace(/[\\^$]/g, '');
  const paths = foundPaths(
    starts.slice(0, 100),
    extensions.length > 0 ? extensions.slice(0, 100) : [name || SOME_NAME],
  );
  if (execAt === -1) return `${paths.join('\n')}\n`;
  return start([...args.slice(execAt + 1).filter((arg) => arg !== '{}'), ...paths], fork(), UNKNOWN);
}

function xargs({ name, args, stdin, start, fork, touch, shell }: Invocation): string {
  const options = new Options(args, {
    values: WRAPPERS.xargs?.values,
    attached: '-i',
    stopsAtOperand: true,
  });
  touch('read', options.values('-a --arg-file'));
  const listAt = options.operands.indexOf(':::');
  const command = listAt === -1 ? options.operands : options.operands.slice(0, listAt);
  const input = listAt === -1 ? stdin : options.operands.slice(listAt + 1).join('\n');
  const hasSlot = options.has('-i --replace') || (name === 'parallel' && command.some((word) => word.includes('{}')));
  const slot = options.value('-I -J -i --replace') || (hasSlot ? '{}' : undefined);
  if (command.length === 0) return `${splitWords(input).join(' ')}\n`;
  if (!slot) return start([...command, ...splitWords(input)], fork(), UNKNOWN);
  const fill = (line: string) => command.map((word) => shell.budget.spendOn(word.replaceAll(slot, () => line)));
  return [...new Set(input.trim().split('\n'))].map((line) => start(fill(line), fork(), UNKNOWN)).join('');
}

export const FINDERS: Programs = { 'find gfind': find, 'fd fdfind': fd, 'xargs parallel': xargs };
