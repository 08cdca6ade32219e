// Does what the rule on behaviour asks for: a survey, one drive, or the installing of proved drafts.

import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  type BehaviorEvent,
  type BehaviorNeed,
  type Conditions,
  type Drive,
  type Outcome,
  VERIFIER_DIR,
} from '../../core/behavior.ts';
import { some } from '../../core/phrases.ts';
import { type Room, RoomError } from '../../evidence/room/types.ts';
import { ownPaths, planWrites, type Verifiers } from '../../features/behavior/draft.ts';
import { driveScenario } from '../../features/behavior/drive.ts';
import { loadScenario, type Scenario } from '../../features/behavior/scenario.ts';
import { entryPath } from '../../features/behavior/verifier-files.ts';
import { awayFromCheckout } from '../../features/worktree/relocate.ts';
import { InputError } from '../../system/errors.ts';
import { overlayTree } from '../../system/git/trees.ts';
import { digest } from '../../system/ledger/digest.ts';
import { outputDir } from '../../system/ledger/places.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import type { Caller } from '../caller.ts';
import { environmentOf } from '../environment.ts';
import type { Run } from '../run.ts';
import { observe } from '../workspace.ts';
import { withoutStrays } from './audit-oracle.ts';
import { browserFor, conditionsOf, driversFile, harnessOf } from './behavior-conditions.ts';
import { openVerifiers, surveyVerifier } from './behavior-survey.ts';
import { rebuildIn, withRoomOf } from './clean-room.ts';
import { watchWrites } from './drive-writes.ts';

const MAX_WRITES = 50;

export async function gatherBehavior(run: Run, caller: Caller, need: BehaviorNeed): Promise<BehaviorEvent> {
  const { look: round } = run.state;
  if (need.job === 'survey') return { type: 'behavior_surveyed', round, survey: surveyVerifier(run, caller) };
  if (need.job === 'drive') return drive(run, caller, need.id, need.on);
  const files = install(run, caller, need.ids, need.retired);
  return { type: 'behavior_installed', round, ids: need.ids, retired: need.retired, files, after: await observe(run) };
}

/** The bytes that are run and installed are the very ones that were surveyed, and so accepted. */
function reload(run: Run, caller: Caller, { drafted }: Verifiers, id: string): [Scenario, Conditions] {
  const surveyed = run.state.behavior.survey?.readings.find((reading) => reading.id === id)?.ready?.conditions;
  const { scenario } = loadScenario(drafted, id);
  if (scenario && surveyed?.scenario === conditionsOf(run, caller, drafted, scenario, '').scenario)
    return [scenario, surveyed];
  throw new InputError(`the files of ${id} changed while the gate was at work`);
}

async function drive(run: Run, caller: Caller, id: string, on: Drive['on']): Promise<BehaviorEvent> {
  const verifiers = openVerifiers(run);
  const [scenario, conditions] = reload(run, caller, verifiers, id);
  const folder = `${id.replace('/', '-')}-${on === 'work' ? '' : `${on}-`}${randomUUID().slice(0, 6)}`;
  const inherited = environmentOf(run);
  const driveFrom = (place: { root: string; env?: Record<string, string> }): Promise<Outcome> =>
    driveScenario({
      root: place.root,
      inherited,
      env: awayFromCheckout(run, '', place, inherited).env,
      verifier: verifiers.drafted,
      scenario,
      evidenceDir: join(outputDir(run), folder),
      drivers: driversFile(),
      browser: browserFor(run, caller, scenario),
    });
  const findWrites = on === 'work' ? watchWrites(run) : undefined;
  const outcome = await (on === 'work' ? driveFrom({ root: run.workdir }) : inCleanRoom(run, on, scenario, driveFrom));
  const after = await observe(run);
  const wrote = findWrites?.(after.tree) ?? [];
  if (outcome.result === 'proved' && wrote.length > 0)
    Object.assign(outcome, { result: 'unclean', detail: `it wrote ${some(wrote)} in the project` });
  return {
    type: 'behavior_driven',
    round: run.state.look,
    drive: { ...outcome, scenario: id, on, conditions, folder, isSandboxed: false, wrote: wrote.slice(0, MAX_WRITES) },
    after,
  };
}

function inCleanRoom(
  run: Run,
  on: Drive['on'],
  scenario: Scenario,
  use: (room: Room) => Promise<Outcome>,
): Promise<Outcome> {
  const { base, audit } = run.state;
  const isBase = on === 'base';
  const tree = isBase
    ? overlayTree(snapshotterOf(run).store, base, harnessOf(run, scenario))
    : withoutStrays(run, audit?.oracle ?? []);
  const buildAndUse = async (room: Room): Promise<Outcome> => {
    await rebuildIn(room, run, false);
    return use(room);
  };
  return withRoomOf(run, tree, buildAndUse, { alsoIgnored: isBase ? [] : (audit?.ignored ?? []) }).catch((error) => {
    // As an error of the gate this would come back at every resume. As a result, the user can accept it.
    if (!(error instanceof RoomError)) throw error;
    return { result: 'unhealthy', detail: error.message, lines: [], evidence: [] };
  });
}

function install(run: Run, caller: Caller, ids: string[], retired: string[]): Record<string, string> {
  const verifiers = openVerifiers(run);
  const scenarios = ids.map((id) => reload(run, caller, verifiers, id)[0]);
  const drafts = scenarios
    .flatMap((scenario) => ownPaths(verifiers.drafted, scenario))
    .flatMap((path) => verifiers.drafted.files.get(path) ?? [])
    .filter(({ isDraft }) => isDraft);
  const files: Record<string, string> = {};
  for (const [path, content] of planWrites(verifiers, scenarios, retired.map(entryPath))) {
    const file = insideProject(run, join(VERIFIER_DIR, path));
    mkdirSync(dirname(file), { recursive: true });
    if (content) writeFileSync(file, content, { mode: path.includes('/scripts/') ? 0o755 : 0o644 });
    else rmSync(file);
    files[`${VERIFIER_DIR}/${path}`] = content ? digest(content) : '';
  }
  for (const { place } of drafts) rmSync(join(run.workdir, place), { force: true });
  return files;
}

/** Hooks run outside the agent's sandbox, so a link must not lead a write out of the project. */
function insideProject({ workdir }: Run, path: string): string {
  let existing = join(workdir, path);
  while (!existsSync(existing)) existing = dirname(existing);
  if (`${realpathSync(existing)}/`.startsWith(`${realpathSync(workdir)}/`)) return join(workdir, path);
  throw new InputError(`${path} leads out of the project through a link, so the draft cannot be installed`);
}
