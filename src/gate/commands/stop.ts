import { relaxMarker } from '../../system/ledger/marker.ts';
import type { Caller, Reply } from '../caller.ts';
import { findLiveRun, heldRun, lookUp } from '../find-run.ts';
import { byGate, byUser, record } from '../run.ts';
import type { Flags } from '../typed/flags.ts';
import { splitRunName } from './run-name.ts';

/** Without a flag the run only waits, so that a stop loses nothing. */
export async function stopRun(caller: Caller, text: string, flags: Flags): Promise<Reply> {
  const { via, prefix, owner } = caller;
  const { outcome } = flags;
  const owned = heldRun(owner);
  // "stop now" must stop. Only where a flag would end the run is a lone word taken for a name that may be misspelt.
  const typed = splitRunName(caller, text, flags);
  const { name, words } =
    !outcome && !flags.run && owned && typed.name && !lookUp(caller.cwd, typed.name)
      ? { name: undefined, words: text }
      : typed;
  // The user is freed first, in case the ledger can be neither read nor written.
  if (owned && (name ?? owned.name) === owned.name) relaxMarker(owned);

  const run = findLiveRun(caller, name);
  if (outcome) {
    await record(run, [byUser(via, { type: 'ended', outcome, words })]);
    return { toUser: `■ ${run.name} · ${outcome}. The files stay as they are.` };
  }
  const stopped = { code: 'stopped', detail: 'you stopped the run' } as const;
  await record(run, ({ phase, reasons }) => {
    const questions = phase === 'waiting' ? reasons.filter(({ code }) => code !== 'stopped') : [];
    return [{ ...byGate(via, { type: 'waited', reasons: [stopped, ...questions] }), voice: 'user' }];
  });
  return {
    toUser: `⏸ ${run.name} · stopped, not done.\nGo on with ${prefix}resume. End it with ${prefix}stop --abandon, or by starting another run.`,
  };
}
