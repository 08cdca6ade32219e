import { guardCall } from '../gate/guard-call.ts';
import { readMarker } from '../system/ledger/marker.ts';
import type { Host } from './host.ts';
import { hostFacts } from './hosts.ts';
import type { Payload } from './payload.ts';

export function onToolCall(host: Host, payload: Payload): object | undefined {
  const marker = readMarker(payload.session_id);
  if (!marker) return undefined;
  const call = {
    tool: payload.tool_name,
    agent: payload.agent_id,
    isMessage: host.messageTools.test(payload.tool_name),
    detour: host.findDetour(payload, marker.run.workdir),
    readAction: () => host.readAction(payload),
  };
  const { denial, isNote, reminder } = guardCall(marker, call, hostFacts, host.prefix);
  const fields = {
    ...(denial && { permissionDecision: 'deny', permissionDecisionReason: denial }),
    ...(isNote && host.allowance),
    ...(!denial && marker.isRunning && host.adjustDispatch(payload, marker.roleSettings)),
    ...(reminder && { additionalContext: reminder }),
  };
  return Object.keys(fields).length > 0
    ? { hookSpecificOutput: { hookEventName: 'PreToolUse', ...fields } }
    : undefined;
}
