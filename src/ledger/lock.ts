import { lock } from 'proper-lockfile';

/** Runs `work` while holding `<path>.lock`. A lock that a killed hook left behind lapses after `staleMs`. */
export async function withLock<T>(path: string, work: () => T | Promise<T>, staleMs = 5000): Promise<T> {
  const options = { realpath: false, stale: staleMs, onCompromised: (): void => {} };
  const giveUpAt = performance.now() + staleMs * 6;
  for (;;) {
    const release = await lock(path, options).catch((error: NodeJS.ErrnoException) => {
      // The library's own retries would also wait out a read-only or full disk.
      if (error.code !== 'ELOCKED' || performance.now() > giveUpAt) throw error;
    });
    if (!release) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      continue;
    }
    try {
      return await work();
    } finally {
      await release().catch(() => {});
    }
  }
}
