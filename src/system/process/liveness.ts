// Tells whether the host that holds a run is still there. Process ids are reused, so the start time goes with them.
import { spawnSync } from 'node:child_process';
import type { Owner } from '../../core/records.ts';

type HostProcess = NonNullable<Owner['process']>;

interface Row extends HostProcess {
  parent: number;
  isZombie: boolean;
  command: string;
}

/** What stands between a host and its hook: shells, and the version managers' shims that start our Node. */
const GO_BETWEEN = /^-?(\S*\/)?((ba|da|z|k|mk|a|c|tc|fi)?sh|nu|pwsh|env|busybox)( |$)|\/dist\/load\.cjs /;

/** `ps` works the start time out from the clock, which may have been set since. */
const CLOCK_SLACK_MS = 60_000;

/** Called in a hook. Undefined where `ps` cannot tell. */
export function findHostProcess(): Owner['process'] {
  const rows = new Map(listProcesses()?.map((row) => [row.pid, row]));
  let row = rows.get(process.ppid);
  while (row && GO_BETWEEN.test(row.command)) row = rows.get(row.parent);
  return row && { pid: row.pid, startedAt: row.startedAt };
}

/** A process counts as alive unless `ps` shows that it is not. */
export function isAlive({ pid, startedAt }: HostProcess): boolean {
  const isSame = (row: Row): boolean =>
    row.pid === pid && !row.isZombie && Math.abs(Date.parse(row.startedAt) - Date.parse(startedAt)) < CLOCK_SLACK_MS;
  return listProcesses()?.some(isSame) ?? true;
}

function listProcesses(): Row[] | undefined {
  const columns = ['pid', 'ppid', 'stat', 'lstart', 'args'].flatMap((column) => ['-o', `${column}=`]);
  const { stdout } = spawnSync('ps', ['-A', '-ww', ...columns], {
    env: { PATH: `/bin:/usr/bin:${process.env.PATH}`, LC_ALL: 'C', TZ: 'UTC' },
    stdio: ['ignore', 'pipe', 'ignore'],
    maxBuffer: 2 ** 28,
    timeout: 10_000,
  });
  const rows = [...String(stdout).matchAll(/^ *(\d+) +(\d+) +(\S+) +(\w+ +\w+ +\d+ [\d:]+ \d{4}) +(.*)$/gm)].map(
    ([, pid, parent, stat = '', start, command = '']): Row => ({
      pid: Number(pid),
      parent: Number(parent),
      isZombie: stat.startsWith('Z'),
      startedAt: new Date(`${start} UTC`).toJSON(),
      command,
    }),
  );
  return rows.some(({ pid }) => pid === process.pid) ? rows : undefined;
}
