import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { createInterface } from 'node:readline';
import { supervise } from '../../system/process/supervisor.ts';
import type { Place } from './finding.ts';

const TIMEOUT_SECONDS = 15;

export class NotInstalled extends Error {}

interface Dialogue {
  lines: AsyncIterable<string>;
  send(line: string): void;
}

/** Starts a program and lets `talk` get an answer from it. The program and its children end with the talk. */
export async function talkTo<T>(
  [program, ...args]: [string, ...string[]],
  place: Place,
  talk: (dialogue: Dialogue) => Promise<T | undefined>,
): Promise<T> {
  const { child, stop } = supervise<ChildProcessWithoutNullStreams>(program, args, { ...place, graceMs: 0 });
  let complaint = '';
  child.stderr.on('data', (chunk) => {
    complaint = (complaint + chunk).slice(-2000);
  });
  child.stdin.on('error', () => {});
  const closed = new Promise((resolve) => child.once('close', resolve));
  const name = `\`${[program, ...args].join(' ')}\``;
  let timer: NodeJS.Timeout | undefined;
  const failure = new Promise<never>((_, reject) => {
    child.once('error', (error: NodeJS.ErrnoException) => reject(error.code === 'ENOENT' ? new NotInstalled() : error));
    timer = setTimeout(reject, TIMEOUT_SECONDS * 1000, new Error(`${name} gave no answer in ${TIMEOUT_SECONDS} s`));
  });
  const hear = async () => {
    const answer = await talk({ lines: createInterface(child.stdout), send: (line) => child.stdin.write(`${line}\n`) });
    if (answer !== undefined) return answer;
    await closed;
    throw new Error(`${name} failed: ${complaint.trim() || 'it printed nothing that donegate can read'}`);
  };
  try {
    return await Promise.race([failure, hear()]);
  } finally {
    clearTimeout(timer);
    await stop();
  }
}
