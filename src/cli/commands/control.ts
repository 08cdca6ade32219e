// The terminal twins of the skills.
import { parseArgs } from 'node:util';
import { CONTROLS } from '../../gate/control.ts';
import { readFlags } from '../../gate/typed/flags.ts';
import type { Typed } from '../../gate/typed/line.ts';
import { isAgentShell } from '../../hosts/hosts.ts';
import { UsageError } from '../../system/errors.ts';
import { type Command, type Help, print, terminalCaller } from '../command.ts';
import { RESUME_FLAGS, SKILL_OPTIONS, START_FLAGS } from '../skill-flags.ts';
import { withProgress } from '../terminal.ts';

export const helps: Record<string, Help> = {
  loop: {
    summary: 'start a run, for a conversation to take up',
    usage: ['GOAL [FLAGS]'],
    flags: START_FLAGS,
    examples: ['fix the discount bug --until "npm test"', 'fix the bugs in src/cart --sweep until-dry'],
  },
  seal: {
    summary: 'start a run that builds a spec',
    usage: ['PATH [FLAGS]'],
    flags: START_FLAGS,
    examples: ['docs/specs/login-links'],
  },
  'verify-behavior': {
    summary: 'start a run that proves a behaviour in the running app',
    usage: ['SCENARIO [FLAGS]'],
    flags: START_FLAGS,
    examples: ['a new user can check out'],
  },
  add: { summary: 'put a task on the backlog', usage: ['TASK'], examples: ['refuse a negative discount'] },
  accept: {
    summary: 'consent to what the run asks, or lift a rule of the guard',
    usage: ['PATH|ID|all [WORDS]'],
    examples: ['all', 'test/price.test.js the old total was wrong'],
  },
  resume: {
    summary: 'let a waiting run go on, or reopen an ended one with your words',
    usage: ['[RUN] [WORDS] [FLAGS]'],
    flags: RESUME_FLAGS,
    examples: ['--max-passes 80', 'discount-bug a 100% discount is still wrong'],
  },
  stop: {
    summary: 'pause a run, or with a flag end it',
    usage: ['[RUN] [--failed|--abandon]'],
    examples: ['', '--abandon'],
  },
};

export const run: Command = async (args, name) => {
  const control = CONTROLS.get(name);
  if (!control) throw new Error(`${name} is no control`);
  const typed = control.flags.length > 0 ? splitArgs(args) : { text: args.join(' '), flags: [] };
  const flags = readFlags(typed, control.flags);
  if (isAgentShell() || !process.stdin.isTTY) {
    throw new UsageError(
      `Only the user can ${name}: it needs a terminal, outside any agent's shell. ` +
        `In a conversation, type /donegate:${name} (Claude Code) or $donegate:${name} (Codex).`,
    );
  }
  const { toUser = '', toAgent } = await withProgress('The gate is at work', () =>
    control.carryOut(terminalCaller(), typed.text.trim(), flags),
  );
  print(toUser);
  // A run that was started here has no conversation yet.
  const isStart = control.flags.includes('name');
  if (toAgent && !isStart) print('The agent goes on at your next message in its conversation.');
  return 0;
};

function splitArgs(args: string[]): Typed {
  const { positionals, tokens } = parseArgs({ args, options: SKILL_OPTIONS, strict: false, tokens: true });
  return { text: positionals.join(' '), flags: tokens.filter((token) => token.kind === 'option') };
}
