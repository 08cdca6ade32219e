// Every hook but the guard's, which has a bundle of its own.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Caller } from '../gate/caller.ts';
import { followHost, ownedRun, refuseSettings, remindAgent } from '../gate/conversation.ts';
import { findMovedRun, followConversation, goOn, interrupt } from '../gate/cut-off.ts';
import { endTurn } from '../gate/turn-end.ts';
import { messageOf } from '../system/errors.ts';
import { pluginDir } from '../system/ledger/places.ts';
import { oneLine } from '../system/text/plain.ts';
import { hostServices } from './adapters.ts';
import type { Host } from './host.ts';
import { hostFacts } from './hosts.ts';
import { type Payload, withContext } from './payload.ts';

/** The old process notes a move while the new one starts, so a fork looks for that note more than once. */
const MOVE_DELAYS_MS = [0, 300, 1000];

export async function onEvent(host: Host, payload: Payload): Promise<object | undefined> {
  const { hook_event_name: via, session_id: session, cwd } = payload;
  const caller: Caller = {
    cwd,
    via,
    prefix: host.prefix,
    owner: { host: host.id, session },
    hostFacts,
    hosts: hostServices(),
  };
  try {
    return await handle(host, payload, caller);
  } catch (error) {
    // A stop that could not be recorded is never blocked.
    return {
      systemMessage: `donegate could not record this, so the run is NOT done: ${oneLine(messageOf(error), 1000)}`,
    };
  }
}

async function handle(host: Host, payload: Payload, caller: Caller): Promise<object | undefined> {
  const { hook_event_name: event, session_id: session } = payload;
  switch (event) {
    case 'UserPromptExpansion':
    case 'UserPromptSubmit':
      return host.readTyped(payload)
        ? (await import('./on-prompt.ts')).onPrompt(host, payload, caller)
        : onPlainPrompt(host, payload, caller);
    case 'Stop':
      return onStop(host, payload, caller);
    case 'SessionStart':
      return onStart(host, payload, caller);
    case 'Interrupt':
      return interrupt(caller, { code: 'interrupted', detail: 'you interrupted the agent' });
    case 'SessionEnd':
      return interrupt(caller, { code: 'interrupted', detail: 'the conversation was closed' }, 'conversation');
    case 'StopFailure': {
      const detail = `the model's service failed: ${oneLine(payload.last_assistant_message || payload.error)}`;
      return interrupt(caller, { code: 'api_error', detail }, 'turn');
    }
    case 'PostToolUse':
      return payload.tool_name.endsWith('spawn_agent')
        ? (await import('../gate/subagents.ts')).expectSubagent(caller)
        : undefined;
    case 'SubagentStart': {
      const subagent = {
        id: payload.agent_id,
        transcript: payload.transcript_path,
        canPlay: (role: string) => host.canPlay(payload, role),
      };
      const brief = await (await import('../gate/subagents.ts')).startSubagent(caller, subagent);
      return brief ? withContext(event, brief) : undefined;
    }
    case 'SubagentStop': {
      const reason = await (await import('../gate/subagents.ts')).stopSubagent(
        caller,
        payload.agent_id,
        payload.last_assistant_message,
      );
      return reason ? { decision: 'block', reason } : undefined;
    }
    case 'ConfigChange': {
      const reason = host.wouldLoseHooks(payload) && refuseSettings(session, payload.file_path, host.prefix);
      return reason ? { decision: 'block', reason } : undefined;
    }
    default:
      return undefined;
  }
}

async function onStart(host: Host, payload: Payload, caller: Caller): Promise<object | undefined> {
  const { session_id: session, source, transcript_path: transcript } = payload;
  const { findHostProcess } = await import('../system/process/liveness.ts');
  const owner = { host: host.id, session, process: findHostProcess(), plugin: pluginDir() };
  for (const delay of source === 'fork' ? MOVE_DELAYS_MS : []) {
    await sleep(delay);
    const run = findMovedRun((old) => host.findSuccessor(old.transcript ?? '') === session);
    if (!run) continue;
    await followConversation(run, caller.via, { ...owner, transcript });
    break;
  }
  await followHost({ ...caller, owner });
  const briefing = remindAgent(caller);
  return briefing ? withContext(caller.via, briefing) : undefined;
}

/** After a failed turn, the next one is the run's if the host starts it, and the user's own if they do. */
async function onPlainPrompt(host: Host, payload: Payload, caller: Caller): Promise<object | undefined> {
  const run = ownedRun(caller);
  const author = host.authorOf(payload);
  if (run?.state.phase !== 'waiting' || !author) return undefined;
  if (author === 'user') return interrupt(caller);
  await goOn(run, caller);
  const briefing = remindAgent(caller);
  return briefing ? withContext(caller.via, briefing) : undefined;
}

async function onStop(host: Host, payload: Payload, caller: Caller): Promise<object | undefined> {
  const held = ownedRun(caller);
  const run = held && (await goOn(held, caller));
  if (!run || host.willStopAgain(payload)) return undefined;
  const { toUser, toAgent } = await endTurn(run, caller, payload.last_assistant_message);
  // The queued skill runs as soon as this turn ends, and sets the agent going again if the run still needs it.
  if (toAgent && !host.hasQueuedSkill(payload)) return host.keepWorking({ toAgent });
  const systemMessage = toUser ?? toAgent;
  return systemMessage ? { systemMessage } : undefined;
}
