// Under `node --test` each file's process reports its own tests, and the parent reports files as a whole.
import { resolve } from 'node:path';
import { claim, handOver, takeOver } from './claim.ts';
import { observe } from './events.ts';
import { describeError, type ErrorLike, type Log } from './log.ts';
import { areAllSetAside, goesOnAfterFailure } from './set-aside.ts';
import { findWorktrees } from './worktrees.ts';

interface TestEvent {
  name: string;
  nesting: number;
  file?: string;
  skip?: unknown;
  todo?: unknown;
  details?: { type?: string; error?: ErrorLike & { failureType?: string; cause?: ErrorLike } };
}

const RUNNER = 'node:test';

export function probeNodeTest(entry: string): void {
  const { env, execArgv } = process;
  const isChild = Boolean(env.NODE_TEST_CONTEXT);
  const isParent = !isChild && execArgv.includes('--test');
  const hasChildren = isParent && !/test-isolation[= ]none/.test(execArgv.join(' '));
  // Node has listed the files before any probe can hide a folder from it.
  const worktrees = findWorktrees();
  const isForeign = (file = ''): boolean => worktrees.some((folder) => file.startsWith(`${folder}/`));
  if (isChild && isForeign(entry)) process.exit(0);
  let log: Log | undefined = isChild ? takeOver(RUNNER) : isParent ? claim(RUNNER) : undefined;
  if (!log && (isChild || !env.DONEGATE_TEST_LOG)) return;
  if (log && hasChildren) handOver(log);
  if (isParent) log?.mark('seen');

  const titles: string[] = [];
  const stderrByFile = new Map<string, string>();
  // Of every file, in the parent too, since it is the one whose exit status counts.
  const failures: string[] = [];
  let hasOtherTrouble = false;

  function record(event: TestEvent, hasPassed: boolean): void {
    const { name, nesting, details } = event;
    const isFile = nesting === 0 && resolve(name) === event.file;
    const file = isChild ? entry : (event.file ?? '');
    const isSkipped = [event.skip, event.todo].some((reason) => reason !== undefined && reason !== false);
    const isSuite = details?.type === 'suite';
    const failureType = details?.error?.failureType;
    if (isSuite && !isSkipped && (hasPassed || failureType === 'subtestsFailed')) return;
    const test = { file, name: isFile ? file : [...titles.slice(0, nesting), name].join(' > ') };
    if (!isSkipped && !hasPassed) failures.push(test.name);
    if (hasChildren && (!isFile || isForeign(file))) return;
    if (isSkipped || hasPassed) {
      log?.test({ ...test, status: isSkipped ? 'skipped' : 'passed', isWholeFile: isFile || undefined });
    } else if (isFile) {
      const stderr = stderrByFile.get(file) ?? '';
      const message = stderr.slice(Math.max(0, stderr.search(/^\w*Error\b/m))) || details?.error?.message;
      const isAssertion = /^AssertionError\b/m.test(stderr);
      log?.test({ ...test, status: isAssertion ? 'failed' : 'errored', isWholeFile: true, message, isAssertion });
    } else {
      const isSetUp = isSuite || failureType === 'hookFailed' || failureType === 'cancelledByParent';
      const error = describeError(details?.error?.cause ?? details?.error);
      const cause = isSetUp ? ({ status: 'errored', isAssertion: false } as const) : ({ status: 'failed' } as const);
      log?.test({ ...test, ...error, ...cause, isWholeFile: isSuite || undefined });
    }
  }

  observe({
    'test:enqueue': () => {
      // A file that is run directly, or a script that calls `run()`.
      log ??= claim(RUNNER);
    },
    'test:start': (_, { name, nesting }: TestEvent) => titles.splice(nesting, titles.length, name),
    'test:stderr': (_, { file, message }: { file: string; message: string }) =>
      stderrByFile.set(resolve(file), ((stderrByFile.get(resolve(file)) ?? '') + message).slice(-8000)),
    'test:pass': (_, event: TestEvent) => record(event, true),
    'test:fail': (_, event: TestEvent) => record(event, false),
    // A missed coverage threshold, or an error after its test has ended.
    'test:diagnostic': (_, { message }: { message: string }) => {
      hasOtherTrouble ||= /^Error: |^Warning: .*asynchronous activity/.test(message);
    },
  });
  if (goesOnAfterFailure) exitWithZeroIf(() => Boolean(log) && !hasOtherTrouble && areAllSetAside(failures));

  if (!isChild) return;
  // Node passes a file that runs no test. That is right for a plain script, but not for one that uses node:test.
  process.prependListener('exit', () => {
    const modules: string[] = Reflect.get(process, 'moduleLoadList') ?? [];
    if (modules.includes('NativeModule test')) log?.needsTests(entry);
  });
}

/** Decides after every listener for `exit`, since the runner reports from one of those. */
function exitWithZeroIf(isDue: () => boolean): void {
  const { emit } = process;
  Reflect.set(process, 'emit', function (this: unknown, ...args: unknown[]) {
    const result = Reflect.apply(emit, this, args);
    if (args[0] === 'exit' && process.exitCode === 1 && isDue()) process.exitCode = 0;
    return result;
  });
}
