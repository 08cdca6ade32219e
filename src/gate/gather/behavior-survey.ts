// Reads the agent's choice and draft and the project's verifier. It runs none of them.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  DRAFT_FOLDER,
  FULL_AUDIT,
  type Reading,
  runAsk,
  SCENARIO_ID,
  SCENARIO_NOTE,
  type Survey,
  VERIFIER_DIR,
} from '../../core/behavior.ts';
import { requiredCriteria } from '../../core/criteria.ts';
import type { FileChange } from '../../core/evidence.ts';
import { isProse } from '../../evidence/oracle/conventions.ts';
import { surveyIgnored } from '../../evidence/room/ignored.ts';
import { readScenarioClaims, type ScenarioClaims } from '../../features/behavior/claims.ts';
import { rememberConsents } from '../../features/behavior/consents.ts';
import { isChanged, lostExpectations, ownPaths, type Verifiers } from '../../features/behavior/draft.ts';
import { checkVerifier } from '../../features/behavior/listing.ts';
import { listMissing } from '../../features/behavior/needs.ts';
import { type Loaded, loadScenario } from '../../features/behavior/scenario.ts';
import { appPath, entryPath, listScenarios, openVerifier } from '../../features/behavior/verifier-files.ts';
import { InputError } from '../../system/errors.ts';
import { diffTrees, readBlob } from '../../system/git/trees.ts';
import { projectOf } from '../../system/ledger/catalog.ts';
import { digest } from '../../system/ledger/digest.ts';
import { notesFolder, outputDir } from '../../system/ledger/places.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import type { Caller } from '../caller.ts';
import { environmentOf } from '../environment.ts';
import { readNote } from '../notes.ts';
import type { Run } from '../run.ts';
import { browserFor, codeOf, conditionsOf, contentOf, runnablesOf } from './behavior-conditions.ts';

type Wanted = Map<string, Reading['baseline']>;

export function openVerifiers(run: Run): Verifiers {
  const draftDir = `${notesFolder(run)}/${DRAFT_FOLDER}`;
  return { installed: openVerifier(run.workdir), drafted: openVerifier(run.workdir, draftDir) };
}

export function surveyVerifier(run: Run, caller: Caller): Survey {
  const { drives } = run.state.behavior;
  const blank: Survey = {
    foreign: foreignChanges(run),
    intact: drives
      .filter(({ folder, evidence }) => evidence.every((file) => existsSync(join(outputDir(run), folder, file))))
      .map(({ folder }) => folder),
    problems: [],
    chosen: [],
    isChosenByUser: false,
    readings: [],
    retirements: [],
    claims: '',
  };
  if (!requiredCriteria(run.state).some(({ scenario }) => scenario !== undefined)) return blank;
  const consents = [...run.state.consents.values()].filter(({ id }) => id === runAsk('').id);
  const accepted = rememberConsents(
    projectOf(run),
    consents.map(({ binding }) => binding),
  );
  try {
    return { ...blank, hasIgnoredChanged: hasIgnoredChanged(run), ...readVerifier(run, caller, accepted) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...blank, problems: [error.message] };
  }
}

function hasIgnoredChanged(run: Run): boolean {
  return surveyIgnored(snapshotterOf(run)).files.some(
    ({ path, type, ctimeMs }) => type !== 'folder' && ctimeMs > run.state.startedAt && !isProse(path),
  );
}

function foreignChanges(run: Run): FileChange[] {
  const { base, tree, behavior } = run.state;
  const { store } = snapshotterOf(run);
  const changes = diffTrees(store, base, tree).filter(({ path }) => `${path}/`.startsWith(`${VERIFIER_DIR}/`));
  const now = new Map(changes.map(({ path, after }) => [path, after ? digest(readBlob(store, after.oid)) : '']));
  // A file that the gate wrote may have been put back as it was at the base.
  for (const path of behavior.installed.keys()) now.set(path, contentOf(join(run.workdir, path)));
  return [...now]
    .filter(([path, content]) => behavior.installed.get(path) !== content)
    .map(([path, content]) => ({ path, detail: content ? 'was written' : 'was removed', binding: content }));
}

function readVerifier(run: Run, caller: Caller, accepted: Set<string>): Partial<Survey> {
  const note = readNote(run, SCENARIO_NOTE) ?? '';
  const verifiers = openVerifiers(run);
  const { drafted } = verifiers;
  const claims = readScenarioClaims(verifiers, `${notesFolder(run)}/${SCENARIO_NOTE}`, note);
  const { wanted, chosen, isAudit } = choose(run, verifiers, claims);
  const code = codeOf(run, run.state.tree);
  const ids = [...wanted.keys()].filter((id) => SCENARIO_ID.test(id));
  const loads = new Map(ids.map((id) => [id, loadScenario(drafted, id)]));
  const readings = [...loads].map(([id, loaded]): Reading => {
    const { scenario, gaps, problems } = loaded;
    const reading = { id, baseline: wanted.get(id), draft: draftOf(verifiers, loaded), gaps, problems };
    if (!scenario) return reading;
    const runnables = runnablesOf(run, drafted, scenario);
    const ready = {
      behavior: scenario.entry.behavior,
      proves: scenario.entry.proves,
      conditions: conditionsOf(run, caller, drafted, scenario, code),
      unaccepted: runnables.filter(({ binding }) => !accepted.has(binding)),
      binding: runnables.find(({ place }) => place.endsWith(`/${entryPath(id)}`))?.binding ?? '',
      lostExpectations: lostExpectations(verifiers, scenario),
      missing: listMissing(run.workdir, scenario, browserFor(run, caller, scenario), environmentOf(run)),
    };
    return { ...reading, ready };
  });

  const drafts = [...drafted.files].filter(([, file]) => file.isDraft);
  const own = new Set([...loads.values()].flatMap((loaded) => pathsOf(verifiers, loaded)));
  const isComplete = readings.length > 0 && readings.every(({ ready }) => ready);
  const strays = drafts.filter(([path]) => isComplete && !own.has(path) && isChanged(verifiers, path));
  const plain = (text = ''): string =>
    text
      .toLowerCase()
      .replace(/[\s.]+/g, ' ')
      .trim();
  const names = readings.filter(({ id }) => chosen.includes(id)).flatMap(({ id, ready }) => [id, ready?.behavior]);
  return {
    chosen,
    isChosenByUser: isAudit || names.some((name) => plain(name) === plain(run.state.goal)),
    readings,
    retirements: claims.retirements,
    claims: note || drafts.length > 0 ? digest([note, ...drafts.map(([, file]) => digest(file.read()))].join()) : '',
    problems: [
      ...claims.problems,
      ...(isAudit ? checkVerifier(drafted) : []),
      ...[...wanted.keys()].filter((id) => !loads.has(id)).map((id) => `"${id}" is not APP/FEATURE or journeys/NAME`),
      ...claims.retirements.filter(({ id }) => wanted.has(id)).map(({ id }) => `${id} is to be proved, not retired`),
      ...strays.map(([, { place }]) => `${place}:1: no scenario of this run uses this file; take it out of the draft`),
    ],
  };
}

/** A goal that is an id, or the word for a full audit, leaves the agent nothing to choose. */
function choose({ state }: Run, { drafted }: Verifiers, claims: ScenarioClaims) {
  const goal = state.goal.trim().toLowerCase();
  const isAudit = Boolean(state.isScenario) && goal === FULL_AUDIT;
  const staying = listScenarios(drafted).filter((id) => !claims.retirements.some((each) => each.id === id));
  const single = SCENARIO_ID.test(goal) ? goal : claims.chosen;
  const chosen = isAudit ? staying : state.isScenario && single ? [single] : [];
  const wanted: Wanted = new Map(chosen.map((id) => [id, claims.isBug && !isAudit ? {} : undefined]));
  for (const { scenario, baseline } of requiredCriteria(state))
    if (scenario) wanted.set(scenario, wanted.get(scenario) ?? baseline);
  return { wanted, chosen, isAudit };
}

function pathsOf({ drafted }: Verifiers, { scenario, paths }: Loaded): string[] {
  return scenario ? ownPaths(drafted, scenario) : paths;
}

function draftOf(verifiers: Verifiers, loaded: Loaded): Reading['draft'] {
  const drafts = pathsOf(verifiers, loaded).filter((path) => verifiers.drafted.files.get(path)?.isDraft);
  if (drafts.length === 0) return undefined;
  const isNewApp = (path: string): boolean =>
    path === appPath(path.split('/')[0] ?? '') && !verifiers.installed.files.has(path);
  if (drafts.some(isNewApp)) return 'created';
  return drafts.some((path) => isChanged(verifiers, path)) ? 'updated' : 'unchanged';
}
