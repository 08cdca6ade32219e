import type { Command } from './command.ts';

interface Entry {
  name: string;
  /** A command with no group is for hooks, and is left out of the help. */
  group?: 'Control a run' | 'Look at a run' | 'Try it out';
  args: string;
  summary: string;
  more?: string;
  load: () => Promise<{ run: Command }>;
}

const control = (): Promise<{ run: Command }> => import('./commands/control.ts');
const LIMITS = '[--max-passes N] [--max-checks N] [--for 2h]';

export const COMMANDS: Entry[] = [
  {
    name: 'loop',
    group: 'Control a run',
    args: 'GOAL [--until CMD]...',
    summary: 'start a run, for a conversation to take up',
    more: `[--name NAME] ${LIMITS} [--assurance light]\n[--holdout DIR] [--may-edit-tests] [--strict-shell]`,
    load: control,
  },
  { name: 'add', group: 'Control a run', args: 'TASK', summary: 'put a task on the backlog', load: control },
  {
    name: 'accept',
    group: 'Control a run',
    args: 'PATH|ID|all [WORDS]',
    summary: 'consent to what the run asks',
    load: control,
  },
  {
    name: 'resume',
    group: 'Control a run',
    args: '[RUN] [--until CMD]...',
    summary: 'let a waiting run go on',
    more: LIMITS,
    load: control,
  },
  {
    name: 'stop',
    group: 'Control a run',
    args: '[RUN] [--failed|--abandon]',
    summary: 'pause a run, or end it',
    load: control,
  },
  {
    name: 'status',
    group: 'Look at a run',
    args: '[RUN] [--json]',
    summary: 'where it stands, and why',
    load: () => import('./commands/status.ts'),
  },
  {
    name: 'why',
    group: 'Look at a run',
    args: '[RUN] [--denied|--crashes]',
    summary: "the guard's verdicts, by rule",
    more: '[--json]',
    load: () => import('./commands/why.ts'),
  },
  {
    name: 'demo',
    group: 'Try it out',
    args: '',
    summary: 'watch a run in a scratch project',
    load: () => import('./commands/demo.ts'),
  },
  {
    name: 'doctor',
    group: 'Try it out',
    args: '[--json]',
    summary: 'say whether the hooks will fire',
    load: () => import('./commands/doctor.ts'),
  },
  {
    name: 'guard',
    group: 'Try it out',
    args: '< LINES',
    summary: 'judge JSON lines of {"command": "..."}',
    load: () => import('./commands/guard.ts'),
  },
  {
    name: 'tests',
    group: 'Try it out',
    args: 'REPORT [--json]',
    summary: 'read a test report as the gate does',
    load: () => import('./commands/tests.ts'),
  },
  { name: 'hook', args: 'HOST', summary: 'answer a hook event', load: () => import('./commands/hook.ts') },
];

export function renderHelp(name?: string): string {
  const entry = COMMANDS.find((command) => command.name === name);
  if (entry)
    return [`donegate ${entry.name} ${entry.args}`, entry.more?.replace(/^/gm, '  '), `\n${entry.summary}`]
      .filter(Boolean)
      .join('\n');
  const groups = [...new Set(COMMANDS.flatMap(({ group }) => group ?? []))];
  return [
    'donegate keeps a coding agent working until your checks really pass.',
    'Start a run in Claude Code with /donegate:loop, or in Codex with $donegate:loop.',
    ...groups.flatMap((title) => [
      `\n${title}`,
      ...COMMANDS.filter(({ group }) => group === title).map(
        (command) => `  ${`${command.name} ${command.args}`.padEnd(34)}${command.summary}`,
      ),
    ]),
    "\ndonegate COMMAND --help lists a command's flags.",
  ].join('\n');
}
