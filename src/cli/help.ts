import { findCommand, GROUPS } from './commands.ts';

const WIDTH = 80;

export function renderHelp(name?: string): string {
  const entry = findCommand(name);
  if (entry) {
    const example =
      entry.example === undefined ? [] : ['', `Example: donegate ${entry.name} ${entry.example}`.trimEnd()];
    return [
      `donegate ${entry.name}: ${entry.summary}`,
      '',
      ...entry.usage.map((line) => wrap(`  donegate ${entry.name} ${line}`)),
      ...example,
    ].join('\n');
  }
  return [
    'donegate keeps a coding agent working until your checks really pass.',
    '',
    '  In Claude Code   /donegate:loop fix the discount bug --until "npm test"',
    '  In Codex         $donegate:loop fix the discount bug --until "npm test"',
    '',
    ...Object.entries(GROUPS).map(
      ([title, entries]) => `${title}\n  ${entries.map((command) => command.name).join('  ')}`,
    ),
    '',
    'donegate COMMAND --help says what one does, with its flags and an example.',
  ].join('\n');
}

/** Breaks before a bracketed flag. */
function wrap(usage: string): string {
  return usage.split(/ (?=\[--)/).reduce((text, part) => {
    const lastLine = text.slice(text.lastIndexOf('\n') + 1);
    return `${text}${lastLine.length + part.length < WIDTH ? ' ' : '\n      '}${part}`;
  });
}
