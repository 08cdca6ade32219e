// uvu has no reporters and no events, and prints no name of a test that passes. It queues each suite as
// `runner.bind(0, suite, name)`, which is the one place where the suite's tests can be seen.
import { findCallerInProject } from './callers.ts';
import { claim, claimedLog } from './claim.ts';
import { describeError, type ErrorLike, type Log, quietly } from './log.ts';
import { areAllSetAside } from './set-aside.ts';

interface Test {
  name: string;
  handler: (state: unknown) => unknown;
}

interface Suite {
  tests: Test[];
  only: Test[];
}

/** The first item is the text of the failures, or `true`. */
type Run = () => Promise<[string | true, ...number[]]>;

const QUEUE = 'UVU_QUEUE';

export function probeUvu(): void {
  if (!process.env.DONEGATE_TEST_LOG) return;
  // uvu sets this when it loads, so no other process has its `bind` touched.
  Object.defineProperty(globalThis, QUEUE, {
    configurable: true,
    set(value) {
      Object.defineProperty(globalThis, QUEUE, { value, writable: true, enumerable: true, configurable: true });
      quietly(watchSuites);
    },
  });
}

function watchSuites(): void {
  if (claimedLog()) return;
  Function.prototype.bind = new Proxy(Function.prototype.bind, {
    apply(bind, target, args) {
      let run = Reflect.apply(bind, target, args);
      quietly(() => {
        const log = args[0] === 0 && Array.isArray(args[1]?.bEach) && (claimedLog() ?? claim('uvu'));
        if (log) run = watch(run, args[1], args[2], log);
      });
      return run;
    },
  });
}

function watch(run: Run, { tests, only }: Suite, title: string, log: Log): Run {
  const file = findCallerInProject() ?? '';
  const identify = ({ name }: Test) => ({ file, name: title ? `${title} > ${name}` : name });
  const unrun = new Set([...tests, ...only]);
  for (const test of unrun) {
    const { handler } = test;
    test.handler = async (state) => {
      unrun.delete(test);
      try {
        await handler.call(test, state);
        log.test({ ...identify(test), status: 'passed' });
      } catch (error) {
        quietly(() => log.test({ ...identify(test), status: 'failed', ...describeError(error as ErrorLike) }));
        if (!areAllSetAside([identify(test).name])) throw error;
      }
    };
  }
  return async () => {
    log.mark('start');
    const totals = await run();
    // A `before.each` that throws fails its tests. After a `before` that throws, uvu leaves them out in silence.
    const hasFailed = (test: Test) => totals[0] !== true && (only.length === 0 || only.includes(test));
    for (const test of unrun) log.test({ ...identify(test), status: hasFailed(test) ? 'errored' : 'skipped' });
    log.mark('end');
    return totals;
  };
}
