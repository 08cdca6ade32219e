import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readText } from '../../system/disk.ts';
import { type Ending, runCommand } from '../../system/process/run-command.ts';
import { fromAll, mergeVariables } from '../../toolchains/lookup.ts';

export interface Probe {
  command: string;
  outcome: 'ok' | 'missing' | 'not_executable' | 'timed_out' | 'nonzero' | 'signal';
  detail: string;
}

const PROBE_TIMEOUT_MS = 60_000;
const MAX_DETAIL_LENGTH = 200;

/** Whether the command only asks a well-known tool for its version. */
export function isPlainProbe(command: string): boolean {
  const [tool = '', flag = '', ...rest] = command.trim().split(/ +/);
  const tools = fromAll('versionFlags').flatMap(
    (flags) => new Map(Object.entries(flags)).get(flag)?.split(/\s+/) ?? [],
  );
  return rest.length === 0 && tools.includes(tool);
}

/** Runs the commands one after another. */
export async function probeTools(
  commands: string[],
  cwd: string,
  timeoutMs = PROBE_TIMEOUT_MS,
  inherited = process.env,
): Promise<Probe[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'donegate-probe-'));
  try {
    const probes: Probe[] = [];
    for (const [index, command] of commands.entries()) {
      const outputFile = join(scratch, String(index));
      const env = { ...inherited, ...mergeVariables(fromAll('offlineVariables')) };
      const { ending } = await runCommand({ command, cwd, env, timeoutMs, outputFile, scratch });
      const [firstLine = ''] = readText(outputFile).trim().split('\n', 1);
      probes.push({ command, ...judge(ending, firstLine.slice(0, MAX_DETAIL_LENGTH), timeoutMs) });
    }
    return probes;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function judge(ending: Ending, said: string, timeoutMs: number): Omit<Probe, 'command'> {
  if (ending.kind === 'timed-out') return { outcome: 'timed_out', detail: `no answer in ${timeoutMs / 1000} s` };
  if (ending.kind === 'unstarted') return { outcome: 'not_executable', detail: ending.reason };
  if (ending.kind === 'killed') return { outcome: 'signal', detail: 'ended by a signal' };
  const { code } = ending;
  if (code === 0) return { outcome: 'ok', detail: said };
  // The shell reports these three by its exit status.
  if (code === 127) return { outcome: 'missing', detail: said };
  if (code === 126) return { outcome: 'not_executable', detail: said };
  if (code > 128 && code < 160) return { outcome: 'signal', detail: `ended by signal ${code - 128}` };
  return { outcome: 'nonzero', detail: said ? `exit ${code}: ${said}` : `exit ${code}` };
}
