// The gate's loop for one shard. Every check runs in a clean room, since the checkout may hold more than HEAD.

import { join } from 'node:path';
import { decide } from '../../core/decide.ts';
import { type Audit, type CheckRun, EXPERIMENTS, type Setup } from '../../core/evidence.ts';
import { recheckProfile } from '../../core/profiles.ts';
import type { GateEvent } from '../../core/records.ts';
import type { CheckNeed, Need } from '../../core/rule.ts';
import { freshCheck } from '../../core/state.ts';
import { viewTree } from '../../evidence/oracle/tree-view.ts';
import { InputError } from '../../system/errors.ts';
import { findRepository } from '../../system/git/repository.ts';
import { diffTrees } from '../../system/git/trees.ts';
import { digest } from '../../system/ledger/digest.ts';
import { readIfPresent } from '../../system/ledger/files.ts';
import { outputDir } from '../../system/ledger/places.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import { isWithin } from '../../system/text/paths.ts';
import { findInstalledFolder, fromAll } from '../../toolchains/lookup.ts';
import { auditTree } from '../gather/audit.ts';
import { readConfirmation } from '../gather/confirmation.ts';
import { runExperiment } from '../gather/experiments.ts';
import { gatherAll } from '../gather/gather.ts';
import { loadTests } from '../gather/test-lists.ts';
import type { Run } from '../run.ts';
import { checked, inTemporaryPlace, runOf, type Shard, type Slot } from './job.ts';
import { prepareJob, type Request } from './prepare.ts';
import { dealCommands, shareOf } from './shards.ts';

/** What a run does in the working directory is an experiment here too. */
const SETUPS: Partial<Record<Need['need'], Setup>> = {
  ...EXPERIMENTS,
  base: EXPERIMENTS.calibration,
  current: { product: 'new', oracle: 'new' },
};

/** Told of each check as it ends, with its output. */
export type Listener = (check: CheckRun, output: string) => void;

export function observeShard(
  cwd: string,
  request: Request,
  slot: Slot,
  listen: Listener,
): Promise<Shard & { isRed: boolean }> {
  return inTemporaryPlace(findRepository(cwd).workdir, async (place) => {
    if (isWithin(place.dir, place.workdir))
      throw new InputError('The temporary folder lies inside this repository. Set TMPDIR to a folder outside it.');
    const { job, notes } = await prepareJob(place, request);
    const start = runOf(place, job);
    const parts = dealCommands(start.state, slot);
    const records: GateEvent[] = [];

    const check = async (run: Run, need: CheckNeed, setup: Setup): Promise<CheckRun> => {
      process.env.DONEGATE_SHARD_INDEX = String(parts.get(need.command)?.index);
      process.env.DONEGATE_SHARD_TOTAL = String(parts.get(need.command)?.total);
      const result = await runExperiment(run, need, setup);
      listen(result, (result.output && readIfPresent(join(outputDir(place), result.output))?.toString()) ?? '');
      return result;
    };
    const answer = async (run: Run, need: Need): Promise<Run> => {
      const setup = SETUPS[need.need];
      if (need.need === 'audit') records.push({ type: 'audited', round: 1, audit: auditCommit(run) });
      else if (!setup || !('command' in need)) throw new Error(`recheck cannot gather "${need.need}"`);
      else records.push(...recordsOf(run, knownRoom(run, need) ?? (await check(run, need, setup))));
      return runOf(place, job, records);
    };

    // Nothing runs unless the whole plan is sound, in this shard or in another.
    const profile = recheckProfile([]);
    const isSound = decide(start.state, profile).step === 'gather';
    const end = isSound ? await gatherAll(start, (state) => decide(shareOf(state, parts), profile), answer) : start;
    const testLists = Object.fromEntries(
      end.state.checks.flatMap((each) => (each.tests ? [[each.tests.list, loadTests(place, each)]] : [])),
    );
    // The rules ask for the audit once the checks pass.
    return { ...slot, job, notes, records, testLists, isRed: !end.state.audit };
  });
}

/** The base ran in a room, so it is its own calibration. */
function recordsOf({ state }: Run, check: CheckRun): GateEvent[] {
  if (check.purpose === 'base')
    return [checked({ ...check, purpose: 'calibration' }), checked({ ...check, tree: state.base })];
  return [checked(check.purpose === 'current' ? { ...check, tree: state.tree } : check)];
}

/** Unless HEAD adds tests, the room with the base's tests is HEAD itself, and one run does for both. */
function knownRoom(run: Run, { need, command }: CheckNeed): CheckRun | undefined {
  const { audit, tree } = run.state;
  const head = freshCheck(run.state, command, 'current');
  if (need !== 'room' || audit?.roomTree !== tree || !head) return undefined;
  const { roomInput: input } = audit;
  const check: CheckRun = { ...head, purpose: 'room', input, inputAfter: input, isRetry: undefined };
  return { ...check, ...readConfirmation(run, check) };
}

/**
 * A snapshot leaves installed packages out, but a commit can hold them, and they shadow the real ones. It can also
 * change them through the install, which ran before anything was noted.
 */
function auditCommit(run: Run): Audit {
  const audit = auditTree(run);
  const { store } = snapshotterOf(run);
  const changes = diffTrees(store, run.state.base, run.state.tree);
  const [before, after] = [viewTree(store, run.state.base), viewTree(store, run.state.tree)];
  const paths = changes.map(({ path }) => path).filter((path) => !findInstalledFolder(path));
  const hooks = fromAll('findInstallHooks')
    .flatMap((find) => find(paths, before.text, after.text))
    .map((path) => ({
      path,
      binding: digest(after.text(path) ?? ''),
      detail: 'the commit changes what runs during an install',
    }));
  const committed = new Map<string, string>();
  for (const { path, after } of changes) {
    const folder = findInstalledFolder(path);
    if (folder) committed.set(folder, digest(`${committed.get(folder)} ${path} ${after?.mode} ${after?.oid}`));
  }
  const detail = 'the commit changes an installed dependency';
  return {
    ...audit,
    oracle: audit.oracle.filter(({ path }) => !findInstalledFolder(path)),
    dependencies: [
      ...audit.dependencies,
      ...hooks,
      ...[...committed].map(([path, binding]) => ({ path, binding, detail })),
    ],
  };
}
