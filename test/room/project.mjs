import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { runCheck } from '../../src/evidence/checks/run-check.ts';
import { compareInventory, takeInventory } from '../../src/evidence/room/inventory.ts';
import { withRoom } from '../../src/evidence/room/room.ts';
import { takeFirstSnapshot, takeSnapshot } from '../../src/system/git/snapshot.ts';
import { createStore } from '../../src/system/git/store.ts';
import { IGNORED } from '../../src/toolchains/lookup.ts';

const probesDir = fileURLToPath(new URL('../../dist/probes', import.meta.url));

/** Objects are written as JSON. */
export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content));
  }
}

const COMMIT =
  'git init -q && git config user.name A && git config user.email a@example.com && git add . && git commit -qm one';

/** A repository in a temporary folder. `start` takes the base and the inventory. */
export function createProject(files, setup = COMMIT) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), 'donegate-room-')));
  onTestFinished(() => rmSync(top, { recursive: true, force: true }));
  const workdir = join(top, 'my shop');
  const env = { npm_config_offline: 'true', npm_config_audit: 'false', npm_config_update_notifier: 'false' };
  const sh = (command, cwd = workdir) =>
    execFileSync('sh', ['-ec', command], { cwd, env: { ...process.env, ...env }, stdio: 'pipe' }).toString();
  mkdirSync(workdir);
  writeFiles(workdir, files);
  sh(setup);
  const snapshotter = { store: createStore(join(top, 'store')), workdir, dir: join(top, 'snapshotter') };
  const inventory = {
    snapshotter,
    dir: join(top, 'inventory'),
    isWatched: (path) => /(\.env|conftest\.py)$/.test(path),
  };
  const project = {
    top,
    workdir,
    sh,
    write: (more) => writeFiles(workdir, more),
    snapshot: () => takeSnapshot(snapshotter),
    start() {
      project.base = takeFirstSnapshot(snapshotter, IGNORED);
      takeInventory(inventory);
      return project;
    },
    compare: () => compareInventory({ ...inventory, base: project.base, tree: project.snapshot() }),
    edits: () => project.compare().dependencies.map(({ path, detail }) => `${path}: ${detail}`),
    inRoom(use, { tree = project.snapshot(), ...options } = {}) {
      const defaults = {
        snapshotter,
        dir: inventory.dir,
        roomDir: join(top, 'room'),
        packages: 'current',
        alsoIgnored: [],
      };
      return withRoom({ ...defaults, tree, ...options }, async (room) => use(room));
    },
    async run(command, { root, env: roomEnv }) {
      const paths = { cwd: root, root, outputFile: join(top, 'output'), probesDir };
      const options = { ...paths, command, env: { ...env, ...roomEnv }, timeoutMs: 120_000 };
      return (await runCheck(options)).result;
    },
    check: (command, options) => project.inRoom((room) => project.run(command, room), options),
    /** Every path with its content, to show that nothing was written. */
    fingerprint: () => sh('find . | sort; find . -type f -exec cksum {} + | sort'),
  };
  return project;
}
