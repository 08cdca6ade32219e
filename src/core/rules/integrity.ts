import type { Reason } from '../reasons.ts';
import type { RunState } from '../state.ts';

export function ledgerIsIntact({ damage }: RunState): Reason[] {
  return damage === undefined ? [] : [{ code: 'record_integrity', detail: `the ledger cannot be trusted: ${damage}` }];
}
