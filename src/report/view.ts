import type { Phase, RunState } from '../run/state.ts';
import { oneLine } from '../text/plain.ts';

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
