import { claim, handOver, takeOver } from './claim.ts';
import { observe } from './events.ts';
import { describeError, type ErrorLike, type Log } from './log.ts';
import { areAllSetAside, goesOnAfterFailure } from './set-aside.ts';

interface Suite {
  suites: Suite[];
  bail(isOn: boolean): void;
}

interface Runnable {
  type?: string;
  file?: string;
  parent?: Runnable;
  fullTitle(): string;
}

const COMMAND = /\/mocha\/(?:bin\/_?mocha(?:\.c?js)?|lib\/cli\/cli\.c?js)$/;

export function probeMocha(entry: string): void {
  let log: Log | undefined;
  if (COMMAND.test(entry)) {
    // Given Node's own flags, mocha starts itself again in a child.
    log = claim('mocha') ?? takeOver('mocha');
    if (log && /\/bin\/mocha/.test(entry)) handOver(log);
    if (log) process.argv = process.argv.filter((arg) => arg !== '--watch' && arg !== '-w');
    if (log && goesOnAfterFailure)
      process.argv = [...process.argv.filter((arg) => !/^(?:--bail|-b)$/.test(arg)), '--no-bail'];
  }
  if (!log && !process.env.DONEGATE_TEST_LOG) return;

  let outermost: unknown;
  const results = new Map<Runnable, Parameters<Log['test']>[0]>();
  const record = (status: 'passed' | 'failed' | 'skipped') => (runner: unknown, test: Runnable, error: ErrorLike) => {
    if (runner !== outermost) return;
    const result = { file: test.file ?? test.parent?.file ?? '', name: test.fullTitle(), status };
    const failure = status === 'failed' && describeError(error);
    const hook = test.type === 'hook' && ({ status: 'errored', isWholeFile: true, isAssertion: false } as const);
    // A test that has passed can still fail, by calling `done` twice.
    results.set(test, { ...result, ...failure, ...hook });
  };

  observe({
    start(runner) {
      if (outermost || typeof Reflect.get(Object(runner), 'runSuite') !== 'function') return;
      log ??= claim('mocha');
      if (!log) return;
      delete process.env.DONEGATE_TEST_HANDOVER;
      outermost = runner;
      log.mark('start');
      if (goesOnAfterFailure) stopBailing(Reflect.get(Object(runner), 'suite'));
    },
    pass: record('passed'),
    fail: record('failed'),
    pending: record('skipped'),
    end(runner) {
      if (runner !== outermost) return;
      outermost = undefined;
      for (const result of results.values()) log?.test(result);
      results.clear();
      log?.mark('end');
      if (areAllSetAside(log?.failures ?? [])) Reflect.set(Object(runner), 'failures', 0);
    },
  });
}

function stopBailing(suite: Suite): void {
  suite.bail(false);
  suite.suites.forEach(stopBailing);
}
