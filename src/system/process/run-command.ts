import { messageOf } from '../errors.ts';
import { openCappedFile } from './capped-file.ts';
import { type Launch, startGroup, within } from './group.ts';

export interface CommandOptions extends Launch {
  timeoutMs: number;
  outputFile: string;
}

export type Ending =
  { kind: 'exited'; code: number } | { kind: 'killed' } | { kind: 'timed-out' } | { kind: 'unstarted'; reason: string };

/** Runs a shell command to its end or its timeout, and leaves none of its processes behind. */
export async function runCommand(options: CommandOptions): Promise<{ ending: Ending; isCut: boolean }> {
  const output = openCappedFile(options.outputFile);
  const ending = await runGroup(options, output.write).catch(
    (error: unknown): Ending => ({ kind: 'unstarted', reason: messageOf(error) }),
  );
  return { ending, ...output.close() };
}

async function runGroup(options: CommandOptions, write: (chunk: Buffer) => void): Promise<Ending> {
  const group = startGroup(options, write);
  const isInTime = await within(options.timeoutMs, group.ended);
  await group.stop();
  if (!isInTime) return { kind: 'timed-out' };
  const code = group.exitCode();
  return code === undefined ? { kind: 'killed' } : { kind: 'exited', code };
}
