// Reads a command line by the command's declaration.
import { parseArgs } from 'node:util';
import { lookUp } from '../gate/find-run.ts';
import { checkFlags, type GivenFlag, type Options, placeholderOf } from '../gate/typed/options.ts';
import { UsageError } from '../system/errors.ts';
import { type Command, flagsOf, type Input } from './command.ts';

export function readArgs(command: Command, args: string[]): Input {
  const { maxWords = 0 } = command;
  const options = flagsOf(command);
  if (maxWords === Infinity && Object.keys(options).length === 0)
    return { flags: {}, given: [], words: args, passedOn: [] };

  const end = command.passesOn && args.includes('--') ? args.indexOf('--') : args.length;
  const { given, words } = splitArgs(args.slice(0, end), options);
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
      last = { name: token.name, value: !token.inlineValue && token.value?.startsWith('--') ? undefined : token.value };
      given.push(last);
    } else if (last && options[last.name]?.value?.endsWith('...')) given.push({ name: last.name, value: token.value });
    else words.push(token.value);
  }
  return { given, words };
}
