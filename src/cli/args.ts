// Reads a command line by the command's declaration.
import { parseArgs } from 'node:util';
import { lookUp } from '../gate/find-run.ts';
import { CLOSERS, closeOfValue, flagAt, unquote } from '../gate/typed/marks.ts';
import { checkFlags, type GivenFlag, type Options, placeholderOf } from '../gate/typed/options.ts';
import { UsageError } from '../system/errors.ts';
import { type Command, flagsOf, type Input } from './command.ts';

export function readArgs(command: Command, args: string[]): Input {
  const { maxWords = 0 } = command;
  const options = flagsOf(command);
  if (maxWords === Infinity && Object.keys(options).length === 0)
    return { flags: {}, given: [], words: args, passedOn: [] };

  const end = command.passesOn && args.includes('--') ? args.indexOf('--') : args.length;
  const own = args.slice(0, end);
  const { given, words } = splitArgs(maxWords === Infinity ? respellFlags(own, options) : own, options);
  checkFlags(given, options);
  const flags: Record<string, unknown> = {};
  for (const { name, value } of given) {
    const values = given.filter((flag) => flag.name === name).map((flag) => flag.value);
    flags[name] = options[name]?.isRepeatable ? values : value || true;
  }
  const named = given.find(({ name }) => name === 'run')?.value;
  const runName = named ?? (command.takesRun && opensWithRun(words, maxWords) ? words.shift() : undefined);
  if (words.length > maxWords) throw new UsageError(`Unexpected argument '${words[maxWords]}'`);
  return { flags: flags as Input['flags'], given, words, runName, passedOn: args.slice(end + 1) };
}

/** Where other words may stand first, the first is a run's name only if a run has it, and a number never is. */
function opensWithRun([first, ...rest]: string[], maxWords: number): boolean {
  if (first === undefined) return false;
  return rest.length >= maxWords || (!/^\d+$/.test(first) && lookUp(process.cwd(), first) !== undefined);
}

/** Among free words, a flag with another dash or no space before it would pass for text. Quoted words are left alone. */
function respellFlags(args: string[], options: Options): string[] {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const known = Object.keys(options);
  const respelt: string[] = [];
  for (const [index, arg] of args.entries()) {
    const previous = /^--(.+)/.exec(respelt.at(-1) ?? '')?.[1] ?? '';
    const isFree = index < end && !arg.startsWith('-') && !placeholderOf(options[previous] ?? {});
    const reach = isFree ? (/^[^\s=]*(?==|$)/.exec(arg)?.[0].length ?? 0) : 0;
    let flag: ReturnType<typeof flagAt>;
    for (let at = 0; at < reach && !flag; at++) flag = flagAt(arg, at, known);
    const value = flag && arg.slice(flag.end).replace(/^[=＝]/, '');
    respelt.push(...(flag ? [arg.slice(0, flag.start), `--${flag.name}`, value ?? ''].filter(Boolean) : [arg]));
  }
  return respelt;
}

function splitArgs(args: string[], options: Options): { given: GivenFlag[]; words: string[] } {
  const types = Object.entries(options).map(([name, option]) => [
    name,
    { type: placeholderOf(option) ? 'string' : 'boolean', ...(option.short && { short: option.short }) },
  ]);
  const { tokens } = parseArgs({ args, options: Object.fromEntries(types), strict: false, tokens: true });
  const given: GivenFlag[] = [];
  const words: string[] = [];
  let last: GivenFlag | undefined;
  for (const token of tokens) {
    if (token.kind === 'option-terminator') last = undefined;
    else if (token.kind === 'option') {
      // In `--until --json` the value is missing.
      const value = !token.inlineValue && token.value?.startsWith('--') ? undefined : token.value;
      last = { name: token.name, value: value && dropCurlyQuotes(token.name, value) };
      given.push(last);
    } else if (last && options[last.name]?.value?.endsWith('...')) given.push({ name: last.name, value: token.value });
    else if (last?.name === 'until' && /^\S+$/.test(last.value ?? '') && words.length > 0)
      throw new UsageError(`Put the whole check in quotes, as in: --until "${last.value} ${token.value}"`);
    else {
      last = undefined;
      words.push(token.value);
    }
  }
  return { given, words };
}

/** A shell takes only straight quotes, so it has split a value in any others at its first space. */
function dropCurlyQuotes(flag: string, value: string): string {
  if (!CLOSERS[value.charAt(0)] || /^["'`]/.test(value)) return value;
  if (closeOfValue(value, 0) === value.length - 1) return unquote(value);
  throw new UsageError(`A shell does not take ${value.charAt(0)} for a quote. Type straight ones: --${flag} "..."`);
}
