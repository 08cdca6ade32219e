// The first question of the morning: what is different now?
import type { PackageChange } from '../core/evidence.ts';
import { count, quoted, some } from '../core/phrases.ts';
import { describeTestCounts } from '../core/proof-words.ts';
import type { RunState, Task } from '../core/state.ts';
import { finishedRounds, verdictsOf } from '../core/tickets.ts';

/** A large change has several readers, each of whom sums up a part. */
const MAX_SUMMARIES = 3;

/** `shown` is how many names each list may have. */
export function describeChange(state: RunState, shown: number): string[] {
  return [
    ...reviewersSummary(state).map((summary) => `The reviewer says: ${summary}`),
    describeFiles(state, shown),
    ...describePackages(state, shown),
    ...describeTests(state, shown),
    ...state.tasks.filter(({ isFound }) => !isFound).map(describeTask),
  ];
}

/** Only while the files are those that the reviewer read. */
function reviewersSummary(state: RunState): string[] {
  const review = finishedRounds(state, 'candidate', 'cumulative').findLast(({ tree }) => tree === state.tree);
  return (review ? verdictsOf(state, review) : []).flatMap(({ summary }) => summary || []).slice(0, MAX_SUMMARIES);
}

function describeFiles({ changed, pass }: RunState, shown: number): string {
  if (!changed) return `${pass === 0 ? 'no pass has ended yet' : 'not counted'}; donegate diff shows the work so far`;
  const { count: total, paths } = changed;
  return total === 0 ? 'no file' : `${count(total, 'file')}: ${some(paths, total, Math.max(shown, 5))}`;
}

function describePackages({ changed }: RunState, shown: number): string[] {
  const { first = [], count: total = 0 } = changed?.packages ?? {};
  const asked = first.filter(({ isLocked }) => !isLocked);
  const locked = first.filter(({ isLocked }) => isLocked).map(describePackage);
  const byVerb = [...new Set(asked.map(verbOf))].map((verb) => {
    const names = asked.filter((each) => verbOf(each) === verb).map(describePackage);
    return `${count(names.length, 'package')} ${verb}: ${some(names, names.length, shown * 4)}`;
  });
  const rest = total - asked.length;
  const others = `${count(rest, asked.length > 0 ? 'more package' : 'package')} changed`;
  if (locked.length === 0) return rest > 0 ? [...byVerb, others] : byVerb;
  return [...byVerb, `${others} in a lockfile: ${some(locked, rest)}`];
}

function verbOf({ from, to }: PackageChange): string {
  if (from === undefined || to === undefined) return to === undefined ? 'removed' : 'added';
  const [old, now] = [from, to].map((range) => /^[^\w]*v?(\d[\d.]*)/.exec(range)?.[1]);
  const order = old && now ? now.localeCompare(old, 'en', { numeric: true }) : 0;
  return order === 0 ? 'changed' : order > 0 ? 'upgraded' : 'downgraded';
}

function describePackage({ name, from, to }: PackageChange): string {
  if (from !== undefined && to !== undefined) return `${name} ${from || 'any'} → ${to || 'any'}`;
  return `${name} ${from ?? to}`.trim();
}

function describeTests(state: RunState, shown: number): string[] {
  const { audit, look } = state;
  if (audit?.look !== look) return [];
  const added = audit.tally?.added;
  const edited = audit.oracle.filter(({ isTest, isFree }) => isTest && !isFree).map(({ path }) => path);
  return [
    ...(added?.count ? [`${count(added.count, 'test')} added: ${some(quoted(added.names), added.count, shown)}`] : []),
    ...(edited.length > 0
      ? [`${count(edited.length, 'test file')} changed or removed: ${some(edited, edited.length, shown)}`]
      : []),
    ...describeTestCounts(state, shown),
  ];
}

function describeTask({ id, text, isClosed, whyDropped }: Task): string {
  const standing = whyDropped ? 'left out by the agent' : isClosed ? 'finished, says the agent' : 'still open';
  return `${id} is ${standing}: ${text}`;
}
