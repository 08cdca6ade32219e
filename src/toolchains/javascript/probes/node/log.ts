import { appendFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { isFailing, MAX_MESSAGE_LENGTH, MAX_NAME_LENGTH, type TestResult } from '../../../test-result.ts';

/** One line of the log. A runner is `seen` when it sets out to run tests; each `start` must have its `end`. */
export type LogRecord =
  | { event: 'seen' | 'start' | 'end'; runner: string }
  /** A runner whose names are read from its output exited with 0 after a failure. */
  | { event: 'went-on'; runner: string }
  | { event: 'needs-tests'; runner: string; file: string }
  | ({ event: 'test' } & TestResult);

export type Log = ReturnType<typeof openLog>;

export function openLog(path: string, runner: string) {
  // Results are held back until `flush`, because a test may have replaced the file system with a mock.
  let lines = '';
  const add = (record: LogRecord) => {
    lines += `${JSON.stringify(record)}\n`;
  };
  const flush = () => {
    quietly(() => appendFileSync(path, lines));
    lines = '';
  };
  return {
    path,
    isEnded: false,
    /** The names of the tests that have failed. */
    failures: [] as string[],
    flush,
    mark(event: 'seen' | 'start' | 'end') {
      this.isEnded = event === 'end';
      add({ event, runner });
      flush();
    },
    needsTests: (file: string) => add({ event: 'needs-tests', runner, file }),
    test(test: Omit<TestResult, 'runner'>) {
      if (isFailing({ runner, ...test })) this.failures.push(test.name);
      add({
        event: 'test',
        runner,
        ...test,
        name: test.name.slice(0, MAX_NAME_LENGTH),
        message: test.message?.slice(0, MAX_MESSAGE_LENGTH),
      });
    },
  };
}

/** A probe never throws. */
export function quietly(action: () => void): void {
  try {
    action();
  } catch {
    // Missing names are noticed by whoever reads the log.
  }
}

export interface ErrorLike {
  name?: string;
  code?: string;
  message?: string;
  stack?: string;
  matcherResult?: unknown;
}

/** The message and the first frame in the project's own code. */
export function describeError(error: ErrorLike | undefined): Pick<TestResult, 'message' | 'isAssertion'> {
  const text = String(error?.message ?? error);
  const frame = /^\s+at (?!.*(?:node_modules|node:|node-probe))(.*:\d+:\d+\)?)$/m.exec(error?.stack ?? '')?.[1];
  const isAssertion =
    error?.matcherResult !== undefined ||
    /assert/i.test(`${error?.name} ${error?.code}`) ||
    /^(?:\S+: )?(?:expect[(.]|Snapshot .* mismatched)/.test(stripVTControlCharacters(text));
  return { message: text.slice(0, MAX_MESSAGE_LENGTH - 300) + (frame ? `\nat ${frame}` : ''), isAssertion };
}
