import { posix } from 'node:path';
import { GitError, splitNul } from '../../system/git/git.ts';
import { inStore, type Store } from '../../system/git/store.ts';
import { type Entry, listTree, SYMLINK_MODE } from '../../system/git/trees.ts';
import { decodeText } from '../../system/text/decode.ts';
import { folderOf, joinInside } from '../../system/text/paths.ts';
import { isCode, isTestFile } from './conventions.ts';

/** Reads a tree one folder at a time, so that the cost follows what is asked and not the size of the repository. */
export interface TreeView {
  entry(path: string): Entry | undefined;
  isFolder(path: string): boolean;
  /** The names of the files and folders directly in a folder. */
  names(folder: string): string[];
  /** Every file below a folder. */
  filesIn(folder: string): string[];
  /** Follows a symlink within the tree. */
  resolve(path: string): string;
  text(path: string): string | undefined;
  /** The text files that match an extended regular expression. This reads the whole tree. */
  grep(pattern: string): string[];
  /** False if no source file outside the tests has this name in it. */
  mayProductHold(name: string): boolean;
}

const FOLDER_MODE = '040000';
const BATCH_SIZE = 200;
const SEARCHES_BEFORE_INDEX = 4;
const WORD = /\w+/g;

/** `known` holds the entries of files that are likely to be read, and undefined for those that the tree lacks. */
export function viewTree(store: Store, tree: string, known = new Map<string, Entry | undefined>()): TreeView {
  const find = (path: string): Entry | undefined =>
    path === '' ? { mode: FOLDER_MODE, oid: tree } : list(folderOf(path)).get(posix.basename(path));
  const isFolder = (path: string): boolean => find(path)?.mode === FOLDER_MODE;
  const list = memoize((folder): Map<string, Entry> => {
    const rows = isFolder(folder) ? splitNul(inStore(store, ['ls-tree', '-z', find(folder)?.oid ?? ''])) : [];
    return new Map(
      rows.map((row) => {
        const [mode = '', , oid = ''] = row.split(/\s/, 3);
        return [row.slice(row.indexOf('\t') + 1), { mode, oid }];
      }),
    );
  });
  const entry = (path: string): Entry | undefined => (known.has(path) || isFolder(path) ? known.get(path) : find(path));
  const read = createBlobReader(
    store,
    [...known.values()].flatMap((file) => file?.oid ?? []),
  );
  const resolve = (path: string): string => {
    const link = entry(path);
    return (link?.mode === SYMLINK_MODE && joinInside(folderOf(path), read(link.oid))) || path;
  };
  return {
    entry,
    isFolder,
    resolve,
    mayProductHold: createWordFilter(store, tree),
    names: (folder) => [...list(folder).keys()],
    filesIn: memoize((folder) =>
      isFolder(folder)
        ? [...listTree(store, find(folder)?.oid ?? '').keys()].map((path) => posix.join(folder, path))
        : [],
    ),
    text: (path) => {
      const file = entry(resolve(path));
      return file && read(file.oid);
    },
    grep: memoize((pattern) => {
      try {
        return splitNul(inStore(store, ['grep', '-lIzE', '-e', pattern, tree])).map((row) =>
          row.slice(tree.length + 1),
        );
      } catch (error) {
        // git answers "no match" with this status.
        if (error instanceof GitError && error.status === 1) return [];
        throw error;
      }
    }),
  };
}

/** Reads blobs as text, each once. Those in `expected` come in batches, since a git process for each would be slow. */
function createBlobReader(store: Store, expected: string[]): (oid: string) => string {
  const texts = new Map<string, string>();
  return (oid) => {
    if (!texts.has(oid)) {
      const at = expected.indexOf(oid);
      for (const entry of readTexts(store, at < 0 ? [oid] : expected.slice(at, at + BATCH_SIZE))) texts.set(...entry);
    }
    return texts.get(oid) ?? '';
  };
}

function* readTexts(store: Store, oids: string[]): Generator<[oid: string, text: string]> {
  for (let at = 0; at < oids.length; at += BATCH_SIZE) {
    const batch = oids.slice(at, at + BATCH_SIZE);
    let rest = inStore(store, ['cat-file', '--batch'], { input: `${batch.join('\n')}\n` });
    // Each comes as a line "OID blob SIZE", its content and a line feed.
    for (const oid of batch) {
      const start = rest.indexOf('\n') + 1;
      const size = Number(rest.toString('latin1', 0, start).split(' ')[2]);
      if (Number.isNaN(size)) throw new Error(`the snapshot has lost its object ${oid}`);
      yield [oid, decodeText(rest.subarray(start, start + size))];
      rest = rest.subarray(start + size + 1);
    }
  }
}

/** A search reads the whole tree. After a few it is cheaper to read the product's code once, and keep its words. */
function createWordFilter(store: Store, tree: string): TreeView['mayProductHold'] {
  const asked = new Set<string>();
  let words: Set<string> | undefined;
  return (name) => {
    if (!words && asked.add(name).size > SEARCHES_BEFORE_INDEX) {
      words = new Set();
      const oids = [...listTree(store, tree)].flatMap(([path, { oid }]) =>
        isCode(path) && !isTestFile(path) ? oid : [],
      );
      for (const [, text] of readTexts(store, oids)) for (const word of text.match(WORD) ?? []) words.add(word);
    }
    return (name.match(WORD) ?? []).every((word) => words?.has(word) ?? true);
  };
}

function memoize<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}
