import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { InputError, messageOf } from '../../system/errors.ts';
import { supervise } from '../../system/process/supervisor.ts';
import { passLog } from './lines.ts';
import type { StdioTarget, Upstream } from './upstream.ts';

/** A child of the server can hold its output open after it has gone. */
const DRAIN_MS = 500;
const GRACE_MS = 500;

export async function startServer({ command, args, env, cwd }: StdioTarget): Promise<Upstream> {
  let stop = async (): Promise<void> => {};
  try {
    const supervised = supervise<ChildProcessWithoutNullStreams>(command, args, { cwd, env, graceMs: GRACE_MS });
    const server = supervised.child;
    stop = () => supervised.stop();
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
      stop,
    };
  } catch (error) {
    await stop();
    throw new InputError(
      `Could not start the server ${command}: ${messageOf(error)}. Check its command and its folder.`,
    );
  }
}
