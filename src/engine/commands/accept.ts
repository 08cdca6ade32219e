import { join } from 'node:path';
import { judge } from '../../guard/judge.ts';
import { GUARD_RULES } from '../../guard/rules.ts';
import { renderBriefing } from '../../report/briefing.ts';
import { quoteId } from '../../report/typed.ts';
import { renderWaiting } from '../../report/verdict.ts';
import { commandsOf } from '../../run/criteria.ts';
import { InputError, UsageError } from '../../run/errors.ts';
import { some } from '../../run/phrases.ts';
import type { Ask } from '../../run/reasons.ts';
import type { UserEvent } from '../../run/records.ts';
import { unsandboxedAsk } from '../../run/rules/checks.ts';
import { confirmationAsk } from '../../run/rules/confirmation.ts';
import { baseCheck } from '../../run/state.ts';
import { oneLine } from '../../text/plain.ts';
import type { Caller, Reply } from '../caller.ts';
import { findLiveRun, refuseSecondRun } from '../find-run.ts';
import { announce, runGate } from '../gate.ts';
import { handOver } from '../hand-over.ts';
import { policyOf } from '../policy.ts';
import { byUser, markerOf, type Run, record } from '../run.ts';
import { splitFirstWord } from '../typed/line.ts';
import { readPath } from '../typed/values.ts';

/** Something that the user may accept by typing its id. */
interface Offer {
  id: string;
  echo: string;
  event: Extract<UserEvent, { type: 'accepted' | 'tests_set_aside' | 'guard_lifted' }>;
}

export async function acceptAsks(caller: Caller, text: string): Promise<Reply> {
  const { via, prefix } = caller;
  const found = findLiveRun(caller);
  if (found.state.damage !== undefined) return { toUser: renderWaiting(found, prefix) };
  const { offer, words } = choose(found, caller, text);
  const consent = byUser(via, { ...offer.event, words: words || undefined });
  const echo = `✓ ${found.name} · ${oneLine(offer.echo)}`;
  if (found.state.phase === 'running') {
    await record(found, [consent]);
    return { toUser: echo };
  }

  refuseSecondRun(caller, found.workdir);
  const resumed = await record(found, (state) => [
    consent,
    byUser(via, { type: 'resumed' }),
    ...handOver(caller, state),
  ]);
  const run = await runGate(resumed, caller, { isPass: false });
  const { toUser, toAgent } = announce(run, caller);
  return {
    toUser: [echo, toUser].filter(Boolean).join('\n'),
    toAgent: toAgent && `${renderBriefing(run, words)}\n${echo}\n${toAgent}`,
  };
}

function choose(run: Run, caller: Caller, text: string): { offer: Offer; words: string } {
  const asks = run.state.reasons.flatMap(({ ask }) => ask ?? []);
  const hint = asks.length > 0 ? `Open for your consent: ${idsOf(asks)}.` : 'Nothing is open for your consent.';
  if (text === '') throw new UsageError(`Say what you accept: ${caller.prefix}accept PATH|ID|all. ${hint}`);

  // An id may hold spaces and may come unquoted, so the longest one that the text starts with wins.
  const matches = offersOf(run, asks).flatMap((offer) =>
    spellingsOf(offer.id, run.workdir)
      .filter(
        (spelling) =>
          text.toLowerCase().startsWith(spelling.toLowerCase()) && /^([,:]?\s|$)/.test(text.slice(spelling.length)),
      )
      .map((spelling) => ({ offer, words: text.slice(spelling.length + 1).trim() })),
  );
  const [match] = matches.sort((a, b) => a.words.length - b.words.length);
  if (match) return match;

  const [first, words] = splitFirstWord(text);
  const path = readPath(run.workdir, first);
  if (isLiftablePath(run, caller, path)) return { offer: lift(path, first), words };
  throw new InputError(`There is nothing named "${oneLine(first)}" to accept in ${run.name}. ${hint}`);
}

function offersOf({ state }: Run, asks: Ask[]): Offer[] {
  const consent = (id: string, chosen: Ask[]): Offer => ({
    id,
    echo: `accepted ${idsOf(chosen)}`,
    event: { type: 'accepted', asks: chosen },
  });
  const failingAtBase = commandsOf(state).flatMap((command) => baseCheck(state, command)?.tests?.failing ?? []);
  return [
    // Only a waiting run has put its questions to the user.
    ...(state.phase === 'waiting' && asks.length > 0 ? [consent('all', asks)] : []),
    ...asks.map(({ id }) =>
      consent(
        id,
        asks.filter((ask) => ask.id === id),
      ),
    ),
    ...(state.spec?.criteria ?? [])
      .filter(({ id }) => (state.plan?.rows[id]?.kind ?? 'manual') === 'manual')
      .map((criterion) => consent(criterion.id, [confirmationAsk(state, { ...criterion, isSealed: true })])),
    // A sandbox can break a test and leave no trace, so this one needs no question first.
    ...(state.owner?.sandbox
      ? [consent('sandbox', [...commandsOf(state), ...state.commands].map(unsandboxedAsk))]
      : []),
    ...failingAtBase.map(
      (name): Offer => ({
        id: name,
        echo: `set aside the test "${name}"`,
        event: { type: 'tests_set_aside', names: [name] },
      }),
    ),
    ...Object.entries(GUARD_RULES).flatMap(([rule, { isLiftable }]) => (isLiftable ? lift(rule, rule) : [])),
  ];
}

function lift(what: string, id: string): Offer {
  return { id, echo: `lifted the guard for ${id}, for this run`, event: { type: 'guard_lifted', lift: what } };
}

function isLiftablePath(run: Run, { hostFacts }: Caller, path: string): boolean {
  const policy = policyOf(run.workdir, { ...markerOf(run), isRunning: true, lifted: [] }, hostFacts);
  const verdict = judge({ kind: 'write', path, cwd: run.workdir }, policy);
  return verdict.decision === 'deny' && GUARD_RULES[verdict.rule].isLiftable;
}

function spellingsOf(id: string, workdir: string): string[] {
  return [id, `./${id}`, join(workdir, id)].flatMap((name) => [
    name,
    quoteId(name),
    ...['""', "''", '``', '“”'].map(([open, close]) => open + name + close),
  ]);
}

function idsOf(asks: Ask[]): string {
  const ids = [...new Set(asks.map(({ id }) => id))];
  return some(ids, ids.length, 10);
}
