import type { Delivery } from '../../run/evidence.ts';
import type { Caller } from '../caller.ts';
import type { Run } from '../run.ts';

export async function deliver(_run: Run, _caller: Caller): Promise<Delivery> {
  throw new Error('not built');
}
