import { join } from 'node:path';
import type { Phase, RunState } from '../core/state.ts';
import { notesFolder } from '../system/ledger/places.ts';
import { oneLine } from '../system/text/plain.ts';

/** All that any text about a run is made from. */
export interface RunView {
  name: string;
  workdir: string;
  dir: string;
  state: RunState;
}

const SIGNS: Record<Phase, string> = { running: '▸', waiting: '⏸', done: '✔', failed: '✘', abandoned: '■' };

export function banner({ name, state }: RunView, ...parts: string[]): string {
  return oneLine([`${SIGNS[state.phase]} ${name}`, ...parts].join(' · '), 600);
}

/** The agent's folder as it is told: in a worktree the agent's shell may be elsewhere, so there the path is absolute. */
export function shownFolder(run: RunView): string {
  return run.state.worktree ? join(run.workdir, notesFolder(run)) : notesFolder(run);
}
