import { constants } from 'node:os';
import type { Ending } from '../../system/process/run-command.ts';
import { fromAll } from '../../toolchains/lookup.ts';
import { isFailing, type TestResult } from '../../toolchains/test-result.ts';
import type { ErrorSigns } from '../../toolchains/toolchain.ts';

export interface CheckResult {
  result: 'pass' | 'fail' | 'error';
  /** One clause, for an error or for an exit status of 0 that is no pass. */
  problem?: string;
}

export interface Facts {
  ending: Ending;
  timeoutMs: number;
  output: string;
  tests?: TestResult[];
}

// A build tool that starts programs itself says so in the shell's words, after its own name.
const SHELL_REFUSAL = new RegExp(
  `^(?:${['\\S*sh(?::\\d+)?', '\\S*env', ...signsOf('starter').map(({ source }) => source)].join('|')}): .{0,300}(?:not found|No such file or directory|Permission denied).*`,
  'm',
);

function signsOf(kind: keyof ErrorSigns): RegExp[] {
  return fromAll('errors').flatMap((errors) => errors[kind] ?? []);
}

export function judge({ ending, timeoutMs, output, tests }: Facts): CheckResult {
  if (ending.kind === 'unstarted') return error(`could not start (${ending.reason})`);
  if (ending.kind === 'timed-out') return error(`timed out after ${timeoutMs / 1000} s`);
  if (ending.kind === 'killed') return error('was killed by a signal');
  const failing = tests?.filter(isFailing) ?? [];
  if (ending.code === 0) return judgeGreen(tests, failing);

  // Some runners exit with the number of failures.
  const own = ending.code === failing.length ? undefined : explainStatus(ending.code, output);
  // Where tests failed, such words in the output may be theirs.
  const problem = own ?? (failing.length > 0 ? undefined : explainWrapper(output.slice(-4000)));
  return problem ? error(problem) : { result: 'fail' };
}

function error(problem: string): CheckResult {
  return { result: 'error', problem };
}

function judgeGreen(tests: TestResult[] | undefined, failing: TestResult[]): CheckResult {
  const fail = (reason: string): CheckResult => ({ result: 'fail', problem: `exited with 0, but ${reason}` });
  if (!tests) return { result: 'pass' };
  const failed = failing.filter((test) => !test.isWholeFile).length;
  if (failed > 0) return fail(failed === 1 ? '1 test failed' : `${failed} tests failed`);
  if (failing.length > 0) return fail('the tests did not run to their end');
  // A runner may pass every helper in a test folder as a file, so files count only where there are no named tests.
  const named = tests.filter((test) => !test.isWholeFile);
  if ((named.length > 0 ? named : tests).some(({ status }) => status === 'passed')) return { result: 'pass' };
  return fail(tests.length > 0 ? 'every test was skipped' : 'no test ran');
}

function explainStatus(code: number, output: string): string | undefined {
  if (code === 126 || code === 127)
    return `could not start (${SHELL_REFUSAL.exec(output.slice(-4000))?.[0].slice(0, 160) ?? `exit status ${code}`})`;
  const signal = Object.entries(constants.signals).find(([, number]) => number === code - 128);
  return signal && `was killed by ${signal[0]}`;
}

/** Wrappers turn the fate of the real command into an ordinary exit status, and print what it was. */
function explainWrapper(tail: string): string | undefined {
  const find = (kind: keyof ErrorSigns) => signsOf(kind).flatMap((sign) => [...tail.matchAll(new RegExp(sign, 'gm'))]);
  const [[signal], [missing]] = [find('signal'), find('missingTool')];
  if (signal) return `was killed by a signal (${signal[1]})`;
  if (missing) return `could not start (${missing[0].slice(0, 160)})`;
  const codes = find('status').map(([, code]) => Number(code));
  if (find('unexplained').length > 0 && SHELL_REFUSAL.test(tail)) codes.push(127);
  return codes.map((code) => explainStatus(code, tail)).find(Boolean);
}
