// With tests set aside, a runner does not bail, and exits with 0 if only those failed. What follows it then runs too.
import { readFileSync } from 'node:fs';
import { MAX_NAME_LENGTH } from '../../../test-result.ts';

/** A file with a name on each line, or `*` for every test. */
const { DONEGATE_TEST_SET_ASIDE: list, DONEGATE_ROOT: root } = process.env;

export const goesOnAfterFailure = Boolean(list);

// Read at once, because a test may replace the file system with a mock.
const names = new Set(list && list !== '*' ? readFileSync(list, 'utf8').split('\n') : []);

export function areAllSetAside(failures: string[]): boolean {
  const plain = (name: string): string =>
    name.replaceAll(`${root}/`, '').slice(0, MAX_NAME_LENGTH).replaceAll('\n', ' ');
  return failures.length > 0 && (list === '*' || failures.every((name) => names.has(plain(name))));
}
