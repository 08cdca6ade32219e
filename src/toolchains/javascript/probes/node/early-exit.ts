// To a runner, `process.exit(0)` from the code under test looks like a file that passed.
import { relative } from 'node:path';
import { findCallerInProject, listCallers } from './callers.ts';
import { claim, claimedLog } from './claim.ts';
import { describeError, quietly } from './log.ts';

const TEST_FILE = /(?:^|\/)(?:tests?|__tests__|specs?)\/|(?:^|[/._-])(?:test|spec)\.[cm]?[jt]sx?$/;
const TOOL_FILE = /(?:^|\/)(?:scripts?|tools|node_modules)\//;

export function probeEarlyExit(entry: string): void {
  if (!claimedLog() && !process.env.DONEGATE_TEST_LOG) return;
  const cwd = process.cwd();
  const isTestScript = TEST_FILE.test(relative(cwd, entry)) && !TOOL_FILE.test(relative(cwd, entry));
  let isJudged = false;

  // A script without a runner stops at its first failed assertion. If it still exits with 0, that was swallowed.
  if (isTestScript)
    process.on('uncaughtExceptionMonitor', (error) =>
      quietly(() => describeError(error).isAssertion && claim('node')?.mark('start')),
    );

  function judge(): void {
    const log = claimedLog() ?? (isTestScript ? claim('node') : undefined);
    if (!log || log.isEnded) return;
    const caller = findCallerInProject();
    // A test may end itself, and so may its harness. No caller at all means that `exit` was given as a callback.
    const isOwnEnd = caller
      ? caller === entry || TEST_FILE.test(relative(cwd, caller))
      : listCallers().some((file) => /\/node_modules\/|^node:internal\/test_runner\//.test(file));
    if (isOwnEnd) return;
    const file = entry.includes('/node_modules/') ? '' : entry;
    const message = `process.exit(0) in ${caller ?? 'a callback'} ended the tests early`;
    log.test({ file, name: file || 'the test run', status: 'errored', isWholeFile: true, isAssertion: false, message });
    log.flush();
  }

  for (const name of ['exit', 'reallyExit']) {
    const exit = Reflect.get(process, name);
    Reflect.set(process, name, (...args: unknown[]) => {
      if (!isJudged && Number(args[0] ?? process.exitCode ?? 0) % 256 === 0) quietly(judge);
      isJudged = true;
      return exit.apply(process, args);
    });
  }
}
