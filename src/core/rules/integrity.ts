// What the run is judged by must be as it was: the ledger, and the sealed spec.
import { some } from '../phrases.ts';
import type { Reason } from '../reasons.ts';
import type { Rule } from '../rule.ts';
import type { RunState } from '../state.ts';

export function ledgerIsIntact({ damage }: RunState): Reason[] {
  return damage === undefined ? [] : [{ code: 'record_integrity', detail: `the ledger cannot be trusted: ${damage}` }];
}

/** No check may read a file that conflicted, and its marks must not reach a branch. */
export const conflictsAreResolved: Rule = ({ unmerged = [] }) =>
  unmerged.length > 0 ? [{ code: 'merge_conflict', detail: `a conflict is still marked in ${some(unmerged)}` }] : [];

/** Accepting the change makes the new text the run's spec. */
export const specIsUnchanged: Rule = ({ spec, specOnDisk }) => {
  if (!spec || !specOnDisk) return [];
  if ('problem' in specOnDisk)
    return [{ code: 'spec_changed', detail: `the spec can no longer be read: ${specOnDisk.problem}` }];
  if (specOnDisk.digest === spec.digest) return [];
  const [before, after] = [spec, specOnDisk].map(
    ({ criteria }) =>
      new Set(criteria.map(({ id, text, isOptional }) => `${id}${isOptional ? ' (optional)' : ''}: ${text}`)),
  );
  const only = (sign: string, these = new Set<string>(), others = new Set<string>()): string[] =>
    [...these].filter((line) => !others.has(line)).map((line) => `${sign} ${line}`);
  const lines = [...only('-', before, after), ...only('+', after, before)];
  return [
    {
      code: 'spec_changed',
      detail: `${spec.file}, or a document that it links to, changed since it was sealed${lines.length === 0 ? '; its criteria read the same' : ''}`,
      lines,
      ask: { id: spec.file, binding: specOnDisk.digest },
    },
  ];
};
