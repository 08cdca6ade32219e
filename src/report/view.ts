// What every text about a run is made from, and the pieces that they share.

import { join } from 'node:path';
import quote from 'shell-quote/quote.js';
import type { Phase, RunState } from '../core/state.ts';
import { notesFolder } from '../system/ledger/places.ts';
import { oneLine } from '../system/text/plain.ts';

/** All that any text about a run is made from. */
export interface RunView {
  name: string;
  workdir: string;
  dir: string;
  state: RunState;
  /** The run has ended, and its files have changed since. */
  hasMovedOn?: boolean;
}

/** A line for the user to type, and what it is for. */
export interface Step {
  purpose: string;
  line: string;
}

/** One statement of a report. Its text may hold anyone's words, and is empty where the step says all. */
export interface Claim {
  text: string;
  step?: Step;
}

const SIGNS: Record<Phase, string> = { running: '▸', waiting: '⏸', done: '✔', failed: '✘', abandoned: '■' };

export function banner({ name, state }: RunView, ...parts: string[]): string {
  return oneLine([`${SIGNS[state.phase]} ${name}`, ...parts].join(' · '), 600);
}

/** The agent's folder as it is told: in a worktree the agent's shell may be elsewhere, so there the path is absolute. */
export function shownFolder(run: RunView): string {
  return run.state.worktree ? join(run.workdir, notesFolder(run)) : notesFolder(run);
}

export function quoteId(id: string): string {
  return /^[\p{L}\p{N}_./@+-]+$/u.test(id) ? id : quote([id]);
}

export function typedAccept(prefix: string, id: string): string {
  return `${prefix}accept ${quoteId(id)}`;
}

export function renderStep({ purpose, line }: Step): string {
  return `${purpose}: ${oneLine(line, 4096)}`;
}

/** Not with the other advice, since the guard's bundle carries it too. */
export function windDownAdvice(folder: string): string {
  return `The run's time is nearly up. Start nothing new: finish what is open, and tell the user what is done and what is left, in a few lines in ${folder}/summary.md.`;
}
