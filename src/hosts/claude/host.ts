import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as v from 'valibot';
import type { Action, Denial } from '../../guard/policy.ts';
import { readIfPresent } from '../../system/ledger/files.ts';
import { homeDir } from '../../system/ledger/places.ts';
import { decodeText } from '../../system/text/decode.ts';
import { type Host, TICKET_PROMPT } from '../host.ts';
import { type Payload, toolText, withContext } from '../payload.ts';
import { findSuccessor, queuedPrompts } from './transcript.ts';

const configDir = claudeHome();

/** Variables that decide whether the launcher finds Node and the run. */
const LAUNCH_VARIABLES = ['DONEGATE_HOME', 'XDG_STATE_HOME', 'HOME', 'NODE_OPTIONS', 'DONEGATE_NODE'];

/** Without the plugin's name, /loop, /status and /resume are the host's own. */
const CONTROL = /^\/(donegate:(?!spec\b|create-|update-)|(stop|add|accept)(\s|$))/;
/** The payload does not say who wrote a prompt. The host opens its wake-up after a limit in several ways. */
const OWN_PROMPT = /^<task-notification>|Continue the task you were working on when the (usage )?limit was reached/;

const DETOURS: Record<string, [Denial['rule'], string]> = {
  AskUserQuestion: ['waits_for_user', 'asks the user a question'],
  EnterPlanMode: ['waits_for_user', 'enters plan mode, which only the user can end'],
  EnterWorktree: ['leaves_run', 'enters another worktree'],
  ExitWorktree: ['leaves_run', 'leaves the worktree'],
  CronCreate: ['leaves_run', 'schedules a prompt'],
  ScheduleWakeup: ['leaves_run', 'schedules a prompt'],
};

const SettingsSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    disableAllHooks: v.optional(v.unknown()),
    allowManagedHooksOnly: v.optional(v.unknown()),
    enabledPlugins: v.fallback(v.record(v.string(), v.unknown()), {}),
    env: v.fallback(v.record(v.string(), v.unknown()), {}),
  }),
);

export const claude: Host = {
  id: 'claude',
  prefix: '/donegate:',
  facts: {
    hostPrograms: ['claude', '@anthropic-ai/claude-code'],
    hostSettings: ['.claude/settings*.json', '.claude.json', join(configDir, 'settings*.json').slice(1)],
    writableDirs: [join(configDir, 'plans'), join(configDir, 'projects', '*', 'memory')],
  },
  // hooks/launch exports this one to the agent's shell when a session starts.
  shellMarks: ['DONEGATE_AGENT_SHELL'],

  // A prompt that the model scheduled for itself fires UserPromptSubmit, but never expands a user-only skill.
  readTyped({ hook_event_name, command_name, command_args, agent_id }) {
    const name = /^donegate:(.+)$/.exec(command_name)?.[1];
    return hook_event_name === 'UserPromptExpansion' && name && !agent_id ? { name, line: command_args } : undefined;
  },

  // The payload's cwd follows the agent's cd. A worktree inside the project is a place of its own.
  startFolder({ cwd }) {
    const project = process.env.CLAUDE_PROJECT_DIR;
    if (!project || !cwd.startsWith(`${project}/`)) return cwd;
    const below = cwd.slice(project.length + 1).split('/');
    return below.some((_, depth) => existsSync(join(project, ...below.slice(0, depth + 1), '.git'))) ? cwd : project;
  },

  readAction,

  adjustDispatch({ tool_name, tool_input: { subagent_type, run_in_background } }, roleSettings) {
    if (tool_name !== 'Agent' || !String(subagent_type).startsWith('donegate:')) return undefined;
    return {
      updatedInput: {
        subagent_type,
        run_in_background,
        description: 'donegate ticket',
        prompt: TICKET_PROMPT,
        ...roleSettings,
      },
    };
  },

  findDetour({ tool_name, tool_input: { path, isolation }, cwd }, workdir) {
    if (tool_name === 'Agent' && isolation)
      return { decision: 'deny', rule: 'leaves_run', detail: 'gives a subagent a checkout of its own' };
    const [rule, detail = ''] = DETOURS[tool_name] ?? [];
    const isOwnWorktree = tool_name === 'EnterWorktree' && typeof path === 'string' && resolve(cwd, path) === workdir;
    return rule && !isOwnWorktree ? { decision: 'deny', rule, detail } : undefined;
  },
  messageTools: /^SendMessage$/,
  canPlay: ({ agent_type }, role) => agent_type === `donegate:${role}`,

  // A shell or a monitor in the background may be a dev server that never ends.
  willStopAgain: ({ background_tasks }) =>
    background_tasks.some(
      ({ type, status }) => ['subagent', 'workflow'].includes(type) && ['running', 'pending', ''].includes(status),
    ),

  authorOf: ({ prompt }) => (CONTROL.test(prompt) ? undefined : OWN_PROMPT.test(prompt) ? 'host' : 'user'),
  findSuccessor,

  hasQueuedSkill: ({ transcript_path }) => queuedPrompts(transcript_path).some((prompt) => CONTROL.test(prompt)),

  wouldKeepBlocked: () => false,

  wouldLoseHooks({ file_path }) {
    const bytes = file_path ? readIfPresent(file_path) : undefined;
    const { success, output } = v.safeParse(SettingsSchema, bytes && decodeText(bytes));
    if (!success) return false;
    return (
      Boolean(output.disableAllHooks || output.allowManagedHooksOnly) ||
      Object.entries(output.enabledPlugins).some(([plugin, isOn]) => plugin.startsWith('donegate@') && !isOn) ||
      LAUNCH_VARIABLES.some((name) => name in output.env && output.env[name] !== process.env[name])
    );
  },

  answer: (reason) => ({
    decision: 'block',
    reason,
    hookSpecificOutput: { hookEventName: 'UserPromptExpansion', suppressOriginalPrompt: true },
  }),

  // A "block" would be shown as a problem, and given to the model twice.
  keepWorking: ({ toAgent }) => withContext('Stop', toAgent),

  allowance: { permissionDecision: 'allow' },
};

function readAction(payload: Payload): Action | undefined {
  const { cwd } = payload;
  const field = (name: string): string => toolText(payload, name);
  switch (payload.tool_name) {
    case 'Bash':
    case 'Monitor':
      return { kind: 'shell', command: field('command'), cwd };
    case 'Edit':
    case 'MultiEdit':
    case 'Write':
      return { kind: 'write', path: field('file_path'), cwd };
    case 'NotebookEdit':
      return { kind: 'write', path: field('notebook_path'), cwd };
    case 'Read':
      return { kind: 'read', path: field('file_path'), cwd };
    case 'Grep':
      return { kind: 'search', path: field('path') || cwd, glob: field('glob') || undefined, cwd };
    default:
      return undefined;
  }
}

export function claudeHome(env = process.env): string {
  return resolve(env.CLAUDE_CONFIG_DIR || join(env.HOME || homeDir(), '.claude'));
}
