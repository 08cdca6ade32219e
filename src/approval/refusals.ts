import { ERROR_CODES, type Message, type ToolCall } from './wire/message.ts';

/** Every reason for which a call is refused, with what its caller is told unless there is more to say. */
export const REFUSALS = {
  declined: 'the user said no, and that is final for this request',
  cancelled: 'the prompt was closed without an answer',
  expired: 'no approval came in time',
  response_malformed: 'the answer was neither a no, nor "accept" with approve set to true',
  already_answered: 'this prompt was settled before, and an approval is good for one run',
  withdrawn: 'the client took the call back, or went away',
  client_cannot_ask: 'this client cannot put a form before the user, so nobody was asked',
  call_without_id: 'a guarded call needs a request id',
  unrenderable: 'the call cannot be shown exactly',
  too_many_pending: 'too many calls are waiting for approval',
  receipt_failed: 'its receipt could not be written',
  server_unavailable: 'the server has ended',
  drifted: 'the server is not the one that was protected',
  route_changed: "this server's protection was changed or removed. The user must restart the host",
} as const;

export type Token = keyof typeof REFUSALS;

export interface Refusal {
  token: Token;
  detail?: string;
}

/** A call that asks to run as a task takes a task or an error for its answer, and no plain result. */
export function composeRefusal({ id, params }: ToolCall, { token, detail = REFUSALS[token] }: Refusal): Message {
  const text = `approval refused: ${token} — ${detail}`;
  if (params.task) return { jsonrpc: '2.0', id, error: { code: ERROR_CODES.internal, message: text } };
  return { jsonrpc: '2.0', id, result: { content: [{ type: 'text', text }], isError: true } };
}
