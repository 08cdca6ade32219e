// The part of the fold that follows scenarios.
import type { BehaviorEvent, Reading } from './behavior.ts';
import type { RunState } from './state.ts';

export function applyBehaviorRecord(state: RunState, record: BehaviorEvent): void {
  const { behavior } = state;
  const { round: look } = record;
  const draftOf = (id: string): Reading['draft'] => behavior.survey?.readings.find((each) => each.id === id)?.draft;
  if (record.type === 'behavior_surveyed') {
    const { claims, readings } = record.survey;
    behavior.survey = { ...record.survey, look };
    // The agent's folder is in no snapshot, but a new choice or draft is progress.
    if (!behavior.seenClaims.has(claims)) state.passesWithoutProgress = 0;
    behavior.seenClaims.add(claims);
    for (const { id, draft } of readings) if (draft) behavior.upkeep.set(id, 'blocked');
    return;
  }
  if (record.type === 'behavior_driven') {
    const { scenario, on, result } = record.drive;
    behavior.drives.push({ ...record.drive, look });
    if (on === 'work' && result === 'product-failure' && draftOf(scenario)) behavior.upkeep.set(scenario, result);
  } else {
    for (const id of record.ids) behavior.upkeep.set(id, draftOf(id) ?? 'updated');
    for (const [path, content] of Object.entries(record.files)) behavior.installed.set(path, content);
    if (record.ids.length > 0) behavior.lastInstall = { ids: record.ids, pass: state.pass };
    behavior.retired.push(...record.retired);
    behavior.survey = undefined;
  }
  if (look !== state.look || record.after.tree === state.tree) return;
  Object.assign(state, { tree: record.after.tree, input: record.after.input, audit: undefined });
  state.seenTrees.add(state.tree);
  // What an app writes as it runs is only audited. Installed files are new work, so every rule is walked again.
  if (record.type === 'behavior_installed') state.look += 1;
}
