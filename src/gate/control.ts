// The commands that a user types, as a skill in a conversation or as its twin in a terminal.

import type { Caller, Reply } from './caller.ts';
import { acceptAsks } from './commands/accept.ts';
import { addTask } from './commands/add.ts';
import { startLoop } from './commands/loop.ts';
import { resumeRun } from './commands/resume.ts';
import { startSeal } from './commands/seal.ts';
import { showStatus } from './commands/status.ts';
import { stopRun } from './commands/stop.ts';
import { startVerifying } from './commands/verify-behavior.ts';
import type { FlagName, Flags } from './typed/flags.ts';

export interface Control {
  /** With none, everything that was typed is text. */
  flags: FlagName[];
  carryOut: (caller: Caller, text: string, flags: Flags) => Promise<Reply> | Reply;
}

const LIMITS: FlagName[] = ['max-passes', 'max-checks', 'for'];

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

export const CONTROLS = new Map<string, Control>([
  ['loop', { flags: START, carryOut: startLoop }],
  ['seal', { flags: START, carryOut: startSeal }],
  ['verify-behavior', { flags: START, carryOut: startVerifying }],
  ['status', { flags: [], carryOut: showStatus }],
  ['add', { flags: [], carryOut: addTask }],
  ['accept', { flags: [], carryOut: acceptAsks }],
  ['resume', { flags: ['until', ...LIMITS], carryOut: resumeRun }],
  ['stop', { flags: ['failed', 'abandon'], carryOut: stopRun }],
]);
