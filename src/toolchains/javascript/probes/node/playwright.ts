// Playwright adds the reporter that this variable names to the project's own.
import { join } from 'node:path';
import { goesOnAfterFailure } from './set-aside.ts';

const COMMAND = /\/(?:@playwright\/test|playwright)\/cli\.js$/;

export function probePlaywright(entry: string): void {
  const { argv, env } = process;
  if (!COMMAND.test(entry) || argv[2] !== 'test' || argv.includes('--list') || !env.DONEGATE_TEST_LOG) return;
  env.PW_TEST_REPORTER ??= join(__dirname, 'playwright-reporter.cjs');
  if (goesOnAfterFailure && !argv.includes('--'))
    process.argv = [...argv.filter((arg) => arg !== '-x'), '--max-failures=0'];
}
