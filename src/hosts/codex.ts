import { join, resolve } from 'node:path';
import { homeDir } from '../ledger/places.ts';
import type { Host } from './host.ts';
import { toolText } from './payload.ts';

const configDir = resolve(process.env.CODEX_HOME || join(homeDir(), '.codex'));

// Codex fails open on any output key that it does not know, so these outputs carry nothing extra.
export const codex: Host = {
  id: 'codex',
  prefix: '$donegate:',
  facts: {
    hostPrograms: ['codex', '@openai/codex'],
    hostSettings: ['.codex', configDir.slice(1)].flatMap((dir) => [`${dir}/config.toml`, `${dir}/hooks.json`]),
    writableDirs: [],
  },
  shellMarks: ['CODEX_THREAD_ID', 'CODEX_SESSION_ID'],

  // A subagent's task arrives as a prompt too, with an agent_id. A skill that is merely mentioned starts nothing.
  readTyped({ hook_event_name, prompt, agent_id }) {
    const [typed, name] = /^\s*\$donegate:([\w-]+)(?=\s|$)/.exec(prompt) ?? [];
    if (hook_event_name !== 'UserPromptSubmit' || !typed || !name || agent_id) return undefined;
    return { name, line: prompt.slice(typed.length) };
  },

  startFolder: ({ cwd }) => cwd,

  // In code mode each nested call fires these same hooks.
  readAction(payload) {
    const { tool_name, cwd } = payload;
    if (tool_name === 'Bash') return { kind: 'shell', command: toolText(payload, 'command'), cwd };
    if (tool_name === 'apply_patch') return { kind: 'patch', text: toolText(payload, 'command'), cwd };
    return undefined;
  },

  // A turn that has ended stays ended, so the gate itself keeps count of subagents (see codex.json).
  willStopAgain: () => false,
  hasQueuedSkill: () => false,
  wouldLoseHooks: () => false,

  answer: (reason) => ({ decision: 'block', reason }),
  keepWorking: ({ toAgent }) => ({ decision: 'block', reason: toAgent }),
  allowance: {},
};
