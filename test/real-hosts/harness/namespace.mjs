import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readlinkSync } from 'node:fs';

const isRoot = process.getuid?.() === 0;
const UNSHARE = [isRoot ? '-n' : '-rn', 'sh', '-c', 'PATH=$PATH:/usr/sbin:/sbin; ip link set lo up && exec "$@"', 'sh'];
const NSENTER = isRoot ? ['-n'] : ['-n', '-U', '--preserve-credentials'];

// A socket stays in the namespace that made it, so the test process can serve on one that is handed out to it.
const HOLDER = `
  const socket = require('node:net').createServer();
  socket.listen(0, '127.0.0.1', () => process.send('ready', socket, () => socket.close()));
  process.on('disconnect', () => process.exit());`;

/** Why this machine cannot make a network namespace, or undefined when it can. */
export function findNamespaceObstacle() {
  const { status, error, stderr } = spawnSync('unshare', [...UNSHARE, 'nsenter', '--version'], { encoding: 'utf8' });
  return status === 0 ? undefined : (error?.message ?? stderr.trim());
}

/** Opens a network namespace that has only loopback, with `server` listening inside it. */
export async function openNamespace(server) {
  const holder = spawn('unshare', [...UNSHARE, process.execPath, '-e', HOLDER], {
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const [, socket] = await once(holder, 'message');
  await once(server.listen(socket), 'listening');
  const id = readNamespace(holder.pid);
  if (!id || id === readNamespace('self')) throw new Error('unshare made no new network namespace');
  const listProcesses = () =>
    readdirSync('/proc')
      .map(Number)
      .filter((pid) => pid && pid !== holder.pid && readNamespace(pid) === id);

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /** Put before a command to run it inside. */
    enter: ['nsenter', '-t', String(holder.pid), ...NSENTER],
    listProcesses,
    close() {
      for (let left = listProcesses(); left.length > 0; left = listProcesses()) left.forEach(kill);
      holder.kill();
      server.close();
      server.closeAllConnections();
    },
  };
}

function readNamespace(pid) {
  try {
    return readlinkSync(`/proc/${pid}/ns/net`);
  } catch {
    return undefined;
  }
}

function kill(pid) {
  try {
    process.kill(pid, 'SIGKILL');
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}
