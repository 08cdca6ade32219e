// Only the outermost runner reports: it takes the log out of the environment, so what its tests start finds none.
import { type Log, openLog } from './log.ts';

const { env } = process;
let claimed: Log | undefined;

export function claimedLog(): Log | undefined {
  return claimed;
}

export function claim(runner: string): Log | undefined {
  const path = env.DONEGATE_TEST_LOG;
  if (!path) return undefined;
  delete env.DONEGATE_TEST_LOG;
  delete env.DONEGATE_TEST_HANDOVER;
  const log = openLog(path, runner);
  process.on('exit', log.flush);
  claimed = log;
  return log;
}

/** Lets this runner's own worker processes report, and nothing that they start. */
export function handOver(log: Log): void {
  env.DONEGATE_TEST_HANDOVER = `${process.pid}:${log.path}`;
}

export function takeOver(runner: string): Log | undefined {
  const prefix = `${process.ppid}:`;
  if (!env.DONEGATE_TEST_HANDOVER?.startsWith(prefix)) return undefined;
  env.DONEGATE_TEST_LOG = env.DONEGATE_TEST_HANDOVER.slice(prefix.length);
  return claim(runner);
}
