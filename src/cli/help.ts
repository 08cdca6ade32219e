import { type Option, placeholderOf } from '../gate/typed/options.ts';
import { type Command, flagsOf } from './command.ts';
import { GROUPS, loadCommand } from './commands.ts';

/** What a new user needs, in the order in which they need it. */
const FIRST_COMMANDS = ['demo', 'doctor', 'run', 'status', 'report', 'accept', 'resume'];

export async function renderOverview(): Promise<string> {
  const first = FIRST_COMMANDS.map(async (name) => `  ${name.padEnd(8)}${(await loadCommand(name)).summary}`);
  const width = Math.max(...Object.keys(GROUPS).map((title) => title.length));
  const others = Object.entries(GROUPS).map(([title, group]) => {
    const names = Object.keys(group).filter((name) => !FIRST_COMMANDS.includes(name));
    return `  ${title.padEnd(width)}  ${names.join(' ')}`;
  });
  return [
    'donegate keeps a coding agent working until your checks really pass.',
    '',
    '  In Claude Code   /donegate:loop fix the discount bug --until "npm test"',
    '  In Codex         $donegate:loop fix the discount bug --until "npm test"',
    '',
    ...(await Promise.all(first)),
    '',
    'More commands:',
    ...others,
    '',
    'donegate COMMAND --help says what one does, with its flags and examples.',
  ].join('\n');
}

/** A flag with a meaning gets a row. One that speaks for itself joins the first line, unless the usage has it. */
export function renderHelp(name: string, command: Command): string {
  const { summary, usage, examples } = command;
  const invoke = (rest: string): string => `  donegate ${name} ${rest.trim()}`.trimEnd();
  const spell = ([flag, option]: [string, Option]): string => `--${flag} ${placeholderOf(option) ?? ''}`.trimEnd();
  const flags = Object.entries(flagsOf(command)).filter(([, { isHidden }]) => !isHidden);
  const inUsage: string[] = usage.join(' ').match(/(?<=--)[a-z-]+/g) ?? [];
  const plain = flags.filter(([flag, { about }]) => !about && !inUsage.includes(flag));
  const explained = flags.filter(([, { about }]) => about);
  const width = Math.max(...explained.map((flag) => spell(flag).length));
  const [first, ...others] = usage;
  return [
    [`donegate ${name}: ${summary}`],
    [[first, ...plain.map((flag) => `[${spell(flag)}]`)].join(' '), ...others].map(invoke),
    explained.map((flag) => `  ${spell(flag).padEnd(width)}  ${flag[1].about}`),
    ['For example:', ...examples.map(invoke)],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
