// What follows when a run starts to wait or ends. None of it may fail the run.
import type { Run } from './run.ts';

export async function afterRest(_run: Run): Promise<void> {}
