// The gate's decision. `donegate verify` replays it from the facts in a receipt.
import { DEFAULT_EXPIRY_MS } from './expiry.ts';
import type { Token } from './refusals.ts';

export interface Facts {
  /** What rules the call out, whatever the user says. */
  obstacle?: Token;
  /** A part that is missing or has the wrong type is null. */
  answer?: { action: string | null; approve: boolean | null };
  /** Since the prompt was sent. */
  waitedMs: number;
  /** Set where the user chose how long a prompt waits. */
  expiryMs?: number;
}

export type CallDecision = { decision: 'prompt' | 'allow'; token?: undefined } | { decision: 'block'; token: Token };

export function decide({ obstacle, answer, waitedMs, expiryMs = DEFAULT_EXPIRY_MS }: Facts): CallDecision {
  const block = (token: Token): CallDecision => ({ decision: 'block', token });
  if (obstacle) return block(obstacle);
  if (waitedMs >= expiryMs) return block('expired');
  if (!answer) return { decision: 'prompt' };
  if (answer.action === 'cancel') return block('cancelled');
  if (answer.action === 'decline') return block('declined');
  if (answer.action !== 'accept' || answer.approve === null) return block('response_malformed');
  return answer.approve ? { decision: 'allow' } : block('declined');
}
