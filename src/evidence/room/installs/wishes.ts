// Answers questions about what the project asks of one kind of install, at the base and now.

import type { Owner } from '../../../toolchains/installs.ts';
import { ENVIRONMENT } from '../../../toolchains/python/installs.ts';
import type { Demand } from './pins.ts';

/** Every new virtual environment may hold these unasked. */
const SEEDS = [ENVIRONMENT, 'pip', 'setuptools', 'wheel'];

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

export function compareWishes(before: Demand[], now: Demand[], installed: Owner[]): Wishes {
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
  const [needed, newlyNeeded] = [withRequirements(now, SEEDS), withRequirements(fresh, [])];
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
