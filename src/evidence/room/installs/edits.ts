// Tells edits to installed dependencies from the work of a package manager.
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { some } from '../../../core/phrases.ts';
import { hashText, statOf, unlessAbsent } from '../../../system/disk.ts';
import { isWithin } from '../../../system/text/paths.ts';
import type { Owner, Pin } from '../../../toolchains/installs.ts';
import { dialectOf } from '../../../toolchains/lookup.ts';
import type { CompareOptions, DependencyEdit } from '../types.ts';
import { layoutOf } from './layouts.ts';
import type { Scanned } from './scan.ts';
import { compareWishes, readDemands, type Wishes } from './wishes.ts';

const MAX_NAMED_FILES = 3;

interface Difference {
  before?: Scanned;
  after?: Scanned;
  part: Scanned;
  /** For a package that was rightly installed: its files that were written afterwards. */
  late?: string[];
}

interface Context {
  workdir: string;
  wishes: Wishes;
  /** Some package came, went or changed. */
  havePackagesChanged: boolean;
  /** The parts of a package, in any version, that were there at the base. */
  earlier(owner: Owner): Scanned[];
  present(owner: Owner): Scanned[];
}

export function findEdits(
  { snapshotter, base, tree }: CompareOptions,
  before: Scanned[],
  now: Scanned[],
): DependencyEdit[] {
  const differences = listDifferences(before, now);
  if (differences.length === 0) return [];
  const parsed = new Map<string, Pin[]>();
  const [oldDemands, newDemands] = [
    readDemands(snapshotter.store, base, parsed),
    readDemands(snapshotter.store, tree, parsed),
  ];
  const unexplained = [...new Map(differences.map(({ part }) => [scopeOf(part), layoutOf(part)]))].flatMap(
    ([scope, layout]) => {
      const isInScope = (part: Scanned): boolean => scopeOf(part) === scope;
      const isOfKind = ({ kind }: { kind: string }): boolean => kind === layout.kind;
      const installed = now.filter(isInScope).flatMap(({ owners }) => owners);
      const context = {
        workdir: snapshotter.workdir,
        havePackagesChanged: differences.some(({ part }) => !part.isShim),
        wishes: compareWishes(oldDemands.filter(isOfKind), newDemands.filter(isOfKind), installed, layout.seeds),
        earlier: indexByName(before.filter(isInScope)),
        present: indexByName(now.filter(isInScope)),
      };
      return differences
        .filter(({ part }) => isInScope(part))
        .flatMap((difference) => {
          if (!isExplained(difference, context)) return [difference];
          const late = listLateFiles(difference, context);
          return late.length > 0 ? [{ ...difference, late }] : [];
        });
    },
  );
  return toRows(unexplained);
}

function scopeOf({ kind, root }: Scanned): string {
  return layoutOf({ kind }).canShadow ? kind : `${kind} ${root}`;
}

function listDifferences(before: Scanned[], now: Scanned[]): Difference[] {
  const old = new Map(before.map((part) => [part.id, part]));
  const ids = new Set(now.map(({ id }) => id));
  return [
    ...now.map((part) => ({ before: old.get(part.id), after: part, part })),
    ...before.filter(({ id }) => !ids.has(id)).map((part) => ({ before: part, after: undefined, part })),
  ].filter((difference) => difference.before?.content !== difference.after?.content);
}

function indexByName(parts: Scanned[]): (owner: Owner) => Scanned[] {
  const index = new Map<string, Scanned[]>();
  for (const part of parts) {
    for (const { name } of part.owners) index.get(name)?.push(part) ?? index.set(name, [part]);
  }
  return ({ name }) => index.get(name) ?? [];
}

function isExplained(difference: Difference, context: Context): boolean {
  const { after, part } = difference;
  if (part.isShim && after) return layoutOf(part).shims?.isGenuine(join(context.workdir, part.id)) ?? false;
  if (part.isShim) return context.havePackagesChanged;
  const isExpected = after ? isExpectedContent : isExpectedRemoval;
  return part.owners.some((owner) => isExpected(difference, owner, context));
}

/** A new package has no earlier content to compare with, but an edit is newer than its installation. */
function listLateFiles({ after }: Difference, { workdir, earlier }: Context): string[] {
  if (!after || after.isShim || after.type === 'link') return [];
  if (after.owners.some((owner) => earlier(owner).some(({ content }) => content === after.content))) return [];
  const installedAt = layoutOf(after).installedAt?.(join(workdir, after.root), after, after.owners);
  if (installedAt === undefined) return [];
  return [...hashesOf(after).keys()].filter((path) => {
    // Packages download programs and keep data in their own folders when they first run.
    if (!dialectOf(join(after.id, path))) return false;
    // An archive may date a file ahead, and a hard link moves its change time.
    const { mtimeMs = 0, ctimeMs = 0 } = statOf(join(workdir, after.id, path)) ?? {};
    return Math.min(mtimeMs, ctimeMs) > installedAt;
  });
}

function isExpectedContent(difference: Difference, owner: Owner, context: Context): boolean {
  const { before, part } = difference;
  const { wishes, earlier } = context;
  if (wishes.isRepinned(owner)) return true;
  const mayMove = !before || wishes.hasChanged;
  if (part.type === 'link' && mayMove && isExpectedLink(part, owner, context)) return true;
  const sameVersion = earlier(owner).filter((each) => hasVersion(each, owner));
  if (sameVersion.length > 0) return mayMove && sameVersion.some(({ content }) => content === part.content);
  if (earlier(owner).length === 0) return wishes.isLocked(owner) || wishes.isNeeded(owner);
  return owner.version !== '' && (wishes.isLocked(owner) || wishes.isNewlyNeeded(owner));
}

/** A link into the package manager's store, whose packages are judged for themselves, or to a workspace. */
function isExpectedLink({ id, kind }: Scanned, owner: Owner, { workdir, earlier, wishes }: Context): boolean {
  const { links } = layoutOf({ kind });
  if (!links) return false;
  const target = unlessAbsent(() => realpathSync(join(workdir, id))) ?? '';
  const isNamesake = links.nameOf(target) === owner.name;
  if (!isWithin(target, realpathSync(workdir))) return false;
  if (links.store.test(target)) return isNamesake || earlier(owner).every(({ type }) => type === 'link');
  const replacesPackage = earlier(owner).some(({ type }) => type === 'folder') && !wishes.hasChangedFor(owner);
  return isNamesake && !replacesPackage;
}

function isExpectedRemoval({ part }: Difference, owner: Owner, { wishes, present }: Context): boolean {
  if (wishes.isRepinned(owner) || !(wishes.isLocked(owner) || wishes.isNeeded(owner))) return true;
  const remaining = present(owner);
  if (remaining.length > 0 && !remaining.some((each) => hasVersion(each, owner))) return true;
  const hasMoved = part.type === 'link' || remaining.some(({ content }) => content === part.content);
  return wishes.hasChanged && hasMoved;
}

function hasVersion({ owners }: Scanned, { name, version }: Owner): boolean {
  return owners.some((owner) => owner.name === name && owner.version === version);
}

/** The parts of one package share a row. */
function toRows(differences: Difference[]): DependencyEdit[] {
  const rows = new Map<string, DependencyEdit>();
  for (const difference of differences.sort((a, b) => (a.part.id < b.part.id ? -1 : 1))) {
    const { id, kind, root, owners } = difference.part;
    const key = layoutOf({ kind }).unversion && owners[0] ? `${root} ${owners[0].name}` : id;
    const row = rows.get(key);
    rows.set(key, {
      path: row?.path ?? id,
      detail: row ? `${row.detail}; ${id}: ${describe(difference)}` : describe(difference),
      binding: hashText(`${row?.binding} ${id} ${difference.after?.content}`),
    });
  }
  return [...rows.values()];
}

function describe({ before, after, late }: Difference): string {
  if (late) return `${after?.type === 'folder' ? `${some(late)} ` : ''}changed after it was installed`;
  if (!before) return 'added, and no lockfile or manifest accounts for it';
  if (!after) return 'deleted';
  if (before.type !== after.type) return `replaced by a ${after.type}`;
  if (after.type !== 'folder') return 'changed';
  const [old, now] = [hashesOf(before), hashesOf(after)];
  const files = [...new Set([...old.keys(), ...now.keys()])].filter((path) => old.get(path) !== now.get(path)).sort();
  const verbFor = (path: string): string => (!old.has(path) ? 'added' : now.has(path) ? 'changed' : 'deleted');
  const named = files.slice(0, MAX_NAMED_FILES).map((path) => `${path} ${verbFor(path)}`);
  return [...named, ...(files.length > named.length ? [`${files.length - named.length} more`] : [])].join(', ');
}

function hashesOf({ content }: Scanned): Map<string, string> {
  return new Map([...content.matchAll(/^(\S+) (.*)$/gm)].map(([, hash = '', path = '']) => [path, hash]));
}
