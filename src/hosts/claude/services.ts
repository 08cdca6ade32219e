import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import quote from 'shell-quote/quote.js';
import * as v from 'valibot';
import type { HostServices } from '../../gate/caller.ts';
import { listFolder, readText } from '../../system/disk.ts';
import { readRows, sumTokens } from '../transcript.ts';
import { claudeHome } from './host.ts';

/** The events whose hooks can set variables, in the order in which they come. */
const SCRIPT_EVENTS = ['setup', 'sessionstart', 'cwdchanged', 'filechanged'];
/** hooks/launch writes this line in every conversation. */
const OWN_LINE = 'export DONEGATE_AGENT_SHELL=1';

const tokens = v.fallback(v.number(), 0);
const UsageRow = v.object({
  type: v.literal('assistant'),
  timestamp: v.string(),
  message: v.object({
    id: v.string(),
    usage: v.object({
      input_tokens: tokens,
      output_tokens: tokens,
      cache_read_input_tokens: tokens,
      cache_creation_input_tokens: tokens,
    }),
  }),
});

export const services: HostServices = {
  presets: {
    cheap: { reviewer: { model: 'sonnet' }, challenger: { model: 'sonnet' }, hunter: { model: 'haiku' } },
    balanced: { reviewer: { model: 'opus' }, challenger: { model: 'opus' }, hunter: { model: 'sonnet' } },
    thorough: {
      reviewer: { model: 'opus', effort: 'high' },
      challenger: { model: 'opus', effort: 'high' },
      hunter: { model: 'opus' },
    },
  },

  summon: (role, count) =>
    `Call the Agent tool ${count === 1 ? 'once' : `${count} times`} with subagent_type "donegate:${role}". Any prompt will do: the gate briefs it and reads its verdict. Change no file meanwhile.`,

  askCommand({ brief, answer }, { model, effort }) {
    const readOnly = '--tools Read,Grep,Glob --strict-mcp-config --setting-sources user --permission-mode default';
    const choice = [...(model ? ['--model', model] : []), ...(effort ? ['--effort', effort] : [])];
    return `${quote(['claude', '-p', ...readOnly.split(' '), ...choice])} < ${quote([brief])} > ${quote([answer])}`;
  },

  listShellScripts(session) {
    const folder = join(claudeHome(), 'session-env', session);
    const names = listFolder(folder)
      .map(({ name }) => name)
      .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
    const written = SCRIPT_EVENTS.flatMap((event) => names.filter((name) => name.startsWith(`${event}-hook-`)));
    return [process.env.CLAUDE_ENV_FILE ?? [], written.map((name) => join(folder, name))]
      .flat()
      .filter((file) => readText(file).replaceAll(OWN_LINE, '').trim() !== '');
  },

  async readTokens(transcript, from, to) {
    const folder = join(transcript.replace(/\.jsonl$/, ''), 'subagents');
    const files = [transcript, ...(existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [])];
    const rows = await Promise.all(
      files.filter((file) => file.endsWith('.jsonl')).map((file) => readRows(file, '"usage"', UsageRow)),
    );
    // A message is written once for each of its blocks.
    const messages = new Map(rows.flat().map((row) => [row.message.id, row]));
    const uses = [...messages.values()].map(({ timestamp, message: { usage } }) => ({
      timestamp,
      input: usage.input_tokens + usage.cache_creation_input_tokens,
      cachedInput: usage.cache_read_input_tokens,
      output: usage.output_tokens,
    }));
    return sumTokens(uses, from, to);
  },
};
