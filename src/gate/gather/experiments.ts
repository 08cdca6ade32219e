// The clean room's one operation: run this check on that product with that oracle. Rules decide what to run next.

import type { CheckRun, Purpose, Setup } from '../../core/evidence.ts';
import { freshTrial } from '../../core/proof.ts';
import type { CheckNeed } from '../../core/rule.ts';
import { freshCheck } from '../../core/state.ts';
import { diffTrees, isStandIn, overlayTree } from '../../system/git/trees.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import type { Run } from '../run.ts';
import { withoutStrays } from './audit-oracle.ts';
import { inRoom } from './clean-room.ts';
import { readCalibration, readConfirmation, withLayers } from './confirmation.ts';
import { readNewTests, readTwin } from './twin.ts';
import { baseWithNewTests, changesOf, filesToLeaveOut, narrowed, withBrokenSources } from './twin-trees.ts';

/** What else is noted of a check, by why it ran. Each needs stored lists of tests, which rules cannot read. */
const READINGS: Partial<Record<Purpose, (run: Run, check: CheckRun) => Partial<CheckRun>>> = {
  calibration: readCalibration,
  baseline: readTwin,
  'new-tests': readNewTests,
  room: readConfirmation,
};

export async function runExperiment(run: Run, { need, command, retry }: CheckNeed, first: Setup): Promise<CheckRun> {
  const setup = retry ?? inStep(run, need, command, first);
  const { tree: whole, input } = contentsOf(run, command, setup);
  const tree = setup.isBroken
    ? withBrokenSources(run, whole)
    : setup.isNarrowed
      ? narrowed(run, command, whole)
      : whole;
  const known = need === 'new-tests' ? passedOn(run, command, tree) : undefined;
  const evidence = known
    ? { ...known, purpose: need, durationMs: 0, failedBefore: undefined, lost: undefined, tree: undefined }
    : (await inRoom(run, need, command, tree, setup.isRebuilt ?? false)).evidence;
  const check = { ...evidence, setup, isRetry: retry && true, input, inputAfter: input };
  return { ...check, ...READINGS[need]?.(run, check) };
}

/** An experiment that must fail is set up like the one that passed before it, so that one thing differs. */
function inStep(run: Run, purpose: Purpose, command: string, setup: Setup): Setup {
  const room = freshCheck(run.state, command, 'room')?.setup;
  if (purpose === 'canary') return { ...setup, ...room, isBroken: true };
  if (purpose === 'new-tests')
    return { ...setup, isRebuilt: room?.isRebuilt, isNarrowed: filesToLeaveOut(run, command).length > 0 };
  const isPlanned = changesOf(run, command).length > 0;
  return purpose === 'baseline' && !isPlanned
    ? { ...freshTrial(run.state, command, 'new-tests')?.setup, ...setup }
    : setup;
}

/** A pass in a room that held just this tree. */
function passedOn(run: Run, command: string, tree: string): CheckRun | undefined {
  const found = [freshCheck(run.state, command, 'room'), freshCheck(run.state, command, 'current')].find(
    (check) => check?.result === 'pass' && check.setup && contentsOf(run, command, check.setup).tree === tree,
  );
  if (!found) return undefined;
  const { seq: _seq, pass: _pass, look: _look, codeVersion: _version, isAttempt: _isAttempt, ...check } = found;
  return check;
}

/** The tree to check out, and a name for all that the room is given. */
function contentsOf(run: Run, command: string, { product, oracle, taken }: Setup): { tree: string; input: string } {
  const { base, tree, input, audit } = run.state;
  if (product === 'base')
    return oracle === 'base' ? { tree: baseAsItCanBeHad(run), input: base } : baseWithNewTests(run, command);
  if (audit)
    return {
      tree: oracle === 'base' ? withLayers(run, audit, taken) : withoutStrays(run, audit.oracle),
      input: audit.roomInput,
    };
  if (oracle === 'base') throw new Error('only an audit can tell the oracle from the product');
  return { tree, input };
}

/** The earlier content of a large file is not kept. The calibration takes it as it is now. */
function baseAsItCanBeHad(run: Run): string {
  const { base, tree } = run.state;
  const { store } = snapshotterOf(run);
  const lost = diffTrees(store, base, tree).filter(({ before }) => isStandIn(store, before));
  return overlayTree(store, base, new Map(lost.map(({ path, after }) => [path, after])));
}
