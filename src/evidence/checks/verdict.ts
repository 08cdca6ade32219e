import { constants } from 'node:os';
import type { Ending } from '../../system/process/run-command.ts';
import { isFailing, type TestResult } from '../../toolchains/test-result.ts';

export interface CheckResult {
  result: 'pass' | 'fail' | 'error';
  /** One clause, for an error or for an exit status of 0 that is no pass. */
  problem?: string;
}

interface Facts {
  ending: Ending;
  timeoutMs: number;
  output: string;
  tests?: TestResult[];
}

const SHELL_REFUSAL =
  /^(?:\S*sh|g?make\S*|\S*env): .{0,300}(?:not found|No such file or directory|Permission denied).*/m;

// What wrappers print when they turn the fate of the real command into an ordinary exit status.
const WRAPPED_STATUS =
  /^g?make\S*: \*\*\* .{0,300} Error (\d+)$|(?:ELIFECYCLE|^error|^Exit status)\W.{0,60}?(\d+)\.?$|^Exit status (\d+)$/gm;
const WRAPPED_SIGNAL =
  /^g?make\S*: \*\*\* \[.{0,300}\] (Killed|Terminated|Segmentation fault|Abort|Bus error|Illegal instruction)|(?:Command failed with signal|^npm (?:error|ERR!) signal) "?(SIG\w+)/m;
const MISSING_TOOL = [
  /^\S*python[\d.]*: (?:No module named .*|can't open file .*)/m,
  /^npm (?:error|ERR!) (?:Missing script: .*|enoent Could not read package\.json|could not determine executable.*)/m,
  /ERR_PNPM_(?:NO_SCRIPT|NO_IMPORTER_MANIFEST_FOUND)\b.*|ERR_PNPM_\w+\W+Command ".*" not found/,
  /^g?make\S*: \*\*\* No (?:rule to make target [^,\n]*Stop|targets specified.*)/m,
  /^error: (?:no such command: .*|could not find `Cargo\.toml`)/m,
  /^\S*sh: (?:\d+: )?(?:cannot open|Can't open) \S+\.sh\b.*/m,
];

export function judge({ ending, timeoutMs, output, tests }: Facts): CheckResult {
  if (ending.kind === 'unstarted') return error(`could not start (${ending.reason})`);
  if (ending.kind === 'timed-out') return error(`timed out after ${timeoutMs / 1000} s`);
  if (ending.kind === 'killed') return error('was killed by a signal');
  const failing = tests?.filter(isFailing) ?? [];
  if (ending.code === 0) return judgeGreen(tests, failing);

  // Mocha exits with the number of failures.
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
  // Node passes every helper in a test folder as a file, so files count only where there are no named tests.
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

function explainWrapper(tail: string): string | undefined {
  const signal = WRAPPED_SIGNAL.exec(tail);
  if (signal) return `was killed by a signal (${signal[1] ?? signal[2]})`;
  const missing = MISSING_TOOL.map((pattern) => pattern.exec(tail)?.[0]).find(Boolean);
  if (missing) return `could not start (${missing.slice(0, 160)})`;
  const codes = [...tail.matchAll(WRAPPED_STATUS)].map((match) => Number(match[1] ?? match[2] ?? match[3]));
  // pnpm has only this to say of a script that ended with 127.
  if (/^spawn ENOENT$|ELIFECYCLE\W+(?:Test|Command) failed\.(?: See|$)/m.test(tail) && SHELL_REFUSAL.test(tail))
    codes.push(127);
  return codes.map((code) => explainStatus(code, tail)).find(Boolean);
}
