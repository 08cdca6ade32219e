// What a user can accept.
import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { commandsOf } from '../../core/criteria.ts';
import { count, some } from '../../core/phrases.ts';
import type { Ask } from '../../core/reasons.ts';
import type { UserEvent } from '../../core/records.ts';
import { unsandboxedAsk } from '../../core/rules/checks.ts';
import { confirmationAsk } from '../../core/rules/confirmation.ts';
import { baseCheck, checksOf } from '../../core/state.ts';
import { findingAsk, openOrBacklogged } from '../../core/tickets.ts';
import { judge } from '../../guard/judge.ts';
import { GUARD_RULES } from '../../guard/rules.ts';
import { groupChanges } from '../../report/question.ts';
import { listTree } from '../../system/git/trees.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import { patternOf } from '../../system/text/globs.ts';
import { isWithin } from '../../system/text/paths.ts';
import { isFailing, keyOf } from '../../toolchains/test-result.ts';
import type { Caller } from '../caller.ts';
import { baseTests, loadTests } from '../gather/test-lists.ts';
import { policyOf } from '../policy.ts';
import { markerOf, type Run } from '../run.ts';
import { readPath } from '../typed/values.ts';

export interface Offer {
  id: string;
  echo: string;
  event: Extract<UserEvent, { type: 'accepted' | 'edits_accepted' | 'tests_set_aside' | 'guard_lifted' }>;
  /** A finding is deferred, or answered, only in the user's words. */
  needsWords?: boolean;
  /** It stands for several things. */
  isGroup?: boolean;
  /** It may follow another id. The others, such as "goal" or "review", may well open a sentence. */
  mayFollow?: boolean;
}

/** `all` alone means the open questions, so these must not be read as `all` and some words. */
const ALL_FAILING = ['failing', 'all failing', 'all that failed at the start'];

export function describeOpen({ state }: Run): string {
  const asks = state.reasons.flatMap(({ ask }) => ask ?? []);
  return asks.length > 0 ? `Open for your consent: ${idsOf(asks)}.` : 'Nothing is open for your consent.';
}

export function offersOf(run: Run): Offer[] {
  const { state } = run;
  const asks = state.reasons.flatMap(({ ask }) => ask ?? []);
  const consent = (id: string, chosen: Ask[]): Offer => ({
    id,
    echo: `accepted ${idsOf(chosen)}`,
    event: { type: 'accepted', asks: chosen },
    mayFollow: /[./\d]/.test(id) && asks.some((ask) => ask.id === id),
  });
  const findings = openOrBacklogged(state);
  const plain = asks.filter((ask) => !findings.some(({ id }) => id === ask.id));
  return [
    // Only a waiting run has put its questions to the user.
    ...(state.phase === 'waiting' && plain.length > 0 ? [{ ...consent('all', plain), isGroup: true }] : []),
    ...plain.map(({ id }) =>
      consent(
        id,
        plain.filter((ask) => ask.id === id),
      ),
    ),
    ...groupChanges(state.phase === 'waiting' ? state.reasons : []).map(({ id, changes }) => ({
      ...consent(
        id,
        changes.flat().flatMap(({ ask }) => ask ?? []),
      ),
      isGroup: true,
      mayFollow: true,
    })),
    ...findings.map((finding) => ({ ...consent(finding.id, [findingAsk(finding)]), needsWords: true })),
    ...(state.spec?.criteria ?? [])
      .filter(({ id }) => (state.plan?.rows[id]?.kind ?? 'manual') === 'manual')
      .map((criterion) => consent(criterion.id, [confirmationAsk(state, { ...criterion, isSealed: true })])),
    // A sandbox can break a test and leave no trace, so this one needs no question first.
    ...(state.owner?.sandbox
      ? [consent('sandbox', [...commandsOf(state), ...state.commands].map(unsandboxedAsk))]
      : []),
    ...setAsideOffers(run),
    ...Object.entries(GUARD_RULES).flatMap(([rule, { isLiftable }]) => (isLiftable ? lift(rule, rule) : [])),
  ];
}

/** Each test that failed at the start, each file of them, and all of them. */
function setAsideOffers(run: Run): Offer[] {
  const { state } = run;
  // A check that the plan names has not been run on the base yet. The gate does that once a test is set aside.
  const failing = commandsOf(state)
    .flatMap((command) =>
      baseCheck(state, command)
        ? baseTests(run, command).flat()
        : (loadTests(run, checksOf(state, command, 'current').at(-1)) ?? []),
    )
    .filter(isFailing);
  // A group leaves out what the agent has fixed since: those tests must go on passing, and they prove the goal.
  const latest = commandsOf(state).flatMap(
    (command) => loadTests(run, checksOf(state, command, 'current').at(-1)) ?? [],
  );
  const fixed = new Set(latest.filter(({ status }) => status === 'passed').map(keyOf));
  const left = failing.filter((test) => !fixed.has(keyOf(test)));
  const byFile = new Map<string, Set<string>>();
  for (const { file, name } of left) if (file) byFile.set(file, (byFile.get(file) ?? new Set()).add(name));
  const setAside = (id: string, chosen: Iterable<string>, isGroup = true): Offer => {
    const names = [...chosen];
    const shown = some(names.map((name) => `"${name}"`));
    const echo = `set aside ${isGroup ? `${count(names.length, 'test')}:` : 'the test'} ${shown}`;
    return { id, echo, event: { type: 'tests_set_aside', names }, isGroup, mayFollow: !ALL_FAILING.includes(id) };
  };
  const namesOf = (tests: typeof failing): Set<string> => new Set(tests.map(({ name }) => name));
  return [
    ...[...namesOf(failing)].map((name) => setAside(name, [name], false)),
    ...[...byFile].flatMap(([file, inFile]) => [
      setAside(`failing ${file}`, inFile),
      // Whoever accepts an edit to a file a second time does not mean its tests.
      ...([...state.consents.values()].some(({ id }) => id === file) ? [] : [setAside(file, inFile)]),
    ]),
    ...(left.length > 0 ? ALL_FAILING.map((id) => setAside(id, namesOf(left))) : []),
  ];
}

function lift(what: string, id: string): Offer {
  return { id, echo: `lifted the guard for ${id}, for this run`, event: { type: 'guard_lifted', lift: what } };
}

export function offerToLift(run: Run, { hostFacts }: Caller, typed: string): Offer | undefined {
  const path = readPath(run.workdir, typed);
  const policy = policyOf(run.workdir, { ...markerOf(run), isRunning: true, lifted: [] }, hostFacts);
  const verdict = judge({ kind: 'write', path, cwd: run.workdir }, policy);
  return verdict.decision === 'deny' && GUARD_RULES[verdict.rule].isLiftable ? lift(path, typed) : undefined;
}

/** Consent in advance. A plain path must exist, now or at the base, so that a misspelt one is not taken for consent. */
export function offerToAllowEdits(run: Run, typed: string): Offer | undefined {
  const path = readPath(run.workdir, typed);
  const id = relative(run.workdir, path);
  if (id === '' || !isWithin(path, run.workdir)) return undefined;
  const isThere = existsSync(path) || listTree(snapshotterOf(run).store, run.state.base, [id]).size > 0;
  // A question mark may well end a sentence.
  const pattern = isThere || !/[*/]|\.\w/.test(id) ? undefined : patternOf(id);
  if (!isThere && !pattern) return undefined;
  const echo = `accepted any edit to ${id}, for this run`;
  return { id, echo, event: { type: 'edits_accepted', place: { id, pattern } }, isGroup: true };
}

function idsOf(asks: Ask[]): string {
  const ids = [...new Set(asks.map(({ id }) => id))];
  return some(ids, ids.length, 10);
}
