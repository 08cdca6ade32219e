// Gathers one shard's evidence. Every check runs in a clean room, since the checkout may hold more than HEAD.
import { join } from 'node:path';
import { sealedChanges } from '../../core/criteria.ts';
import type { Audit, CheckRun } from '../../core/evidence.ts';
import { InputError } from '../../system/errors.ts';
import { findRepository } from '../../system/git/repository.ts';
import { diffTrees } from '../../system/git/trees.ts';
import { digest } from '../../system/ledger/digest.ts';
import { readIfPresent } from '../../system/ledger/files.ts';
import { outputDir } from '../../system/ledger/places.ts';
import { isWithin } from '../../system/text/paths.ts';
import { auditTree } from '../gather/audit.ts';
import { runBaseline } from '../gather/baseline.ts';
import { calibrate, confirmInRoom, inRoom } from '../gather/clean-room.ts';
import { loadTests } from '../gather/test-lists.ts';
import type { Run } from '../run.ts';
import { snapshotterOf } from '../workspace.ts';
import { type Evidence, inTemporaryPlace, type Job, type Place, runOf, type Shard, type Slot } from './job.ts';
import { planReasons } from './judge.ts';
import { prepareJob, type Request, settleInventory } from './prepare.ts';
import { dealCommands, isEmptyPart } from './shards.ts';

const INSTALLED = /^(?:.*?\/)??(?:(?:node_modules|site-packages)(?:\/(?:@[^/]+\/)?[^/]+)?|\.venv)(?=\/|$)/i;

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
    const evidence: Evidence = { observations: [] };
    const isPlanSound = planReasons(runOf(place, job).state).length === 0;
    const isGreen = isPlanSound && (await gather({ place, job, evidence, slot, carry: request.carry, listen }));
    return { ...slot, job, notes, ...evidence, isRed: !isGreen };
  });
}

interface Work {
  place: Place;
  job: Job;
  evidence: Evidence;
  slot: Slot;
  carry: string[];
  listen: Listener;
}

/** Adds to the evidence, and tells whether this shard's checks pass on HEAD. */
async function gather({ place, job, evidence, slot, carry, listen }: Work): Promise<boolean> {
  const now = (): Run => runOf(place, job, evidence);
  const parts = dealCommands(now().state, slot);
  const keep = (check: CheckRun): number => evidence.observations.push({ check, tests: loadTests(place, check) });
  const perform = async (command: string, how: typeof calibrate, purpose: CheckRun['purpose']): Promise<CheckRun> => {
    process.env.DONEGATE_SHARD_INDEX = String(parts.get(command)?.index);
    process.env.DONEGATE_SHARD_TOTAL = String(parts.get(command)?.total);
    const check = await how(now(), command);
    const output = check.output && readIfPresent(join(outputDir(place), check.output));
    listen({ ...check, purpose }, output?.toString() ?? '');
    keep(check);
    return check;
  };

  // The base runs in a room, so it is its own calibration.
  for (const command of parts.keys())
    keep({ ...(await perform(command, calibrate, 'base')), purpose: 'base', tree: job.start.base });
  settleInventory(place, job, carry);

  // Unless HEAD adds tests, the room with the base's tests is HEAD itself, and one run does for both.
  evidence.audit = auditCommit(now());
  const isOneRun = evidence.audit.roomTree === job.tree;
  let isGreen = true;
  for (const [command, { total }] of parts) {
    const check = await perform(command, isOneRun ? confirmInRoom : checkHead, 'current');
    if (isOneRun) keep({ ...check, purpose: 'current', tree: job.tree, input: job.tree, inputAfter: job.tree });
    isGreen &&= check.result === 'pass' || (total > 1 && isEmptyPart(check));
  }
  if (!isGreen) return false;

  for (const command of parts.keys()) {
    if (sealedChanges(now().state).some((change) => change.command === command))
      await perform(command, runBaseline, 'baseline');
    if (!isOneRun) await perform(command, confirmInRoom, 'room');
  }
  evidence.audit = auditCommit(now());
  return true;
}

async function checkHead(run: Run, command: string): Promise<CheckRun> {
  const { tree } = run.state;
  const { evidence } = await inRoom(run, 'current', command, tree);
  return { ...evidence, tree, input: tree, inputAfter: tree };
}

/** A snapshot leaves installed packages out, but a commit can hold them, and they shadow the real ones. */
function auditCommit(run: Run): Audit {
  const audit = auditTree(run);
  const committed = new Map<string, string>();
  for (const { path, after } of diffTrees(snapshotterOf(run).store, run.state.base, run.state.tree)) {
    const folder = INSTALLED.exec(path)?.[0];
    if (folder) committed.set(folder, digest(`${committed.get(folder)} ${path} ${after?.mode} ${after?.oid}`));
  }
  const detail = 'the commit changes an installed dependency';
  return {
    ...audit,
    oracle: audit.oracle.filter(({ path }) => !INSTALLED.test(path)),
    dependencies: [...audit.dependencies, ...[...committed].map(([path, binding]) => ({ path, binding, detail }))],
  };
}
