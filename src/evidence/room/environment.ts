// The variables that keep a check inside its room.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromAll, mergeVariables } from '../../toolchains/lookup.ts';
import type { RoomPlaces, Variables } from '../../toolchains/toolchain.ts';
import type { RoomBuilder } from './builder.ts';

/** The user's own folders stay where they are, even if they lie in the project. */
const KEPT = /^(HOME|TMPDIR|XDG_.*|DONEGATE_.*)$/;

/** The variables that must change for a check to use the builder's root in place of the project. */
export function relocateVariables(
  { root, aliases, relocate }: Pick<RoomBuilder, 'root' | 'aliases' | 'relocate'>,
  env: NodeJS.ProcessEnv,
): Variables {
  const moved = Object.entries(env).flatMap(([name, value = '']) =>
    KEPT.test(name) || relocate(value) === value ? [] : [[name, relocate(value)]],
  );
  const added = fromAll('relocationVariables').map((describe) => describe(aliases, root));
  return mergeVariables([Object.fromEntries(moved), ...added]);
}

/** Makes the folder that takes the room's global installs, and gives the variables. */
export function prepareVariables(
  builder: RoomBuilder,
  scratch: string,
  room: Omit<RoomPlaces, 'prefix' | 'root'>,
): Variables {
  const { inherited } = room;
  const { root, relocate } = builder;
  const prefix = join(scratch, 'prefix');
  for (const folder of ['bin', 'lib']) mkdirSync(join(prefix, folder), { recursive: true });
  // By its time, a probe tells what the check has made from what was there before.
  writeFileSync(join(prefix, 'created'), '');
  const repository = Object.entries({
    GIT_DIR: join(root, '.git'),
    GIT_COMMON_DIR: join(root, '.git'),
    GIT_INDEX_FILE: join(root, '.git/index'),
    GIT_WORK_TREE: root,
  });
  return mergeVariables([
    ...fromAll('roomVariables').map((describe) => describe({ ...room, prefix, root })),
    relocateVariables(builder, inherited),
    Object.fromEntries(repository.filter(([name]) => name in inherited)),
    { DONEGATE_ROOM_PREFIX: prefix, PATH: `${prefix}/bin:${relocate(inherited.PATH ?? '')}` },
  ]);
}
