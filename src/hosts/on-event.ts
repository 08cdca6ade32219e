// Every hook but the guard's, which has a bundle of its own.
import type { Caller } from '../gate/caller.ts';
import { followHost, interrupt, ownedRun, refuseSettings, remindAgent } from '../gate/conversation.ts';
import { endTurn } from '../gate/turn-end.ts';
import { messageOf } from '../system/errors.ts';
import { pluginDir } from '../system/ledger/places.ts';
import { oneLine } from '../system/text/plain.ts';
import { hostServices } from './adapters.ts';
import type { Host } from './host.ts';
import { hostFacts } from './hosts.ts';
import { type Payload, withContext } from './payload.ts';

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
      return (await import('./on-prompt.ts')).onPrompt(host, payload, caller);
    case 'Stop':
      return onStop(host, payload, caller);
    case 'SessionStart': {
      const { findHostProcess } = await import('../system/process/liveness.ts');
      await followHost({
        ...caller,
        owner: { host: host.id, session, process: findHostProcess(), plugin: pluginDir() },
      });
      const briefing = remindAgent(caller);
      return briefing ? withContext(event, briefing) : undefined;
    }
    case 'Interrupt':
      return interrupt(session, event, { code: 'interrupted', detail: 'you interrupted the agent' });
    case 'SessionEnd':
      return interrupt(session, event, { code: 'interrupted', detail: 'the conversation was closed' });
    case 'StopFailure': {
      const detail = `the model's service failed: ${oneLine(payload.last_assistant_message || payload.error)}`;
      return interrupt(session, event, { code: 'api_error', detail });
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

async function onStop(host: Host, payload: Payload, caller: Caller): Promise<object | undefined> {
  const run = ownedRun(caller);
  if (!run || host.willStopAgain(payload)) return undefined;
  const { toUser, toAgent } = await endTurn(run, caller, payload.last_assistant_message);
  // The queued skill runs as soon as this turn ends, and sets the agent going again if the run still needs it.
  if (toAgent && !host.hasQueuedSkill(payload)) return host.keepWorking({ toAgent });
  const systemMessage = toUser ?? toAgent;
  return systemMessage ? { systemMessage } : undefined;
}
