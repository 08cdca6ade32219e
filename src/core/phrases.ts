// Small pieces of wording that rules and reports share.
import type { CheckRun } from './evidence.ts';
import type { LaterFinding } from './records.ts';

export const BESIDES_SET_ASIDE = 'apart from the tests that are set aside';

export function count(amount: number, noun: string): string {
  if (amount === 1) return `1 ${noun}`;
  return `${amount} ${noun.replace(/(?<![aeou])y$/, 'ie').replace(/s$/, 'se')}s`;
}

/** The first few names, and how many more there are. */
export function some(names: readonly string[], total = names.length, shown = 3, separator = ', '): string {
  const more = total - Math.min(shown, names.length);
  return names.slice(0, shown).join(separator) + (more > 0 ? ` and ${more} more` : '');
}

export function quoted(names: readonly string[]): string[] {
  return names.map((name) => `"${name}"`);
}

export function formatDuration(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  const parts = [`${Math.floor(seconds / 3600)}h`, `${Math.floor(seconds / 60) % 60}m`, `${seconds % 60}s`];
  return parts.filter((part) => !part.startsWith('0')).join('') || '0s';
}

/** One clause on how a check went, such as `1 of 3 tests fails: "takes the discount off"`. */
export function describeResult({ result, problem, exitCode, tests, setAside = [] }: CheckRun): string {
  if (result === 'error') return `could not find out: ${problem}`;
  const total = tests ? tests.passed + tests.failed + tests.errored : 0;
  if (result === 'pass') {
    const rest = [
      ...(tests?.skipped ? [`${tests.skipped} skipped`] : []),
      ...(setAside.length > 0 ? [`${setAside.length} set aside`] : []),
    ];
    return [
      tests && total > 0 ? `${tests.passed} of ${count(total, 'test')} ${total === 1 ? 'passes' : 'pass'}` : 'passes',
      ...rest,
    ].join(', ');
  }
  const failed = tests ? tests.failed + tests.errored : 0;
  // The failures then are only those that are set aside.
  if (!tests || failed === 0 || problem?.startsWith(BESIDES_SET_ASIDE))
    return problem ?? `fails with exit code ${exitCode}`;
  return `${failed} of ${count(total, 'test')} ${failed === 1 ? 'fails' : 'fail'}: ${some(quoted(tests.failing), failed)}`;
}

export function describeLater({ text, criterion, reproduction }: LaterFinding): string {
  return [text, criterion && `against ${criterion}`, reproduction && `to reproduce: ${reproduction}`]
    .filter(Boolean)
    .join(' · ');
}
