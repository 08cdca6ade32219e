// Gives a room the project's installed dependencies: real folders that hold links to the packages. A package manager
// that runs in the room then replaces links, where through a linked node_modules it would empty the user's.
import { readlinkSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { listFolder } from '../../system/disk.ts';
import { type Install, type Part, typeOf } from '../../toolchains/installs.ts';
import { IN_STORE } from '../../toolchains/javascript/installs.ts';
import { copyLink, copyScript, findVacancy, type RoomBuilder } from './builder.ts';
import { LAYOUTS } from './installs/layouts.ts';

export function linkPackages(builder: RoomBuilder, { root, kind }: Install, isWanted: (id: string) => boolean): void {
  builder.reach(`${root}/*`);
  for (const part of LAYOUTS[kind].listParts(join(builder.workdir, root), false)) {
    const path = `${root}/${part.path}`;
    if (part.path === '.yarn-state.yml' || isWanted(path)) plant(builder, path, part);
  }
}

function plant(builder: RoomBuilder, path: string, { type, isCopied }: Pick<Part, 'type' | 'isCopied'>): void {
  const [original, place] = [resolve(builder.workdir, path), findVacancy(builder, path)];
  if (!place) return;
  if (type === 'link') copyLink(builder, path, readlinkSync(original), place);
  else if (!isCopied) symlinkSync(original, place);
  else if (type === 'file') copyScript(original, place, (text) => builder.relocate(anchorToStore(text, original)));
  else
    for (const entry of listFolder(original))
      plant(builder, `${path}/${entry.name}`, { type: typeOf(entry), isCopied });
}

/** pnpm's scripts may reach into its store from their own folder. */
function anchorToStore(text: string, script: string): string {
  return text.replace(/\$basedir\/(\.\.[^"]*)/g, (whole, path: string) => {
    const target = resolve(dirname(script), path);
    return IN_STORE.test(target) ? target.replace(/["$`\\]/g, '\\$&') : whole;
  });
}
