import { rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isGitAtLeast } from '../../src/system/git/git.ts';
import { bytesOf, namesFrom } from '../../src/system/git/names.ts';
import { takeFirstSnapshot, takeSnapshot } from '../../src/system/git/snapshot.ts';
import { findRespelt } from '../../src/system/git/spelling.ts';
import { createStore, inStore } from '../../src/system/git/store.ts';
import { diffTrees, listTree, patchesBetween, readTreeFile } from '../../src/system/git/trees.ts';
import { IGNORED } from '../../src/toolchains/lookup.ts';
import { makeProject } from '../support/project.mjs';

const FILES = {
  'a.txt': 'one\n',
  'src/b.txt': 'two\n',
  '.gitignore': 'out/\n*.log\n',
  'src/.gitignore': '/local\n!keep.log\n',
};

function watch(setUp = 'true', files = FILES) {
  const project = makeProject(files);
  project.sh(setUp);
  const store = createStore(join(project.scratch, 'store.git'));
  const snapshotter = { store, workdir: project.dir, dir: join(project.scratch, 'snapshotter') };
  const base = takeFirstSnapshot(snapshotter, IGNORED);
  return {
    project,
    store,
    base,
    snapshotter,
    changed: () => diffTrees(store, base, takeSnapshot(snapshotter)).map(({ path }) => path),
  };
}

test.each([
  ['assume-unchanged', 'git update-index --assume-unchanged a.txt; echo 1 > a.txt', ['a.txt']],
  ['skip-worktree', 'git update-index --skip-worktree a.txt; rm a.txt', ['a.txt']],
  ['info/exclude', 'echo new >> .git/info/exclude; touch new', ['new']],
  ['a new ignore file that ignores itself', 'mkdir x; echo "*" > x/.gitignore; touch x/new', ['x/.gitignore', 'x/new']],
  [
    'a clean filter',
    'git config filter.f.clean "echo one"; echo "a.txt filter=f" > .git/info/attributes; echo 1 > a.txt',
    ['a.txt'],
  ],
  ['a same-size edit with its time put back', 'cp -p a.txt ../ref; echo uno > a.txt; touch -r ../ref a.txt', ['a.txt']],
  ['core.fileMode', 'git config core.fileMode false; chmod +x a.txt', ['a.txt']],
  [
    'a commit and a prune',
    'echo 1 > a.txt; git commit -qam x --amend; git reflog expire --expire=now --all; git gc -q --prune=now',
    ['a.txt'],
  ],
  ['a nested repository with no commit', 'git init -q sub; mkdir sub/d; touch sub/d/x sub/y', ['sub/d/x', 'sub/y']],
  ['a folder turned into a symlink', 'mv src ../moved; ln -s ../moved src', ['src', 'src/.gitignore', 'src/b.txt']],
  ['a file turned into a folder', 'rm a.txt; mkdir a.txt; touch a.txt/x', ['a.txt', 'a.txt/x']],
  ['odd names', 'touch -- "-a b" "*" "$(printf "x\\ny")"', ['*', '-a b', 'x\ny']],
])('a change is seen behind %s', (_, steps, expected) => {
  const { project, changed } = watch();
  project.sh(steps);
  expect(changed().sort()).toEqual(expected);
});

test('the ignore rules of the base hold, nested ones too', () => {
  const { project, changed } = watch();
  project.sh('mkdir out src/deep; touch out/x a.log local src/local src/keep.log src/deep/local; mkfifo pipe');
  project.sh('mkdir .tool; touch .tool/settings.local.json src/settings.local.json');
  expect(changed()).toEqual(['local', 'src/deep/local', 'src/keep.log', 'src/settings.local.json']);
});

test('a tracked file that is ignored is followed, even through a deletion', () => {
  const { project, changed } = watch('echo 1 > t.log; git add -f t.log');
  project.sh('rm t.log');
  expect(changed()).toEqual(['t.log']);
  project.sh('echo 1 > t.log');
  expect(changed()).toEqual([]);
});

test("a submodule's files are the project's, with its own ignore rules", () => {
  const { project, changed } = watch(
    'git init -q ../lib; (cd ../lib; echo 1 > l.txt; echo tmp > .gitignore; git add .; git commit -qm l); git -c protocol.file.allow=always submodule -q add ../lib lib',
  );
  project.sh('echo 2 > lib/l.txt; touch lib/tmp lib/new');
  expect(changed()).toEqual(['lib/l.txt', 'lib/new']);
});

test('bytes are kept as they are, and a sparse checkout stays sparse', () => {
  const { store, base } = watch('git sparse-checkout set --no-cone /crlf.txt /.gitattributes', {
    ...FILES,
    'crlf.txt': 'a\r\n',
    '.gitattributes': '* text\n',
  });
  expect([...listTree(store, base).keys()]).toEqual(['.gitattributes', 'crlf.txt']);
  expect(readTreeFile(store, base, 'crlf.txt').toString()).toBe('a\r\n');
});

test.skipIf(process.getuid() === 0)('a folder that cannot be entered hides no edit', () => {
  const { project, changed } = watch();
  project.sh('echo edited > src/b.txt; chmod 0 src');
  expect(changed).toThrow(/Permission denied/);
  project.sh('chmod 700 src');
});

test('a huge file is followed without being stored', () => {
  const { project, snapshotter, store, changed } = watch();
  writeFileSync(join(project.dir, 'huge'), '');
  truncateSync(join(project.dir, 'huge'), 2 ** 30);
  const tree = takeSnapshot(snapshotter);
  expect([readTreeFile(store, tree, 'huge').length < 100, takeSnapshot(snapshotter)]).toEqual([true, tree]);
  truncateSync(join(project.dir, 'huge'), 2 ** 30 + 1);
  expect(takeSnapshot(snapshotter)).not.toBe(tree);
  rmSync(join(project.dir, 'huge'));
  expect(changed()).toEqual([]);
});

test('a name that is not UTF-8 keeps its bytes', () => {
  const mostlyText = fc.oneof(
    fc.uint8Array(),
    fc.string({ unit: 'binary' }),
    fc.constantFrom('\uF7FF', '\uFFFD', 'é/'),
  );
  const keepsItsBytes = (parts) => {
    const bytes = Buffer.concat(parts.map((part) => Buffer.from(part)));
    const name = namesFrom(bytes);
    return name.isWellFormed() && bytesOf(name).equals(bytes);
  };
  fc.assert(fc.property(fc.array(mostlyText), keepsItsBytes), { seed: 1 });
  expect(namesFrom(Buffer.from('c3a92fff', 'hex'))).toBe('é/\uF7FF');
});

test('files that arrive by the hundred are packed, and a file that is only touched is no change', () => {
  const { project, store, changed } = watch();
  project.sh('mkdir many; for n in $(seq 101); do echo $n > many/$n; done; touch a.txt');
  expect(changed()).toHaveLength(101);
  expect(inStore(store, ['count-objects', '-v']).toString()).toContain(
    isGitAtLeast('2.39') ? 'in-pack: 101\npacks: 1' : 'packs: 0',
  );
});

test("each patch goes with its own path, whatever a file's lines look like", () => {
  const { project, store, base, snapshotter } = watch();
  project.sh('rm a.txt; ln -s src a.txt; echo "diff --git a/x b/x" > src/b.txt; echo last > z');
  const patches = patchesBetween(store, base, takeSnapshot(snapshotter));
  expect(patches.map(({ path, patch }) => [path, patch.match(/^\+[^+].*/gm)])).toEqual([
    ['a.txt', ['+src']],
    ['src/b.txt', ['+diff --git a/x b/x']],
    ['z', ['+last']],
  ]);
});

test('a store made on a disk that ignores case keeps two spellings apart', () => {
  const { project, store, changed } = watch();
  inStore(store, ['config', 'core.ignorecase', 'true']);
  project.sh('mv a.txt A.txt && mv src Src');
  expect(changed()).toEqual(['A.txt', 'Src/.gitignore', 'Src/b.txt', 'a.txt', 'src/.gitignore', 'src/b.txt']);
  expect(findRespelt(project.dir, ['a.txt', 'src/b.txt', '.gitignore', 'gone/c.txt'])).toEqual(
    new Map([
      ['a.txt', 'A.txt'],
      ['src/b.txt', 'Src/b.txt'],
    ]),
  );
});
