import { renderBriefing } from '../../report/briefing.ts';
import { renderWaiting } from '../../report/verdict.ts';
import { oneLine } from '../../system/text/plain.ts';
import type { Caller, Reply } from '../caller.ts';
import { findLiveRun, refuseSecondRun } from '../find-run.ts';
import { announce, runGate } from '../gate.ts';
import { byGate, byUser, handOver, record } from '../run.ts';
import { joinUserWork, withLines } from '../user-work.ts';
import { chooseOffers } from './accept-line.ts';
import { describeOpen, offersOf, offerToAllowEdits, offerToLift } from './offers.ts';

export async function acceptAsks(caller: Caller, text: string): Promise<Reply> {
  const { via, prefix } = caller;
  const found = findLiveRun(caller);
  if (found.state.damage !== undefined) return { toUser: renderWaiting(found, prefix) };
  const { name, workdir } = found;
  const liftPath = (path: string) => offerToLift(found, caller, path);
  const allowEdits = (path: string) => offerToAllowEdits(found, path);
  const isRunning = found.state.phase === 'running';
  const menu = {
    offers: offersOf(found),
    liftPath,
    allowEdits,
    isRunning,
    name,
    workdir,
    prefix,
    hint: describeOpen(found),
  };
  const { offers, words } = chooseOffers(menu, text);
  const consents = offers.map(({ event }) => byUser(via, { ...event, words: words || undefined }));
  const echo = `✓ ${found.name} · ${oneLine(offers.map((offer) => offer.echo).join('; '))}`;
  if (isRunning) {
    await record(found, consents);
    return { toUser: echo };
  }

  refuseSecondRun(caller, found.workdir);
  const { events, lines } = await joinUserWork(found);
  const resumed = await record(found, (state) => [
    ...consents,
    byUser(via, { type: 'resumed' }),
    ...events.map((event) => byGate(via, event)),
    ...handOver(caller, state),
  ]);
  const run = await runGate(resumed, caller, { isPass: false });
  const { toUser, toAgent } = withLines(announce(run, caller), lines);
  return {
    toUser: [echo, toUser].filter(Boolean).join('\n'),
    toAgent: toAgent && `${renderBriefing(run, words)}\n${echo}\n${toAgent}`,
  };
}
