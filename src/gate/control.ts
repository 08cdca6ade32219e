// The commands that a user types, as a skill in a conversation or as its twin in a terminal.

import type { Caller, Reply } from './caller.ts';
import { acceptAsks } from './commands/accept.ts';
import { addTask } from './commands/add.ts';
import { startLoop, startVerifying } from './commands/loop.ts';
import { resumeRun } from './commands/resume.ts';
import { startSeal } from './commands/seal.ts';
import { showStatus } from './commands/status.ts';
import { stopRun } from './commands/stop.ts';
import type { FlagName, Flags } from './typed/flags.ts';

export interface Control {
  /** With none, everything that was typed is text. */
  flags: FlagName[];
  carryOut: (caller: Caller, text: string, flags: Flags) => Promise<Reply> | Reply;
}

/** A control that does the same in a terminal, with its help there. */
export interface Twin extends Control {
  summary: string;
  usage: string[];
  examples: string[];
}

const LIMITS: FlagName[] = ['max-passes', 'max-checks', 'max-tokens', 'for'];

const START: FlagName[] = [
  'until',
  'name',
  ...LIMITS,
  'assurance',
  'sweep',
  'level',
  'worktree',
  'holdout',
  'may-edit-tests',
  'strict-shell',
];

export const TWINS = new Map<string, Twin>([
  [
    'loop',
    {
      summary: 'start a run that works until the checks pass',
      usage: ['GOAL [FLAGS]'],
      examples: ['fix the discount bug --until "npm test"', 'fix the bugs in src/cart --sweep until-dry'],
      flags: [...START, 'confirm'],
      carryOut: startLoop,
    },
  ],
  [
    'seal',
    {
      summary: 'start a run that builds a spec',
      usage: ['PATH [FLAGS]'],
      examples: ['docs/specs/login-links'],
      flags: START,
      carryOut: startSeal,
    },
  ],
  [
    'verify-behavior',
    {
      summary: 'start a run that proves a behaviour in the running app',
      usage: ['SCENARIO [FLAGS]'],
      examples: ['a new user can check out'],
      flags: START,
      carryOut: startVerifying,
    },
  ],
  [
    'add',
    {
      summary: 'give the agent one more task',
      usage: ['TASK'],
      examples: ['refuse a negative discount'],
      flags: [],
      carryOut: addTask,
    },
  ],
  [
    'accept',
    {
      summary: 'agree to what a run asks, or set failing tests aside',
      usage: ['PATH|ID|all [WORDS]', 'TEST...|FILE...|failing [WORDS]'],
      examples: ['all', 'test/price.test.js the old total was wrong'],
      flags: [],
      carryOut: acceptAsks,
    },
  ],
  [
    'resume',
    {
      summary: 'let a waiting run go on, or reopen an ended one with your words',
      usage: ['[RUN] [WORDS] [FLAGS]'],
      examples: ['--max-passes 80', 'discount-bug a 100% discount is still wrong'],
      flags: ['until', ...LIMITS, 'run'],
      carryOut: resumeRun,
    },
  ],
  [
    'stop',
    {
      summary: 'pause a run, or with a flag end it',
      usage: ['[RUN] [--failed|--abandon]'],
      examples: ['', '--abandon'],
      flags: ['failed', 'abandon', 'run'],
      carryOut: stopRun,
    },
  ],
]);

/** `status` is a command of its own in a terminal, where it has exit codes and JSON. */
export const CONTROLS = new Map<string, Control>([...TWINS, ['status', { flags: ['run'], carryOut: showStatus }]]);
