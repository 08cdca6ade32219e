import { join, resolve } from 'node:path';
import * as v from 'valibot';
import { homeDir } from '../../system/ledger/places.ts';
import { type Host, TICKET_PROMPT } from '../host.ts';
import { toolText } from '../payload.ts';
import { readEdge, rowsIn } from '../transcript.ts';

// Codex fails open on any output key that it does not know, so these outputs carry nothing extra.
export const codex: Host = {
  id: 'codex',
  prefix: '$donegate:',
  facts: {
    hostPrograms: ['codex', '@openai/codex'],
    hostSettings: ['.codex', codexHome().slice(1)].flatMap((dir) => [`${dir}/config.toml`, `${dir}/hooks.json`]),
    writableDirs: [],
  },
  shellMarks: ['CODEX_THREAD_ID', 'CODEX_SESSION_ID'],

  // A subagent's task arrives as a prompt too, with an agent_id. A skill that is merely mentioned starts nothing.
  readTyped({ hook_event_name, prompt, agent_id }) {
    const [typed, name] = /^\s*\$donegate:([\w-]+)(?=\s|$|[^\0-\x7f])/.exec(prompt) ?? [];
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

  // A plugin can define no role here, so every subagent that is spawned while a ticket waits is the ticket's.
  adjustDispatch({ tool_name, tool_input: { task_name } }, roleSettings) {
    if (!roleSettings || !tool_name.endsWith('spawn_agent')) return undefined;
    const fresh = task_name === undefined ? { fork_context: false } : { task_name, fork_turns: 'none' };
    return {
      permissionDecision: 'allow',
      updatedInput: {
        ...fresh,
        message: TICKET_PROMPT,
        model: roleSettings.model,
        reasoning_effort: roleSettings.effort,
      },
    };
  },
  findDetour: ({ tool_name }) =>
    tool_name.endsWith('request_user_input')
      ? { decision: 'deny', rule: 'waits_for_user', detail: 'asks the user a question' }
      : undefined,
  messageTools: /(send_input|send_message|followup_task)$/,
  canPlay: ({ transcript_path }) => !/"forked_from_id": ?"/.test(readEdge(transcript_path, 2 ** 20)[0] ?? ''),

  // A turn that has ended stays ended, so the gate itself keeps count of subagents (see codex.json).
  willStopAgain: () => false,
  authorOf: () => 'user',
  findSuccessor: () => undefined,
  hasQueuedSkill: () => false,
  // It would stay queued, and be sent again at the next Esc. A turn's first prompt is its first item.
  wouldKeepBlocked: ({ transcript_path }) =>
    findLastEvent(transcript_path, ['task_started', 'item_completed']) === 'item_completed',
  wouldLoseHooks: () => false,

  answer: (reason) => ({ decision: 'block', reason }),
  keepWorking: ({ toAgent }) => ({ decision: 'block', reason: toAgent }),
  allowance: {},
};

export function codexHome(env = process.env): string {
  return resolve(env.CODEX_HOME || join(env.HOME || homeDir(), '.codex'));
}

/** The last of these events near the end of a transcript. */
export function findLastEvent(transcript: string, types: string[]): string | undefined {
  const schema = v.object({ type: v.literal('event_msg'), payload: v.object({ type: v.picklist(types) }) });
  const lines = readEdge(transcript, -(2 ** 20)).filter((line) => types.some((type) => line.includes(`"${type}"`)));
  return rowsIn(lines, schema).at(-1)?.payload.type;
}
