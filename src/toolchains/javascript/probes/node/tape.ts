// tape's own output names each assertion, mostly "should be equal". Its events name the tests.
import { findCallerInProject } from './callers.ts';
import { claim } from './claim.ts';
import { observe } from './events.ts';
import { describeError, type ErrorLike, type Log, quietly } from './log.ts';
import { areAllSetAside } from './set-aside.ts';

interface Assertion {
  ok?: boolean;
  skip?: unknown;
  todo?: unknown;
  name?: string;
  operator?: string;
  error?: ErrorLike;
}

interface Test {
  name: string;
  _skip?: unknown;
  _todo?: unknown;
}

interface Seen {
  file: string;
  name: string;
  isLeftOut: boolean;
  counts: { made: number; leftOut: number; children: number };
  failure?: ReturnType<typeof describeError>;
}

export function probeTape(): void {
  if (!process.env.DONEGATE_TEST_LOG) return;
  let log: Log | undefined;
  let harness: unknown;
  let running: unknown;
  const open = new Map<unknown, Seen>();

  function add(test: Test, file: string, parent?: Seen): void {
    const name = parent ? `${parent.name} > ${test.name}` : test.name;
    const isLeftOut = Boolean(test._skip || test._todo || parent?.isLeftOut);
    open.set(test, { file, name, isLeftOut, counts: { made: 0, leftOut: 0, children: 0 } });
    if (parent) parent.counts.children++;
  }

  function close(test: unknown): void {
    const seen = open.get(test);
    if (!seen) return;
    open.delete(test);
    const { file, name, failure, isLeftOut, counts } = seen;
    const isSkipped = isLeftOut || (counts.made > 0 && counts.leftOut === counts.made);
    if (failure) log?.test({ file, name, status: 'failed', ...failure });
    else if (counts.made > 0 || counts.children === 0)
      log?.test({ file, name, status: isSkipped ? 'skipped' : 'passed' });
    // tape removes every other listener for `exit`.
    log?.flush();
  }

  observe({
    _push(results, test: Test) {
      if (!harness && '_only' in Object(results)) {
        harness = results;
        log = claim('tape');
        log?.mark('start');
        process.on('uncaughtExceptionMonitor', (error) =>
          quietly(() => {
            if (process.listenerCount('uncaughtException') > 0) return;
            Object.assign(open.get(running) ?? {}, { failure: describeError(error) });
            close(running);
          }),
        );
      }
      if (log && results === harness) add(test, findCallerInProject() ?? '');
    },
    test(parent, test: Test) {
      const seen = open.get(parent);
      if (seen) add(test, seen.file, seen);
    },
    prerun(test) {
      running = test;
    },
    result(test, assertion: Assertion | string) {
      const seen = open.get(test);
      if (!seen || typeof assertion === 'string') return;
      seen.counts.made++;
      if (assertion.skip || assertion.todo) seen.counts.leftOut++;
      if (assertion.ok || assertion.todo) return;
      const error = describeError(assertion.error ?? { message: assertion.name });
      seen.failure ??= { ...error, isAssertion: assertion.operator !== 'error' };
      if (areAllSetAside([seen.name])) assertion.todo = true;
    },
    end: close,
    done(results) {
      if (results === harness) log?.mark('end');
    },
  });
}
