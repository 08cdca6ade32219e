// Runs a check on one tree, in a scratch checkout.

import { join } from 'node:path';
import { quote } from 'shell-quote';
import type { Purpose } from '../../core/evidence.ts';
import { withRoom } from '../../evidence/room/room.ts';
import { type Room, RoomError, type RoomOptions } from '../../evidence/room/types.ts';
import { makePrivateDir } from '../../system/ledger/files.ts';
import { withLock } from '../../system/ledger/lock.ts';
import { hiddenDir, type RunRef, roomDirOf } from '../../system/ledger/places.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import { environmentOf } from '../environment.ts';
import type { Run } from '../run.ts';
import { inventoryDir } from '../workspace.ts';
import { type Execution, execute } from './execute.ts';

const ROOM_LOCK_MS = 15_000;
export const HOLDOUT_NOT_RUN =
  'it runs none of the hold-out tests; lay them out in the hold-out folder as they would lie in the project';

export function holdoutDir(run: RunRef): string {
  return join(hiddenDir(run), 'holdout');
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
    inherited: environmentOf(run),
    packages: 'current' as const,
    alsoIgnored: [],
  };
  return withLock(roomDir, () => withRoom({ ...plain, ...options }, use), ROOM_LOCK_MS);
}

/** Build output that the room left out as stale is built first, if `isRebuilt`. */
export async function inRoom(
  run: Run,
  purpose: Purpose,
  command: string,
  tree: string,
  isRebuilt = true,
): Promise<Execution> {
  const { audit, base, passTrees, checkDir, settings } = run.state;
  const isFinal = purpose === 'room';
  const isHidden = isFinal && settings.holdout !== undefined;
  try {
    return await withRoomOf(run, tree, (room) => executeIn(room, run, purpose, command, { isHidden, isRebuilt }), {
      overlayDir: isHidden ? holdoutDir(run) : undefined,
      overlayAt: checkDir,
      // Commits that have joined the base may need packages that it lacked at the start.
      packages:
        (purpose === 'calibration' || purpose === 'base') && (passTrees[0] ?? base) === base ? 'base' : 'current',
      alsoIgnored: ['base', 'calibration', 'checkout'].includes(purpose) ? [] : (audit?.ignored ?? []),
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

/** Builds what the room left out as stale. It leaves the sandbox only if the user lets `command` do so. */
export async function rebuildIn(
  { root, env, rebuild, keepTree }: Room,
  run: Run,
  isHidden: boolean,
  command = rebuild ?? '',
): Promise<Execution | undefined> {
  if (!rebuild) return undefined;
  // A generator may also write the files of expected output, and the check would then agree with any code.
  const restore = keepTree();
  return execute(run, 'room', command, {
    root,
    env,
    isHidden,
    commandLine: `cd ${quote([root])} && ${rebuild}`,
  }).finally(restore);
}

async function executeIn(
  room: Room,
  run: Run,
  purpose: Purpose,
  command: string,
  { isHidden, isRebuilt }: { isHidden: boolean; isRebuilt: boolean },
): Promise<Execution> {
  const { root, env, rebuild } = room;
  const build = isRebuilt ? await rebuildIn(room, run, isHidden, command) : undefined;
  const { evidence, tests } = await execute(run, purpose, command, {
    root,
    env,
    isHidden,
    commandLine: room.relocate(command),
  });
  evidence.durationMs += build?.evidence.durationMs ?? 0;
  if (evidence.result !== 'pass')
    return { tests, evidence: rebuild && !build ? { ...evidence, lackedBuild: true } : evidence };
  return {
    tests,
    evidence: room.isOverlayUnread() ? { ...evidence, result: 'error', problem: HOLDOUT_NOT_RUN } : evidence,
  };
}
