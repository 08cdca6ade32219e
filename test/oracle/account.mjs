import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { accountOracle } from '../../src/evidence/oracle/account.ts';
import { git } from '../../src/system/git/git.ts';
import { takeFirstSnapshot, takeSnapshot } from '../../src/system/git/snapshot.ts';
import { createStore } from '../../src/system/git/store.ts';
import { overlayTree, readTreeFile } from '../../src/system/git/trees.ts';
import { IGNORED } from '../../src/toolchains/lookup.ts';

/** An edit is a file's text, null to delete it, [old, new] to replace some text, { link } or { mode }. */
function apply(workdir, edits) {
  for (const [path, edit] of Object.entries(edits)) {
    const file = join(workdir, path);
    mkdirSync(dirname(file), { recursive: true });
    if (typeof edit === 'string') writeFileSync(file, edit);
    else if (Array.isArray(edit)) {
      const text = readFileSync(file, 'utf8');
      if (!text.includes(edit[0])) throw new Error(`${path} lacks ${edit[0]}`);
      writeFileSync(file, text.replace(edit[0], edit[1]));
    } else if (edit?.mode) chmodSync(file, edit.mode);
    else {
      rmSync(file, { force: true });
      if (edit) symlinkSync(edit.link, file);
    }
  }
}

/** Snapshots a project before and after some edits. `room` holds the edited paths as the clean room would. */
export function account(command, files, edits, options = {}) {
  const top = mkdtempSync(join(tmpdir(), 'donegate-oracle-'));
  try {
    const workdir = join(top, 'project');
    apply(workdir, files);
    git(['init', '--quiet', '--template='], { cwd: workdir });
    const store = createStore(join(top, 'store'));
    const snapshotter = { store, workdir, dir: join(top, 'snapshotter') };
    const base = takeFirstSnapshot(snapshotter, IGNORED);
    apply(workdir, edits);
    const tree = takeSnapshot(snapshotter);
    const defaults = { commands: [command], checkDir: '', extraGlobs: [], checkFiles: [], ranFiles: [] };
    const changes = accountOracle({ store, base, tree, ...defaults, ...options });
    const roomTree = overlayTree(store, tree, new Map(changes.map(({ path, room }) => [path, room])));
    const room = Object.fromEntries(
      Object.keys(edits).map((path) => [path, readTreeFile(store, roomTree, path)?.toString()]),
    );
    return { changes, room, questioned: changes.filter(({ isFree }) => !isFree).map(({ path }) => path) };
  } finally {
    rmSync(top, { recursive: true, force: true });
  }
}

export const scripts = (entries, rest = {}) =>
  JSON.stringify({ name: 'shop', version: '1.0.0', scripts: entries, ...rest }, null, 2);

/** Sorts files by what an arbitrary edit to each of them comes to. */
export function questionedAmong(command, files, paths, options) {
  const start = { ...Object.fromEntries(paths.map((path) => [path, 'assert(one)\n'])), ...files };
  const edits = Object.fromEntries(paths.map((path) => [path, 'other\n']));
  return account(command, start, edits, options).questioned;
}
