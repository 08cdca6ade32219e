// What a user can accept, and which of it a typed line means.
import { join } from 'node:path';
import { commandsOf } from '../../core/criteria.ts';
import { some } from '../../core/phrases.ts';
import type { Ask } from '../../core/reasons.ts';
import type { UserEvent } from '../../core/records.ts';
import { unsandboxedAsk } from '../../core/rules/checks.ts';
import { confirmationAsk } from '../../core/rules/confirmation.ts';
import { baseCheck, checksOf, type RunState } from '../../core/state.ts';
import { findingAsk, openOrBacklogged } from '../../core/tickets.ts';
import { judge } from '../../guard/judge.ts';
import { GUARD_RULES } from '../../guard/rules.ts';
import { quoteId } from '../../report/typed.ts';
import { InputError, UsageError } from '../../system/errors.ts';
import { oneLine } from '../../system/text/plain.ts';
import type { Caller } from '../caller.ts';
import { policyOf } from '../policy.ts';
import { markerOf, type Run } from '../run.ts';
import { splitFirstWord } from '../typed/line.ts';
import { readPath } from '../typed/values.ts';

interface Offer {
  id: string;
  echo: string;
  event: Extract<UserEvent, { type: 'accepted' | 'tests_set_aside' | 'guard_lifted' }>;
  /** A finding is deferred, or answered, only in the user's words. */
  needsWords?: boolean;
}

const EXCEPTION = /^(except|but|not|without|apart|other than|besides)\b/i;

/** The line names one or more ids. What follows them is the user's words. */
export function chooseOffers(run: Run, caller: Caller, text: string): { offers: Offer[]; words: string } {
  const asks = run.state.reasons.flatMap(({ ask }) => ask ?? []);
  const hint = asks.length > 0 ? `Open for your consent: ${idsOf(asks)}.` : 'Nothing is open for your consent.';
  if (text === '') throw new UsageError(`Say what you accept: ${caller.prefix}accept PATH|ID|all. ${hint}`);

  const all = offersOf(run.state, asks);
  const first = takeOffer(all, text, run.workdir) ?? takePath(run, caller, text);
  if (!first)
    throw new InputError(
      `There is nothing named "${oneLine(splitFirstWord(text)[0])}" to accept in ${run.name}. ${hint}`,
    );
  const offers = [first.offer];
  let words = first.rest;
  if (first.offer.id === 'all' && EXCEPTION.test(words))
    throw new UsageError(`"all" takes no exception. Name the ones that you accept. ${hint}`);
  // A further id must look like one, since "goal" or "review" may well open a sentence.
  const further = all.filter(({ id }) => /[./\d]/.test(id) && asks.some((ask) => ask.id === id));
  for (let next = takeOffer(further, words, run.workdir); next; next = takeOffer(further, words, run.workdir)) {
    offers.push(next.offer);
    words = next.rest;
  }
  const wordless = words === '' && offers.find(({ needsWords }) => needsWords);
  if (wordless)
    throw new UsageError(
      `${wordless.id} needs your answer, or your reason to leave it: ${caller.prefix}accept ${wordless.id} WORDS`,
    );
  return { offers, words };
}

/** An id may hold spaces and may come unquoted, so the longest one that the text starts with wins. */
function takeOffer(offers: Offer[], text: string, workdir: string): { offer: Offer; rest: string } | undefined {
  const opens = (spelling: string): boolean =>
    text.toLowerCase().startsWith(spelling.toLowerCase()) && /^([,:]?\s|$)/.test(text.slice(spelling.length));
  return offers
    .flatMap((offer) =>
      spellingsOf(offer.id, workdir)
        .filter(opens)
        .map((spelling) => ({ offer, rest: text.slice(spelling.length + 1).trim() })),
    )
    .sort((a, b) => a.rest.length - b.rest.length)[0];
}

function takePath(run: Run, caller: Caller, text: string): { offer: Offer; rest: string } | undefined {
  const [first, rest] = splitFirstWord(text);
  const path = readPath(run.workdir, first);
  return isLiftablePath(run, caller, path) ? { offer: lift(path, first), rest } : undefined;
}

function offersOf(state: RunState, asks: Ask[]): Offer[] {
  const consent = (id: string, chosen: Ask[]): Offer => ({
    id,
    echo: `accepted ${idsOf(chosen)}`,
    event: { type: 'accepted', asks: chosen },
  });
  const findings = openOrBacklogged(state);
  const plain = asks.filter((ask) => !findings.some(({ id }) => id === ask.id));
  // A check that the plan names has not been run on the base yet. The gate does that once a test is set aside.
  const failing = commandsOf(state).flatMap(
    (command) => (baseCheck(state, command) ?? checksOf(state, command, 'current').at(-1))?.tests?.failing ?? [],
  );
  return [
    // Only a waiting run has put its questions to the user.
    ...(state.phase === 'waiting' && plain.length > 0 ? [consent('all', plain)] : []),
    ...plain.map(({ id }) =>
      consent(
        id,
        plain.filter((ask) => ask.id === id),
      ),
    ),
    ...findings.map((finding) => ({ ...consent(finding.id, [findingAsk(finding)]), needsWords: true })),
    ...(state.spec?.criteria ?? [])
      .filter(({ id }) => (state.plan?.rows[id]?.kind ?? 'manual') === 'manual')
      .map((criterion) => consent(criterion.id, [confirmationAsk(state, { ...criterion, isSealed: true })])),
    // A sandbox can break a test and leave no trace, so this one needs no question first.
    ...(state.owner?.sandbox
      ? [consent('sandbox', [...commandsOf(state), ...state.commands].map(unsandboxedAsk))]
      : []),
    ...failing.map(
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
