import * as v from 'valibot';
import type { Place } from '../doctor/finding.ts';
import { talkTo } from '../doctor/program.ts';
import { rowsIn } from '../transcript.ts';
import { codexProgram } from './program.ts';

const Reply = v.object({
  id: v.string(),
  result: v.optional(v.unknown()),
  error: v.optional(v.object({ message: v.string() })),
});

/** Calls each method of `codex app-server` with its parameters, and gives the results by method. */
export function askAppServer({ cwd, env }: Place, calls: Record<string, unknown>): Promise<Record<string, unknown>> {
  // As it starts, Codex fetches its marketplaces and reinstalls their plugins, unless git may not connect.
  const place = { cwd, env: { ...env, GIT_ALLOW_PROTOCOL: 'none' } };
  return talkTo([codexProgram(), 'app-server'], place, async ({ lines, send }) => {
    const call = (method: string, params: unknown): void => send(JSON.stringify({ id: method, method, params }));
    const results: Record<string, unknown> = {};
    call('initialize', { clientInfo: { name: 'donegate', version: '1' } });
    for await (const line of lines) {
      const [reply] = rowsIn([line], Reply);
      if (!reply) continue;
      if (reply.error) throw new Error(`Codex refused ${reply.id}: ${reply.error.message}`);
      results[reply.id] = reply.result;
      if (reply.id === 'initialize') {
        send(JSON.stringify({ method: 'initialized' }));
        for (const [method, params] of Object.entries(calls)) call(method, params);
      }
      if (Object.keys(calls).every((method) => method in results)) return results;
    }
  });
}
