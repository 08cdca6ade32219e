// Runs checks in a scratch checkout: once on the base, to see that the room works, and then on the current product.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from 'shell-quote';
import type { CheckRun, Purpose } from '../../core/evidence.ts';
import { describeResult, quoted, some } from '../../core/phrases.ts';
import { checksOf, freshCheck } from '../../core/state.ts';
import { isTestFile } from '../../evidence/oracle/conventions.ts';
import { withRoom } from '../../evidence/room/room.ts';
import { type Room, RoomError, type RoomOptions } from '../../evidence/room/types.ts';
import { diffTrees, isStandIn, overlayTree, readTreeFile } from '../../system/git/trees.ts';
import { makePrivateDir, readIfPresent } from '../../system/ledger/files.ts';
import { withLock } from '../../system/ledger/lock.ts';
import { hiddenDir, type RunRef, roomDirOf } from '../../system/ledger/places.ts';
import { isFailing, keyOf, type TestResult } from '../../toolchains/test-result.ts';
import type { Run } from '../run.ts';
import { inventoryDir, snapshotterOf } from '../workspace.ts';
import { withoutStrays } from './audit-oracle.ts';
import { type Execution, execute } from './execute.ts';
import { baseTests, groupByFile, type LostTest, loadTests, lostSinceBase } from './test-lists.ts';

const ROOM_LOCK_MS = 15_000;
const HOLDOUT_NOT_RUN =
  'it runs none of the hold-out tests; lay them out in the hold-out folder as they would lie in the project';

export function holdoutDir(run: RunRef): string {
  return join(hiddenDir(run), 'holdout');
}

export async function calibrate(run: Run, command: string): Promise<CheckRun> {
  const { base } = run.state;
  const { evidence, tests } = await inRoom(run, 'calibration', command, baseAsItCanBeHad(run));
  const check = { ...evidence, input: base, inputAfter: base };
  return { ...check, mismatch: mismatchOf(run, check, tests) };
}

/** The earlier content of a large file is not kept. Should the present one cure the check, that is a mismatch. */
function baseAsItCanBeHad(run: Run): string {
  const { base, tree } = run.state;
  const { store } = snapshotterOf(run);
  const lost = diffTrees(store, base, tree).filter(({ before }) => isStandIn(store, before));
  return overlayTree(store, base, new Map(lost.map(({ path, after }) => [path, after])));
}

export async function confirmInRoom(run: Run, command: string): Promise<CheckRun> {
  const { audit } = run.state;
  if (!audit) throw new Error('the clean room needs an audit');
  let execution = await inRoom(run, 'room', command, audit.roomTree);
  const withNewTests = lacksOnlyNewTests(run, command, execution) ? withoutStrays(run, audit.oracle) : audit.roomTree;
  if (withNewTests !== audit.roomTree) execution = after([execution], await inRoom(run, 'room', command, withNewTests));

  const { evidence, tests } = execution;
  const check = { ...evidence, input: audit.roomInput, inputAfter: audit.roomInput };
  if (check.result !== 'pass') return check;
  const problem = whyNoProof(run, command, tests);
  if (problem) return { ...check, result: 'error', problem };
  return {
    ...check,
    lost: groupByFile(tests ? [...lostSinceBase(run, command, tests), ...skippedByProduct(run, command, tests)] : []),
  };
}

/** A run has one room at a time. It holds `tree`, the base's ignored files and the present packages, unless `options` say otherwise. */
export function withRoomOf<T>(
  run: RunRef,
  tree: string,
  use: (room: Room) => Promise<T>,
  options?: Partial<RoomOptions>,
): Promise<T> {
  makePrivateDir(hiddenDir(run));
  const roomDir = roomDirOf(run);
  const plain = {
    snapshotter: snapshotterOf(run),
    dir: inventoryDir(run),
    roomDir,
    tree,
    packages: 'current' as const,
    alsoIgnored: [],
  };
  return withLock(roomDir, () => withRoom({ ...plain, ...options }, use), ROOM_LOCK_MS);
}

export async function inRoom(run: Run, purpose: Purpose, command: string, tree: string): Promise<Execution> {
  const { audit, checkDir, settings } = run.state;
  const isFinal = purpose === 'room';
  const isHidden = isFinal && settings.holdout !== undefined;
  try {
    return await withRoomOf(run, tree, (room) => executeIn(room, run, purpose, command, isHidden), {
      overlayDir: isHidden ? holdoutDir(run) : undefined,
      overlayAt: checkDir,
      packages: purpose === 'calibration' ? 'base' : 'current',
      alsoIgnored: isFinal ? (audit?.ignored ?? []) : [],
    });
  } catch (error) {
    if (!(error instanceof RoomError)) throw error;
    return {
      evidence: {
        purpose,
        command,
        result: 'error',
        problem: error.message,
        durationMs: 0,
        isSandboxed: false,
        excerpt: [],
        signature: '',
      },
    };
  }
}

async function executeIn(
  room: Room,
  run: Run,
  purpose: Purpose,
  command: string,
  isHidden: boolean,
): Promise<Execution> {
  const { root, env, pythonSetup, rebuild } = room;
  const start = (commandLine: string): Promise<Execution> =>
    execute(run, purpose, command, { root, env, pythonSetup, isHidden, commandLine });
  let execution = await start(room.relocate(command));
  if (rebuild && execution.evidence.result !== 'pass') {
    const build = await start(`cd ${quote([root])} && ${rebuild}`);
    execution = after([execution, build], await start(room.relocate(command)));
  }
  const { evidence } = execution;
  return evidence.result === 'pass' && room.isOverlayUnread()
    ? { ...execution, evidence: { ...evidence, result: 'error', problem: HOLDOUT_NOT_RUN } }
    : execution;
}

/** The last attempt counts, and takes the time of them all. */
function after(earlier: Execution[], last: Execution): Execution {
  const durationMs = [...earlier, last].reduce((sum, { evidence }) => sum + evidence.durationMs, 0);
  return { ...last, evidence: { ...last.evidence, durationMs } };
}

function mismatchOf(run: Run, check: CheckRun, tests: TestResult[] = []): string | undefined {
  const base = checksOf(run.state, check.command, 'base').at(-1);
  if (!base || base.result === 'error') return undefined;
  if (base.result !== check.result) {
    return `the original code gives "${describeResult(check)}" there, but gave "${describeResult(base)}" at the start`;
  }
  const failsNow = new Map(tests.map((test) => [keyOf(test), isFailing(test)]));
  const cured =
    loadTests(run, base)?.filter(
      (test) => isFailing(test) && !test.isWholeFile && failsNow.get(keyOf(test)) === false,
    ) ?? [];
  if (cured.length === 0) return undefined;
  return `on the original code ${some(quoted(cured.map(({ name }) => name)))} failed at the start, but not there`;
}

/**
 * A coverage threshold needs the new tests, a filter may select only them, and an edited test may need a new helper.
 * They may go in once every untouched test that the check selects has passed without them.
 */
function lacksOnlyNewTests(run: Run, command: string, { evidence, tests }: Execution): boolean {
  if (evidence.result === 'pass') return false;
  if (!tests)
    return baseTests(run, command).length === 0 && freshCheck(run.state, command, 'current')?.tests !== undefined;
  const edited = new Set(run.state.audit?.oracle.filter(({ isFree }) => !isFree).map(({ path }) => path));
  const unmet = [...tests.filter(isFailing), ...lostSinceBase(run, command, tests).map(({ test }) => test)];
  return unmet.every(({ file }) => edited.has(file));
}

function whyNoProof(run: Run, command: string, tests: TestResult[] | undefined): string | undefined {
  const inPlace = loadTests(run, freshCheck(run.state, command, 'current'));
  if (!tests) return inPlace && baseTests(run, command).length > 0 ? 'it names no tests there' : undefined;
  if (run.state.settings.holdout === undefined) return undefined;
  const newFiles = readdirSync(holdoutDir(run), { recursive: true, encoding: 'utf8' }).filter(
    (path) => isTestFile(path) && /\.\w+$/.test(path) && !existsSync(join(run.workdir, run.state.checkDir, path)),
  );
  const visible = new Set(inPlace?.map(keyOf));
  if (newFiles.length === 0 || tests.some((test) => !visible.has(keyOf(test)))) return undefined;
  return HOLDOUT_NOT_RUN;
}

/** Python code under test can raise a skip. For a test that the base never reached, only its file can tell. */
function skippedByProduct(run: Run, command: string, tests: TestResult[]): LostTest[] {
  const known = new Set(baseTests(run, command).flat().map(keyOf));
  const { store } = snapshotterOf(run);
  return tests
    .filter((test) => test.status === 'skipped' && test.file.endsWith('.py') && !known.has(keyOf(test)))
    .filter(({ file }) => {
      const source = readIfPresent(join(holdoutDir(run), file)) ?? readTreeFile(store, run.state.tree, file);
      return source && !/skip|xfail|expectedFailure|mark\.(?!parametrize)/i.test(source.toString());
    })
    .map((test) => ({ test, fate: 'skipped' }));
}
