import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readlinkSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const isRoot = process.getuid?.() === 0;
const UNSHARE = [isRoot ? '-n' : '-rn', 'sh', '-c', 'PATH=$PATH:/usr/sbin:/sbin; ip link set lo up && exec "$@"', 'sh'];
const NSENTER = isRoot ? ['-n'] : ['-n', '-U', '--preserve-credentials'];

const HOLDER = fileURLToPath(new URL('holder.mjs', import.meta.url));

/** Opens a network namespace that has only loopback, with `server` listening inside it. */
export async function openNamespace(server) {
  const holder = spawn('unshare', [...UNSHARE, process.execPath, HOLDER], {
    // So that it outlives a Ctrl-C, and cleans up after it.
    detached: true,
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const [, socket] = await once(holder, 'message');
  const id = readNamespace(holder.pid);
  if (!id || id === readNamespace('self')) throw new Error('unshare made no new network namespace');
  holder.send('the namespace is new');
  await once(server.listen(socket), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /** Put before a command to run it inside. */
    enter: ['nsenter', '-t', String(holder.pid), ...NSENTER],
    listProcesses: () => listNeighbours(holder.pid),
    async close() {
      holder.disconnect();
      await once(holder, 'exit');
      server.close();
      server.closeAllConnections();
    },
  };
}

/** The other processes in the network namespace of `pid`. */
export function listNeighbours(pid) {
  const id = readNamespace(pid);
  const pids = readdirSync('/proc').map(Number);
  return id ? pids.filter((other) => other && other !== pid && readNamespace(other) === id) : [];
}

function readNamespace(pid) {
  try {
    return readlinkSync(`/proc/${pid}/ns/net`);
  } catch {
    return undefined;
  }
}
