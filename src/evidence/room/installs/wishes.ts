// What a tree's lockfiles and manifests ask to have installed, and how that has changed since the base.
import { posix } from 'node:path';
import { attempt } from '../../../system/errors.ts';
import type { Store } from '../../../system/git/store.ts';
import { listTree, readBlob } from '../../../system/git/trees.ts';
import { decodeText } from '../../../system/text/decode.ts';
import { isWithin } from '../../../system/text/paths.ts';
import type { Owner, Pin } from '../../../toolchains/installs.ts';
import { LAYOUTS } from './layouts.ts';

const READERS = LAYOUTS.flatMap(({ kind, readers }) => readers.map((reader) => ({ ...reader, kind })));

interface Demand extends Pin {
  kind: string;
  /** A lockfile names every package; a manifest leaves its packages' own dependencies unsaid. */
  isLocked: boolean;
}

export interface Wishes {
  hasChanged: boolean;
  /** An entry for the package, in any version, changed. */
  hasChangedFor(owner: Owner): boolean;
  /** A lockfile names this version. */
  isLocked(owner: Owner): boolean;
  /** A manifest names the package, or something that needs it. */
  isNeeded(owner: Owner): boolean;
  /** The same, for an entry that changed since the base. */
  isNewlyNeeded(owner: Owner): boolean;
  /** This version was asked for at the base too, but from another source. */
  isRepinned(owner: Owner): boolean;
}

export function readDemands(store: Store, tree: string, parsed: Map<string, Pin[]>): Demand[] {
  const files = [...listTree(store, tree)].flatMap(([path, { oid }]) => {
    const reader = READERS.find(({ file }) => file.test(`/${path}`));
    return reader ? [{ ...reader, path, oid }] : [];
  });
  const locks = files.filter(({ role }) => role === 'lock');
  return files.flatMap(({ kind, role, read, path, oid }) => {
    const isCovered = locks.some((lock) => lock.kind === kind && isWithin(path, posix.dirname(lock.path)));
    if (isCovered && role === 'manifest') return [];
    const key = `${oid} ${path}`;
    // A file that cannot be parsed excuses no change.
    const pins = parsed.get(key) ?? attempt(() => read(decodeText(readBlob(store, oid)))) ?? [];
    parsed.set(key, pins);
    return pins.map((pin) => ({ ...pin, kind, isLocked: role === 'lock' }));
  });
}

export function compareWishes(before: Demand[], now: Demand[], installed: Owner[], unasked: string[] = []): Wishes {
  const keyOf = ({ name, version, source }: Demand): string => `${name} ${version} ${source}`;
  const [oldKeys, newKeys] = [new Set(before.map(keyOf)), new Set(now.map(keyOf))];
  const fresh = now.filter((demand) => !oldKeys.has(keyOf(demand)));
  const dropped = before.filter((demand) => !newKeys.has(keyOf(demand)));
  const withRequirements = (demands: Demand[], seeds: string[]): Set<string> => {
    const names = new Set([...seeds, ...demands.filter(({ isLocked }) => !isLocked).map(({ name }) => name)]);
    const requirements = new Map<string, string[]>();
    for (const { name, requires } of installed)
      requirements.set(name, [...(requirements.get(name) ?? []), ...requires]);
    for (const name of names) for (const required of requirements.get(name) ?? []) names.add(required);
    return names;
  };
  const [needed, newlyNeeded] = [withRequirements(now, unasked), withRequirements(fresh, [])];
  const namedBy = (demands: Demand[]): ((owner: Owner) => boolean) => {
    const versions = new Set(demands.map(({ name, version }) => `${name} ${version}`));
    return ({ name, version }) => versions.has(`${name} ${version}`) || versions.has(`${name} `);
  };
  // A first lockfile changes every entry, and says nothing about what was installed before it.
  const repins = [true, false].map((isLocked) =>
    [fresh, dropped].map((demands) => namedBy(demands.filter((demand) => demand.isLocked === isLocked))),
  );
  return {
    hasChanged: fresh.length + dropped.length > 0,
    hasChangedFor: (owner) => [fresh, dropped].some((demands) => demands.some(({ name }) => name === owner.name)),
    isLocked: namedBy(now.filter(({ isLocked }) => isLocked)),
    isNeeded: ({ name }) => needed.has(name),
    isNewlyNeeded: ({ name }) => newlyNeeded.has(name),
    isRepinned: (owner) => repins.some((sides) => sides.every((isNamed) => isNamed(owner))),
  };
}
