import { checkLimit, checkRunsUsed } from '../core/budget.ts';
import { readLedger } from '../system/ledger/ledger.ts';
import type { Caller, Tokens } from './caller.ts';
import type { Run } from './run.ts';

export interface Cost {
  passes: number;
  checkRuns: { all: number; counted: number; limit?: number };
  /** Time spent waiting for the user is left out. */
  runningMs: number;
  inChecksMs: number;
  /** Null when a conversation's transcript is missing or says nothing: unknown is never zero. */
  tokens: Tokens | null;
}

export async function costOf(run: Run, { hosts }: Caller): Promise<Cost> {
  const { state } = run;
  return {
    passes: state.pass,
    checkRuns: { all: state.checks.length, counted: checkRunsUsed(state), limit: checkLimit(state) },
    runningMs: state.elapsedMs,
    inChecksMs: state.checks.reduce((total, { durationMs }) => total + durationMs, 0),
    tokens: await readUsage(run, hosts).then(({ known, isWhole }) => (isWhole ? known : null)),
  };
}

/** What `--max-tokens` counts: all that is known, without the input that came from the cache. */
export async function countTokens(run: Run, hosts: Caller['hosts']): Promise<number> {
  const { known } = await readUsage(run, hosts);
  return known.input + known.output;
}

async function readUsage(run: Run, hosts: Caller['hosts']): Promise<{ known: Tokens; isWhole: boolean }> {
  const { state } = run;
  // Some hosts keep a subagent's usage only in its own transcript.
  const transcripts = new Map<string, string>();
  let host = '';
  for (const record of readLedger(run)) {
    if (record.type === 'bound') host = record.owner.host;
    if (record.type === 'bound') transcripts.set(record.owner.transcript ?? '', host);
    if (record.type === 'subagent_moved' && record.transcript) transcripts.set(record.transcript, host);
  }
  const counts = await Promise.all(
    [...transcripts].map(([file, id]) => hosts[id]?.readTokens(file, state.startedAt, state.endedAt ?? Infinity)),
  );
  const known = counts.filter((tokens) => tokens !== undefined);
  const sum = (key: keyof Tokens): number => known.reduce((total, tokens) => total + tokens[key], 0);
  return {
    known: { input: sum('input'), cachedInput: sum('cachedInput'), output: sum('output') },
    isWhole: known.length > 0 && known.length === counts.length,
  };
}
