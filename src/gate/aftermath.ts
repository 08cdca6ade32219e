// What follows when a run starts to wait or ends. None of it may fail the run.
import { isLive, type RunState } from '../core/state.ts';
import type { Run } from '../system/ledger/run.ts';

/** Set in `donegate run` and in all that it starts, to a file name that is its own. */
export const SUPERVISOR = 'DONEGATE_SUPERVISOR';

// The user's command comes last, so that it finds the receipt.
const FOLLOW_UPS: {
  isDue: (state: RunState, isSupervised: boolean) => boolean;
  load: () => Promise<(run: Run) => void>;
}[] = [
  { isDue: () => true, load: async () => (await import('./aftermath/receipt.ts')).renewReceipt },
  { isDue: (state) => !isLive(state), load: async () => (await import('./aftermath/outcome.ts')).observeOutcome },
  { isDue: (state) => !isLive(state), load: async () => (await import('./aftermath/tidy.ts')).removeScratch },
  {
    // A supervisor starts a lost host again, and tells of a list's finished tasks all at once.
    isDue: (state, isSupervised) =>
      Boolean(state.settings.notify) &&
      !(isSupervised && (hasLostItsHost(state) || (state.listing && state.phase === 'done'))),
    load: async () => {
      const { notifyUser } = await import('./aftermath/notify.ts');
      return (run) => notifyUser(run, { ...process.env, [SUPERVISOR]: undefined });
    },
  },
];

export async function afterRest(run: Run, isSupervised = Boolean(process.env[SUPERVISOR])): Promise<void> {
  for (const { load } of FOLLOW_UPS.filter(({ isDue }) => isDue(run.state, isSupervised))) {
    await load()
      .then((followUp) => followUp(run))
      .catch(() => {});
  }
}

/** Whether the run waits only because its host went away, which `donegate run` mends without the user. */
export function hasLostItsHost({ phase, reasons, damage }: RunState): boolean {
  return phase === 'waiting' && !damage && reasons.every(({ code }) => code === 'interrupted' || code === 'api_error');
}
