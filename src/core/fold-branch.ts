import type { BranchEvent, Pause } from './branch.ts';
import type { Delivery } from './evidence.ts';
import type { GateEvent } from './records.ts';
import type { RunState } from './state.ts';

export function applyBranchRecord(state: RunState, record: BranchEvent): void {
  if (record.type === 'pause_noted') {
    state.pause = { head: record.head, tree: record.tree, isEarlier: record.isEarlier };
    return;
  }
  const { position, tree, base, edited, span } = record;
  const left = pauseOf(state);
  if (left.head === state.startHead) state.startHead = position.head;
  state.untouchedTrees.add(state.untouchedTrees.has(left.tree) && !left.isEarlier ? tree : base);
  moveBase(state, base);
  for (const path of edited) state.editedByUser.add(path);
  if (span) {
    state.userCommits.push(span);
    state.commit = span.to;
  }
  Object.assign(state, { position, pause: { head: position.head, tree } });
}

export function applyMove(state: RunState, record: Extract<GateEvent, { type: 'start_moved' }>): void {
  const { worktree, position, base, tree } = record;
  moveBase(state, base);
  state.untouchedTrees.add(base);
  Object.assign(state, { worktree, position, startHead: worktree.startCommit, delivery: undefined });
  state.pause = { head: position.head, tree };
}

/** How a check did on the old base says nothing about the new one. */
function moveBase(state: RunState, base: string): void {
  if (base !== state.base)
    state.checks = state.checks.filter(({ purpose }) => purpose !== 'base' && purpose !== 'calibration');
  state.base = base;
}

export function pauseOf({ pause, worktree, commit, head, tree }: RunState): Pause {
  return pause ?? { head: worktree ? (commit ?? worktree.startCommit) : head, tree };
}

export function applyDelivery(state: RunState, delivery: Delivery, look: number): void {
  state.delivery = { ...delivery, look };
  state.commit = delivery.commit ?? state.commit;
  if (!delivery.isPushed && delivery.outcome !== 'pushed' && delivery.outcome !== 'pull request') return;
  state.pushed = state.commit;
  state.userCommits = state.userCommits.map((span) => ({ ...span, isPushed: true }));
}
