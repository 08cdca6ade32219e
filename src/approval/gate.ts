// Holds the guarded calls of one connection. `forward` is called in one place: after the receipt that spends the
// approval is on disk, and the approval is out of the only table in which it could be found again.
import { randomUUID } from 'node:crypto';
import { messageOf } from '../system/errors.ts';
import { isRecord } from '../system/text/json.ts';
import { type CallDecision, decide, type Facts } from './decide.ts';
import { DEFAULT_EXPIRY_MS } from './expiry.ts';
import { type Call, composePrompt, findUnrenderable } from './prompt.ts';
import type { WriteReceipt } from './receipts/chain.ts';
import type { Binding } from './receipts/receipt.ts';
import { composeRefusal, REFUSALS, type Refusal } from './refusals.ts';
import { isId, type Message, type ToolCall } from './wire/message.ts';

const MAX_PENDING = 256;
/** How many settled prompts are remembered, only so that a repeated answer gets a receipt. */
const MAX_SETTLED = 128;
/** A host's own no is spelled just as a user's, so only its speed tells: nobody reads a prompt faster than this. */
const REFLEX_MS = 500;
const ANSWERED_ALONE: Refusal = {
  token: 'client_cannot_ask',
  detail: 'the client said no at once, as it does when it has nobody to ask',
};
/** A request that its client cancelled gets no reply. */
const TAKEN_BACK: Refusal = { token: 'withdrawn' };

export interface Client {
  canAsk: boolean;
  /** With nobody to ask, it turns prompts down by itself. */
  mayAnswerAlone: boolean;
}

export interface GateOptions {
  project: string;
  server: string;
  expiryMs?: number;
  writeReceipt: WriteReceipt;
  reply(message: Message): void;
  forward(request: Message): void;
  /** Looks for what rules out any call now. It runs before the prompt, and again before an approved call. */
  inspect(then: (obstacle?: Refusal) => void): void;
}

interface Held {
  request: ToolCall;
  binding: Binding;
  prompt?: { timer: NodeJS.Timeout; measureWait(): number };
  answer?: Facts['answer'];
}

export function createGate({ project, server, expiryMs, writeReceipt, reply, forward, inspect }: GateOptions) {
  const connection = randomUUID();
  const prefix = `donegate-approval-${connection}-`;
  const pending = new Map<string, Held>();
  const settled = new Map<string, Binding>();
  let client: Client = { canAsk: false, mayAnswerAlone: false };

  /** Takes a call that may not simply pass. `obstacle` is a reason already known to refuse it. */
  function hold(request: ToolCall, obstacle?: Refusal): void {
    const { name, arguments: args, _meta, ...extras } = request.params;
    const flaw = findUnrenderable(request.params);
    const call: Call = { tool: name, arguments: isRecord(args) ? args : {}, extras };
    const unshown = { tool: Buffer.from(name.slice(0, 256)).toString(), arguments: null, extras: null };
    const isShown = !flaw && obstacle?.token !== 'unrenderable';
    const binding = { approval: randomUUID(), project, server, connection, ...(isShown ? call : unshown) };
    const held: Held = { request, binding };
    const refusal = obstacle ?? findObstacle(request, flaw);
    pending.set(binding.approval, held);
    if (refusal) settle(held, refusal);
    else inspect((found) => (found ? settle(held, found) : ask(held, call)));
  }

  function findObstacle(request: ToolCall, flaw?: string): Refusal | undefined {
    if (!isId(request.id)) return { token: 'call_without_id' };
    if (flaw) return { token: 'unrenderable', detail: `${REFUSALS.unrenderable}: ${flaw}` };
    if (!client.canAsk) return { token: 'client_cannot_ask' };
    if (pending.size >= MAX_PENDING) return { token: 'too_many_pending' };
  }

  function ask(held: Held, call: Call): void {
    const { approval } = held.binding;
    if (!pending.has(approval)) return;
    const failure = record(held.binding, { waitedMs: 0, expiryMs });
    if (failure) {
      settle(held, failure);
      return;
    }
    held.prompt = {
      measureWait: startStopwatch(),
      timer: setTimeout(settle, expiryMs ?? DEFAULT_EXPIRY_MS, held, { token: 'expired' }),
    };
    reply({
      jsonrpc: '2.0',
      id: prefix + approval,
      method: 'elicitation/create',
      params: composePrompt(call, server, expiryMs),
    });
  }

  /** False if the message is not an answer to one of this gate's prompts. */
  function takeAnswer({ id, method, result, error }: Message, isSound: boolean): boolean {
    if (method !== undefined || typeof id !== 'string' || !id.startsWith(prefix)) return false;
    const approval = id.slice(prefix.length);
    const held = pending.get(approval);
    const answer = readAnswer(isSound && !error ? result : undefined);
    if (!held?.prompt || held.answer) {
      const binding = settled.get(approval);
      if (binding) record(binding, { obstacle: 'already_answered', answer, waitedMs: 0 });
      return true;
    }
    held.answer = answer;
    const isReflex = /^(decline|cancel)$/.test(answer.action ?? '') && held.prompt.measureWait() < REFLEX_MS;
    if (error) settle(held, { token: 'client_cannot_ask' });
    else if (isReflex && client.mayAnswerAlone) settle(held, ANSWERED_ALONE);
    else if (decide({ answer, waitedMs: 0 }).decision === 'allow') inspect((found) => settle(held, found));
    else settle(held);
    return true;
  }

  function settle(held: Held, obstacle?: Refusal): void {
    const { request, binding, prompt, answer } = held;
    if (!pending.delete(binding.approval)) return;
    if (prompt) {
      clearTimeout(prompt.timer);
      settled.set(binding.approval, binding);
      if (settled.size > MAX_SETTLED) settled.delete(settled.keys().next().value ?? '');
    }
    const facts = { obstacle: obstacle?.token, answer, waitedMs: prompt?.measureWait() ?? 0, expiryMs };
    const verdict = decide(facts);
    const failure = record(binding, facts, verdict);
    if (verdict.decision === 'allow' && !failure) {
      forward({ jsonrpc: '2.0', id: request.id, method: request.method, params: request.params });
      return;
    }
    if (prompt && !answer)
      reply({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: prefix + binding.approval } });
    const refusal = verdict.token ? { ...obstacle, token: verdict.token } : failure;
    if (refusal && isId(request.id) && obstacle !== TAKEN_BACK) reply(composeRefusal(request, refusal));
  }

  function record(binding: Binding, facts: Facts, verdict: CallDecision = decide(facts)): Refusal | undefined {
    try {
      writeReceipt(binding, facts, verdict);
    } catch (error) {
      return { token: 'receipt_failed', detail: `${REFUSALS.receipt_failed}: ${messageOf(error)}` };
    }
  }

  function refuseAll(refusal: Refusal): void {
    for (const held of [...pending.values()]) settle(held, refusal);
  }

  return {
    hold,
    takeAnswer,
    refuseAll,
    /** No prompt outlives the client that it was put to. */
    greet(next: Client): void {
      refuseAll({ token: 'withdrawn' });
      client = next;
    },
    /** False if no such request is held. */
    withdraw(requestId: unknown): boolean {
      const matches = [...pending.values()].filter(({ request }) => request.id === requestId);
      for (const held of matches) settle(held, TAKEN_BACK);
      return matches.length > 0;
    },
  };
}

/** The steady clock stands still while the machine sleeps, and the wall clock can be turned back. The longer counts. */
function startStopwatch(): () => number {
  const [wall, steady] = [Date.now(), performance.now()];
  return () => Math.floor(Math.max(Date.now() - wall, performance.now() - steady));
}

function readAnswer(result: unknown): NonNullable<Facts['answer']> {
  const { action, content } = isRecord(result) ? result : { action: null, content: null };
  const approve = isRecord(content) ? content.approve : null;
  return {
    action: typeof action === 'string' && /^\w{1,20}$/.test(action) ? action : null,
    approve: typeof approve === 'boolean' ? approve : null,
  };
}
