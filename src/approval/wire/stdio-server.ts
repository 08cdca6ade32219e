import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { InputError, messageOf } from '../../system/errors.ts';
import { LIST_MARKED } from '../../system/process/group.ts';
import { passLog } from './lines.ts';
import type { StdioTarget, Upstream } from './upstream.ts';

/** A child of the server can hold its output open after it has gone. */
const DRAIN_MS = 500;

// Its input closes when this process ends, even by SIGKILL. It then ends the server's process group, and the
// descendants that left the group, which it knows by a variable that they inherited.
const WATCHDOG = `${LIST_MARKED}
trap '' HUP INT TERM
read -r group
read -r _
signal() {
  reached=1
  for target in \${group:+-$group} $(list_marked "$2"); do kill -s "$1" -- "$target" && reached=0; done
  return $reached
}
signal TERM "$1" || exit 0
for _ in 1 2 3 4 5; do sleep 0.1; signal 0 "$1" || exit 0; done
signal KILL "$1"
`;

export async function startServer({ command, args, env, cwd }: StdioTarget): Promise<Upstream> {
  const mark = `DONEGATE_TREE_${randomBytes(12).toString('hex')}`;
  const watchdog = spawn('/bin/sh', ['-c', WATCHDOG, 'donegate-watchdog', mark], {
    env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const swept = once(watchdog, 'exit');
  watchdog.stdin.on('error', () => {});
  const stop = async (): Promise<void> => {
    watchdog.stdin.end();
    await swept;
  };
  try {
    const server = spawn(command, args, {
      cwd,
      env: { ...env, [mark]: '1' },
      detached: true,
      stdio: ['pipe', 'pipe', 'pipe'],
    });
    watchdog.stdin.write(`${server.pid ?? ''}\n`);
    await once(server, 'spawn');
    server.stdin.on('error', () => {});
    server.stderr.on('data', passLog);
    const ended = new Promise<Awaited<Upstream['ended']>>((resolve) => {
      const report = (code: number | null, signal: string | null): void =>
        resolve({ code: code ?? 1, reason: `the server ended with ${signal ?? `exit code ${code}`}` });
      server.once('close', report);
      server.once('exit', (code, signal) => setTimeout(report, DRAIN_MS, code, signal).unref());
    });
    return {
      input: server.stdin,
      output: server.stdout,
      ended,
      stop: () => stop().then(() => [server.stdout, server.stderr].forEach((stream) => void stream.destroy())),
    };
  } catch (error) {
    await stop();
    throw new InputError(
      `Could not start the server ${command}: ${messageOf(error)}. Check its command and its folder.`,
    );
  }
}
