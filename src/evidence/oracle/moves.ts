// A test may move, and may follow a file that has moved. That risks no more than an edit to the file would.

import { posix } from 'node:path';
import { splitNul } from '../../system/git/git.ts';
import type { Store } from '../../system/git/store.ts';
import { inStore } from '../../system/git/store.ts';
import type { Change } from '../../system/git/trees.ts';
import { folderOf, stemOf } from '../../system/text/paths.ts';
import { isCode, isProse, isTestFile } from './conventions.ts';
import type { Reach } from './reach/reach.ts';
import type { TreeView } from './tree-view.ts';

export interface Moves {
  renames: { from: string; to: string }[];
  sourceOf(path: string): string | undefined;
  targetOf(path: string): string | undefined;
  /** The base's text of a file, with each name of a file that is gone replaced as its present version replaces it. */
  follow(path: string): string | undefined;
  /**
   * The base's oracle cannot run as it lay, since it names something that is gone. Otherwise the confirmation leaves
   * moved tests where they were, so that the same words cannot come to mean other files.
   */
  areTaken: boolean;
}

interface Trees {
  query: { store: Store; base: string; tree: string };
  base: TreeView;
  current: TreeView;
  reach: Reach;
}

/** A path, or a module's name with any of the usual separators. */
const NAME = /[\w@./\\-]+(?:::[\w.]+)*/g;
const TAKES_A_NAME = /\b(?:import\w*|from|include|require\w*|load|mock|patch|describe|test|it)\W*$/;
const wordsIn = (name: string): string[] => name.match(/[\w-]+/g) ?? [];

export function findMoves(trees: Trees, changes: Change[]): Moves {
  const { base, current, reach } = trees;
  const gone = changes.flatMap(({ path, after }) => (after || isProse(path) ? [] : path));
  const added = changes.flatMap(({ path, before }) => (before ? [] : path));
  const renames = gone.length > 0 && added.length > 0 ? findRenames(trees) : [];
  const targets = new Map(renames.map(({ from, to }) => [from, to]));
  const sources = new Map(renames.map(({ from, to }) => [to, from]));
  // A new stand-in among the tests is no place for a module to move to.
  const arrived = added.filter((path) => !isTestFile(path) || isTestFile(sources.get(path) ?? ''));
  const goneFolders = [...new Set(gone.map(folderOf))].filter((folder) => !current.isFolder(folder));
  const oldNames = new Set([...gone, ...goneFolders].map(stemOf));
  const newNames = new Set([...arrived, ...arrived.map(folderOf)].map(stemOf));
  const parts = new Set([...gone, ...arrived].flatMap(wordsIn));
  const restOf = (name: string): string =>
    wordsIn(name)
      .filter((word) => !parts.has(word) && !/^[cm]?js$/.test(word))
      .join();
  const mentions = (text: string, names: Set<string>): boolean => wordsIn(text).some((word) => names.has(word));

  const follow = (from: string): string | undefined => {
    const to = targets.get(from) ?? from;
    const before = base.text(from);
    const after = oldNames.size > 0 && before !== undefined ? current.text(to) : undefined;
    if (before === undefined || after === undefined || before === after) return before;
    const [old, now] = [new Set(before.match(NAME)), new Set(after.match(NAME))];
    const fresh = [...now].filter((name) => !old.has(name));
    const isSamePlace = (a: string, b: string): boolean =>
      from !== to && a.startsWith('.') && posix.join(folderOf(from), a) === posix.join(folderOf(to), b);
    const isSuccessor = (a: string, b: string): boolean =>
      mentions(a, oldNames) && mentions(b, newNames) && restOf(a) === restOf(b) && !isStillThere(trees, from, a);
    const replacements = new Map<string, string>();
    for (const name of [...old].filter((each) => !now.has(each))) {
      const same = fresh.findIndex((other) => isSamePlace(name, other));
      const at = same >= 0 ? same : fresh.findIndex((other) => isSuccessor(name, other));
      if (at >= 0) replacements.set(name, fresh.splice(at, 1).join());
    }
    const followed = before.replace(NAME, (name, at: number) =>
      replacements.has(name) && !isValue(before, name, at) ? (replacements.get(name) ?? name) : name,
    );
    // A module that moved into a package keeps its name, and is imported from there.
    return followed.replace(/^import (\w+)\b(?![.,])/gm, (line, name: string) => {
      const [moved, home = ''] = new RegExp(`^from ([\\w.]+) import ${name}\\b`, 'm').exec(after) ?? [];
      const isMove =
        oldNames.has(name) && newNames.has(name) && restOf(home) === '' && !isStillThere(trees, from, name);
      return moved && isMove ? moved : line;
    });
  };

  const goneProduct = new Set(
    [...gone.filter(isCode), ...goneFolders]
      .filter((path) => !isTestFile(path) && !isTestFile(`${path}/a`))
      .map(stemOf),
  );
  const namesWhatIsGone = ({ path, before }: Change): boolean => {
    if (!before || isProse(path)) return false;
    if (isTestFile(path) && !reach.named.has(path)) return mentions(base.text(path) ?? '', goneProduct);
    const text = (!isCode(path) || reach.named.has(path) ? base.text(path) : undefined) ?? '';
    return (
      mentions(text, goneProduct) || renames.some(({ from }) => from !== path && text.includes(posix.basename(from)))
    );
  };
  return {
    renames,
    sourceOf: (path) => sources.get(path),
    targetOf: (path) => targets.get(path),
    follow,
    areTaken: gone.length > 0 && changes.some(namesWhatIsGone),
  };
}

/** Whether a name in a file leads to a source file that stayed, though another of that name is gone. */
function isStillThere({ base, current }: Trees, file: string, name: string): boolean {
  const bare = (path: string): string => posix.join(folderOf(path), stemOf(path));
  const places = name.includes('/')
    ? [bare(posix.join(name.startsWith('.') ? folderOf(file) : '', name))]
    : ['', 'src', 'lib', folderOf(file)].map((folder) => posix.join(folder, ...wordsIn(name)));
  return places.some((place) =>
    current
      .names(folderOf(place))
      .map((each) => posix.join(folderOf(place), each))
      .some((path) => bare(path) === place && path !== file && isCode(path) && base.entry(path)),
  );
}

/** A plain word in quotes is what a test gives or expects, unless it is imported, mocked or a title. */
function isValue(text: string, name: string, at: number): boolean {
  const lead = text.slice(text.lastIndexOf('\n', at) + 1, at);
  const outside = lead.replace(/(["'`]).*?\1/g, '');
  const opening = outside.search(/["'`]/);
  if (opening < 0 || /[./\\:]\w/.test(name)) return false;
  return !TAKES_A_NAME.test(outside.slice(0, opening));
}

/** Less alike than git asks for, since a short test that moves may also follow its module and gain a case. */
function findRenames({ query: { store, base, tree } }: Trees): Moves['renames'] {
  const args = ['diff-tree', '-r', '-z', '-M30%', '--diff-filter=R', '--name-status', base, tree];
  const fields = splitNul(inStore(store, args));
  return fields.flatMap((from, at) => (at % 3 === 1 ? { from, to: fields[at + 1] ?? '' } : []));
}
