// The gate's decision. `donegate verify` replays it from the facts in a receipt.
import type { Token } from './refusals.ts';

export const APPROVAL_MS = 120_000;

export interface Facts {
  /** What rules the call out, whatever the user says. */
  obstacle?: Token;
  /** A part that is missing or has the wrong type is null. */
  answer?: { action: string | null; approve: boolean | null };
  /** Since the prompt was sent. */
  waitedMs: number;
}

export type CallDecision = { decision: 'prompt' | 'allow'; token?: undefined } | { decision: 'block'; token: Token };

export function decide({ obstacle, answer, waitedMs }: Facts): CallDecision {
  const block = (token: Token): CallDecision => ({ decision: 'block', token });
  if (obstacle) return block(obstacle);
  if (waitedMs >= APPROVAL_MS) return block('expired');
  if (!answer) return { decision: 'prompt' };
  if (answer.action === 'cancel') return block('cancelled');
  if (answer.action === 'decline') return block('declined');
  if (answer.action !== 'accept' || answer.approve === null) return block('response_malformed');
  return answer.approve ? { decision: 'allow' } : block('declined');
}
