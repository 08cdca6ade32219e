import { existsSync } from 'node:fs';
import quote from 'shell-quote/quote.js';
import * as v from 'valibot';
import type { HostServices } from '../../gate/caller.ts';
import { readRows, sumTokens } from '../transcript.ts';
import { findLastEvent } from './host.ts';
import { codexProgram } from './program.ts';

const tokens = v.fallback(v.number(), 0);
const UsageRow = v.object({
  type: v.literal('token_usage_record'),
  timestamp: v.string(),
  payload: v.object({ usage: v.object({ input_tokens: tokens, cached_input_tokens: tokens, output_tokens: tokens }) }),
});

const effort = (reviewer: string, hunter: string): HostServices['presets']['cheap'] => ({
  reviewer: { effort: reviewer },
  challenger: { effort: reviewer },
  hunter: { effort: hunter },
});

export const services: HostServices = {
  // Its models' names change too often to be written down here.
  presets: { cheap: effort('medium', 'low'), balanced: effort('high', 'medium'), thorough: effort('xhigh', 'high') },

  summon: (role, count) =>
    `As the donegate skill asks, spawn ${count === 1 ? 'one subagent' : `${count} subagents`} as ${role} with spawn_agent, and wait. Any message will do: the gate briefs it and reads its verdict. Change no file meanwhile.`,

  askCommand({ brief, answer }, { model, effort }) {
    const command = [codexProgram(), 'exec', '--sandbox', 'read-only', '--ephemeral', '--output-last-message', answer];
    if (model) command.push('--model', model);
    if (effort) command.push('-c', `model_reasoning_effort=${JSON.stringify(effort)}`);
    return `${quote([...command, '-'])} < ${quote([brief])}`;
  },

  // A subagent whose model call fails fires no hook.
  subagentState(transcript) {
    if (!existsSync(transcript)) return 'unknown';
    const last = findLastEvent(transcript, ['task_started', 'task_complete', 'turn_aborted']);
    return !last || last === 'task_started' ? 'working' : 'ended';
  },

  async readTokens(transcript, from, to) {
    const uses = (await readRows(transcript, '"token_usage_record"', UsageRow)).map(
      ({ timestamp, payload: { usage } }) => ({
        timestamp,
        input: usage.input_tokens - usage.cached_input_tokens,
        cachedInput: usage.cached_input_tokens,
        output: usage.output_tokens,
      }),
    );
    return sumTokens(uses, from, to);
  },
};
