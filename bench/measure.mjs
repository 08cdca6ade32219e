// Times are given as ratios to a baseline that is measured in turn with them, so that load moves both alike.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

process.setMaxListeners(0);

export function makeScratch() {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'donegate-bench-')));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  return scratch;
}

/** The median milliseconds of each job. A job may be `{ before, run }`, where `before` is not timed. */
export function interleave(jobs, rounds) {
  const times = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (let round = -1; round < rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) {
      job.before?.(round);
      const start = performance.now();
      (job.run ?? job)();
      if (round >= 0) times[name].push(performance.now() - start);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, all.sort((a, b) => a - b)[rounds >> 1]]));
}

export const bareNode =
  ({ env }) =>
  () =>
    spawnSync(process.execPath, ['-e', '0'], { env });

export function printRatio(what, ratio, target) {
  const verdict = target === undefined ? '' : `at most ${target}${ratio > target ? ': MISSED' : ''}`;
  console.log(`${ratio.toFixed(2).padStart(7)}  ${what.padEnd(72)}${verdict}`);
}
