import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { runCommand } from '../process/run-command.ts';
import type { TestResult } from './test-result.ts';
import { maskOutput } from './volatile.ts';

export interface CheckOptions {
  command: string;
  cwd: string;
  root: string;
  timeoutMs: number;
  outputFile: string;
  probesDir: string;
  env?: Record<string, string>;
  pythonSetup?: string;
  reports?: string[];
}

export interface CheckOutcome {
  result: 'pass' | 'fail' | 'error';
  exitCode?: number;
  problem?: string;
  durationMs: number;
  tests?: TestResult[];
  excerpt: string[];
  signature: string;
  unknownReport?: string;
}

export async function runCheck(options: CheckOptions): Promise<CheckOutcome> {
  const start = Date.now();
  const { ending } = await runCommand({ ...options, env: { ...process.env, CI: 'true', ...options.env } });
  const output = readFileSync(options.outputFile, 'utf8');
  const exitCode = ending.kind === 'exited' ? ending.code : undefined;
  return {
    result: exitCode === 0 ? 'pass' : exitCode === undefined || exitCode > 125 ? 'error' : 'fail',
    exitCode,
    durationMs: Date.now() - start,
    excerpt: output.split('\n').slice(-12),
    signature: createHash('sha256').update(maskOutput(output)).digest('hex').slice(0, 12),
  };
}
