// Which drives of a scenario count now.
import { type Conditions, type Drive, type Reading, VERIFIER_DIR } from './behavior.ts';
import type { Criterion } from './criteria.ts';
import type { RunState } from './state.ts';

export function isSame(a: Conditions, b: Conditions, keys = Object.keys(a) as (keyof Conditions)[]): boolean {
  return keys.every((key) => a[key] === b[key]);
}

/** The drive that counts now: this look's, or an earlier one that gave the wanted result under the same conditions. */
export function freshDrive(state: RunState, { id, ready }: Reading, on: Drive['on']): Drive | undefined {
  const { drives, survey } = state.behavior;
  const last = drives.findLast((drive) => drive.scenario === id && drive.on === on);
  if (!last || !ready || !isSame(last.conditions, ready.conditions, ['scenario'])) return undefined;
  if (last.look === survey?.look) return last;
  if (!survey?.intact.includes(last.folder)) return undefined;
  const isReusable =
    on !== 'base'
      ? last.result === 'proved' && isSame(last.conditions, ready.conditions)
      : last.result === 'product-failure' && isSame(last.conditions, ready.conditions, ['runtime']);
  return isReusable ? last : undefined;
}

/** For a reviewer: what each proved scenario shows. */
export function describeProofs(state: RunState): string[] {
  return (state.behavior.survey?.readings ?? [])
    .filter((reading) => freshDrive(state, reading, 'work')?.result === 'proved')
    .map(({ id, ready }) => `${id}, under ${VERIFIER_DIR}: ${ready?.behavior} Proved by: ${ready?.proves}`);
}

export function readingsOf({ behavior: { survey } }: RunState, { scenario }: Criterion): Reading[] {
  if (scenario === undefined) return [];
  return survey?.readings.filter(({ id }) => (scenario ? id === scenario : survey.chosen.includes(id))) ?? [];
}

/** A survey of an earlier round says nothing about the tree as it is now. */
export function currentDrive(state: RunState, reading: Reading, on: Drive['on']): Drive | undefined {
  return state.behavior.survey?.look === state.look ? freshDrive(state, reading, on) : undefined;
}
