import { statSync, utimesSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { attempt } from '../errors.ts';

/** Runs `work` while holding `<path>.lock`. A lock that a killed hook left behind lapses after `staleMs`. */
export async function withLock<T>(
  path: string,
  work: () => T | Promise<T>,
  staleMs = 5000,
  patienceMs = staleMs * 6,
): Promise<T> {
  const release = await acquire(path, staleMs, patienceMs);
  try {
    return await work();
  } finally {
    await release().catch(() => {});
  }
}

/** For work that may take hours: it waits for as long as the holder lives. */
export function withTurn<T>(path: string, work: () => Promise<T>): Promise<T> {
  return withLock(path, work, 5000, Infinity);
}

/** The library's own retries would also wait out a read-only or full disk. */
async function acquire(path: string, staleMs: number, patienceMs: number): Promise<() => Promise<void>> {
  const giveUpAt = performance.now() + patienceMs;
  for (;;) {
    try {
      return await lock(path, { realpath: false, stale: staleMs, onCompromised: () => {} });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED' || performance.now() > giveUpAt) throw error;
    }
    attempt(() => dateBack(`${path}.lock`, staleMs));
    await sleep(20);
  }
}

/** Once the clock has been turned back, a dead hook's lock would not lapse until the clock caught up with it. */
function dateBack(lockDir: string, staleMs: number): void {
  const now = new Date();
  if (statSync(lockDir).mtimeMs > now.getTime() + staleMs) utimesSync(lockDir, now, now);
}
