// A confirmation that fails is run again with what it left out. What had to go in is what the green rests on.

import { commandsOf } from '../criteria.ts';
import type { Attempt, FileChange, Layer, OracleChange } from '../evidence.ts';
import { some } from '../phrases.ts';
import type { Ask, Reason } from '../reasons.ts';
import { baseCheck, freshCheck, type RecordedCheck, type RunState } from '../state.ts';

/** Edits need consent anyway, so they go in first. The other two are tried apart, so that neither is blamed for nothing. */
const LADDER: Layer[][] = [[], ['unknown'], ['tests'], ['unknown', 'tests']];

/** What the next attempt takes, if there is one to make. */
export function nextLayers(state: RunState, { attempts = [], result, unmet }: RecordedCheck): Layer[] | undefined {
  const edits: Layer[] = changesIn(state, 'edits').length > 0 ? ['edits'] : [];
  // A test that the plan names may have been added to an old file, or be among the edits.
  const lacksNamedTest = unmet?.length && state.audit?.oracle.some(({ layer, isNew }) => layer && !isNew);
  if (attempts.length === 0 || (result === 'pass' && !lacksNamedTest)) return undefined;
  return LADDER.filter((layers) => layers.every((layer) => changesIn(state, layer).length > 0))
    .map((layers) => [...edits, ...layers])
    .find((layers) => !attemptWith(attempts, layers) && mayTry(state, attempts, layers));
}

/** A new file that makes an untouched test pass has tampered with it. */
function mayTry(state: RunState, attempts: Attempt[], layers: Layer[]): boolean {
  if (!layers.includes('tests') || state.settings.mayEditTests) return true;
  const before = attemptWith(attempts, without(layers, 'tests'));
  return untouched(state, before?.unmet).length === 0 || oracleIn(state, 'tests').some(({ isNew }) => !isNew);
}

/** The doubts about a confirmation that passed, apart from those about edits, which need consent in any case. */
export function restingReasons(state: RunState, room: RecordedCheck): Reason[] {
  const [unknown, tests] = [attemptWithout(room, 'unknown'), attemptWithout(room, 'tests')];
  const isConsented = ({ code, ask }: Reason): boolean =>
    state.settings.mayEditTests && (code === 'new_tests_needed' || isTestAt(state, ask));
  return [
    ...(unknown ? unknownReasons(state, room, unknown) : []),
    ...(tests ? addedReasons(state, room, tests).filter((reason) => !isConsented(reason)) : []),
  ];
}

/** Named tests that failed and now pass speak for the file. A step that names none may be what the file configures. */
function unknownReasons(state: RunState, room: RecordedCheck, attempt: Attempt): Reason[] {
  const start = baseCheck(state, room.command);
  const wasNamed = start?.result === 'pass' || Boolean(start?.tests?.failing.length);
  const failedElsewhere = attempt.ranTests && attempt.unmet.length === 0;
  const files = changesIn(state, 'unknown');
  // The files go in together, so the tests may need one of them while another silences a later step.
  const mayHideAnother = files.length > 1 && state.audit?.hasUnknownProgram;
  if (room.tests && wasNamed && !failedElsewhere && !mayHideAnother) return [];
  const paths = files.map(({ path }) => path);
  const detail = `${room.command} passes only with the change to ${some(paths)}, which is neither source code nor a test`;
  return [{ code: 'unknown_file_needed', detail, doubt: 'unknown_file', paths, ask: askOf('unknown-files', files) }];
}

function addedReasons(state: RunState, room: RecordedCheck, attempt: Attempt): Reason[] {
  const added = oracleIn(state, 'tests');
  const unmet = untouched(state, attempt.unmet);
  const start = baseCheck(state, room.command);
  const hasStepGrown = added.some(({ isNew, isStep }) => isStep && !isNew);
  const selectsOnlyNew =
    room.tests && !attempt.ranTests && !start?.tests?.passed && unmet.length === 0 && !hasStepGrown;
  if (selectsOnlyNew || (attempt.unmet.length > 0 && unmet.length === 0)) return [];

  // Lines that were added to an old test, and without which it fails, have changed that test.
  const grown = added.filter(({ isNew, isTest, isStep }) => !isNew && (isStep || (isTest && !attempt.ranTests)));
  const culprits = unmet.length > 0 ? among(added, unmet) : grown;
  if (culprits.length > 0) {
    const isCure = start?.result !== 'pass' && (unmet.length === 0 || untouched(state, attempt.uncured).length > 0);
    return culprits.map(({ path, binding, diff }) => ({
      code: 'oracle_changed',
      detail: `${path}: the original tests pass only with what was added here`,
      lines: diff,
      paths: [path],
      doubt: isCure ? undefined : 'judge_changed',
      ask: { id: path, binding },
    }));
  }
  if (state.audit?.measuresCoverage) return [];
  const paths = added.map(({ path }) => path);
  const detail = `${room.command} passes only with the new tests in ${some(paths)}, though it does not name them`;
  return [{ code: 'new_tests_needed', detail, doubt: 'new_tests', paths, ask: askOf('new-tests', added) }];
}

/** The edits by which a failure from the start may have been cured. No ruling settles those. */
export function findCures(state: RunState): Set<string> {
  const suspect = state.audit?.oracle.filter(({ isFree }) => !isFree) ?? [];
  const cures = commandsOf(state).flatMap((command) => {
    const start = baseCheck(state, command);
    if (start?.result !== 'fail') return [];
    // No confirmation can leave out a mark in the product or an ignored file, so none can clear it.
    const kept = suspect.filter(({ layer }) => !layer);
    const attempts = freshCheck(state, command, 'room')?.attempts ?? [];
    const [first, second] = attempts;
    if (!first || first.hasPassed || !attempts.at(-1)?.taken.includes('edits')) return kept;
    const edits = suspect.filter(({ layer }) => layer);
    if (first.uncured.length === 0 && first.ranTests && start.tests?.failing.length) return kept;
    if (first.uncured.length === 0) return [...kept, ...edits];
    const isEdited = (file: string): boolean => edits.some(({ path }) => path === file);
    const cured = first.uncured.filter((file) => isEdited(file) || !second?.uncured.includes(file));
    return [...kept, ...among(edits, cured)];
  });
  return new Set(cures.map(({ path }) => path));
}

/** The changes to these files. Where one of the files did not change, any change may have acted on it. */
function among(changes: OracleChange[], files: string[]): OracleChange[] {
  const own = changes.filter(({ path }) => files.includes(path));
  return own.length === files.length ? own : changes;
}

/** The files whose tests are the base's own: neither edited with consent, nor new. */
function untouched({ audit }: RunState, files: string[] = []): string[] {
  const touched = audit?.oracle.filter(({ isFree, isNew, layer }) => !isFree || isNew || layer === 'edits');
  const paths = new Set(touched?.map(({ path }) => path));
  return files.filter((file) => !paths.has(file));
}

function isTestAt({ audit }: RunState, ask: Ask | undefined): boolean {
  return audit?.oracle.some(({ path, isTest }) => isTest && path === ask?.id) ?? false;
}

function oracleIn({ audit }: RunState, layer: Layer): OracleChange[] {
  return audit?.oracle.filter((change) => change.layer === layer) ?? [];
}

export function changesIn(state: RunState, layer: Layer): FileChange[] {
  return layer === 'unknown' ? (state.audit?.unknown ?? []) : oracleIn(state, layer);
}

const without = (layers: Layer[], layer: Layer): Layer[] => layers.filter((other) => other !== layer);

function attemptWith(attempts: Attempt[], layers: Layer[]): Attempt | undefined {
  return attempts.find(({ taken }) => taken.join() === layers.join());
}

/** The attempt that had all that the last one has but one layer, if it failed for the lack of it. */
function attemptWithout({ attempts = [] }: RecordedCheck, layer: Layer): Attempt | undefined {
  const taken = attempts.at(-1)?.taken ?? [];
  if (!taken.includes(layer)) return undefined;
  const attempt =
    attemptWith(attempts, without(taken, layer)) ?? attempts.findLast((each) => !each.taken.includes(layer));
  return attempt?.hasPassed ? undefined : attempt;
}

function askOf(group: string, files: FileChange[]): Ask {
  const [only] = files;
  if (only && files.length === 1) return { id: only.path, binding: only.binding };
  return { id: group, binding: files.map(({ binding }) => binding.slice(0, 16)).join('') };
}
