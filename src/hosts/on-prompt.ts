import { levelOf } from '../core/levels.ts';
import type { Owner } from '../core/records.ts';
import type { Caller, Reply } from '../gate/caller.ts';
import { CONTROLS, type Control } from '../gate/control.ts';
import { remindAgent } from '../gate/conversation.ts';
import { FLAGS, readFlags } from '../gate/typed/flags.ts';
import { splitTypedLine, type Typed } from '../gate/typed/line.ts';
import { InputError, messageOf } from '../system/errors.ts';
import { isSessionId } from '../system/ledger/marker.ts';
import { pluginDir } from '../system/ledger/places.ts';
import { findHostProcess } from '../system/process/liveness.ts';
import { escapeControls } from '../system/text/plain.ts';
import { ADAPTERS } from './adapters.ts';
import { type Order, takeOrder } from './headless/handoff.ts';
import type { Host } from './host.ts';
import { isStartedByAgent } from './hosts.ts';
import { type Payload, withContext } from './payload.ts';

const NO_RUN = 'No donegate run is running here. If you were working on one, do nothing more: end your turn now.';

/** Carries out a typed skill, with no model in between. */
export async function onPrompt(host: Host, payload: Payload, caller: Caller): Promise<object | undefined> {
  const typed = host.readTyped(payload);
  const control = typed && CONTROLS.get(typed.name);
  if (!control) return undefined;
  const order = takeOrder(typed.name, payload.session_id);
  const owner = await describeOwner(host, payload);
  const reply = await carryOut(control, typed.name, order?.typed ?? typed.line, {
    ...caller,
    cwd: host.startFolder(payload),
    owner,
  }).catch((error: unknown): Reply => {
    const what = error instanceof InputError ? 'did nothing' : 'failed';
    return { toUser: `donegate ${typed.name} ${what}: ${escapeControls(messageOf(error))}` };
  });
  order?.answer(reply, owner);
  // An answer with no model call ends the turn, and would leave a running run with no one to drive it.
  const toAgent = reply.toAgent ?? remindAgent(caller) ?? (host.wouldKeepBlocked(payload) ? NO_RUN : undefined);
  if (!toAgent) return host.answer(reply.toUser ?? '');
  const [headline] = (reply.toUser ?? '').split('\n');
  const told = reply.toAgent ? '' : `donegate answered the user:\n${headline}\n\n`;
  return { systemMessage: reply.toUser, ...withContext(payload.hook_event_name, told + toAgent) };
}

/** All that a run keeps about the conversation that takes it up. */
async function describeOwner(host: Host, payload: Payload): Promise<Owner> {
  return {
    host: host.id,
    session: payload.session_id,
    transcript: payload.transcript_path || undefined,
    process: findHostProcess(),
    plugin: pluginDir(),
    sandbox: await ADAPTERS[host.id].readSandbox(payload),
  };
}

async function carryOut(control: Control, name: string, line: string | Order, caller: Caller): Promise<Reply> {
  if (!isSessionId(caller.owner?.session ?? ''))
    throw new InputError('The host gave this conversation no id. Start a new one.');
  if (name !== 'status' && isStartedByAgent()) {
    throw new InputError("Only the user controls a run, and this conversation was started from an agent's shell.");
  }
  const split = (text: string): Typed =>
    control.flags.length > 0 ? splitTypedLine(text, Object.keys(FLAGS)) : { text: text.trim(), flags: [] };
  const typed = typeof line === 'string' ? split(line) : line;
  const listing = typeof line === 'string' ? undefined : line.listing;
  const flags = { ...readFlags(typed, control.flags), listing };
  // A single run only warns of this. A list would spend the night on it.
  if (listing && caller.owner?.sandbox?.isReadOnly && levelOf(flags).mayEdit)
    throw new InputError("The agent's sandbox is read-only.");
  return control.carryOut(caller, typed.text, flags);
}
