// Runs a check on what the branch of a delivered run will hold.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { commandsOf } from '../../core/criteria.ts';
import type { CheckRun } from '../../core/evidence.ts';
import { checksOf } from '../../core/state.ts';
import { RoomError } from '../../evidence/room/types.ts';
import { listRewritten } from '../../features/worktree/by-products.ts';
import { stageWork, undoPaths, withoutLeftOut } from '../../features/worktree/stage.ts';
import type { Run } from '../run.ts';
import { inRoom, withRoomOf } from './clean-room.ts';
import { execute } from './execute.ts';

export async function checkCheckout(run: Run, command: string): Promise<CheckRun> {
  const { state } = run;
  if (!state.worktree) throw new Error('a checkout needs a worktree');
  const work = stageWork(run, state.worktree, state.tree);
  const leftOut = [...work.denied, ...work.byProducts, ...work.ignored];
  const tree = withoutLeftOut(run, work);
  for (const each of commandsOf(state)) {
    const suspects = listRewritten(run, each, tree);
    const isProbed = checksOf(state, each, 'checkout').some(({ look }) => look === state.look);
    const probe = suspects.length > 0 && !isProbed && (await findCreated(run, each, tree, suspects));
    if (probe) return probe;
  }
  const { evidence } = await inRoom(run, 'checkout', command, tree);
  return { ...evidence, input: tree, inputAfter: tree, leftOut: [...leftOut, ...(state.audit?.ignored ?? [])] };
}

/** Runs the check without the files that it wrote over. Those that come back are its own. */
async function findCreated(
  run: Run,
  command: string,
  whole: string,
  suspects: string[],
): Promise<CheckRun | undefined> {
  const tree = undoPaths(run, whole, suspects);
  try {
    return await withRoomOf(run, tree, async ({ root, env, relocate }) => {
      const commandLine = relocate(command);
      const { evidence } = await execute(run, 'checkout', command, { root, env, commandLine });
      const created = suspects.filter((path) => existsSync(join(root, path)));
      return {
        ...evidence,
        input: tree,
        inputAfter: tree,
        isProbe: true,
        writes: { created, rewritten: [], edited: [] },
      };
    });
  } catch (error) {
    if (error instanceof RoomError) return undefined;
    throw error;
  }
}
