import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';
import { runCheck } from '../../src/evidence/checks/run-check.ts';

export const repository = fileURLToPath(new URL('../..', import.meta.url));
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'donegate-test-')));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export const probesDir = join(scratch, 'plug in é', 'probes');
cpSync(join(repository, 'dist/probes'), probesDir, { recursive: true });

/** A folder with these files, in which the runners that this repository installs can be used. */
export function createProject(files = {}) {
  const root = mkdtempSync(join(scratch, 'my café '));
  const outputFile = `${root}.log`;
  const write = (more) => {
    for (const [path, text] of Object.entries(more)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
  };
  write(files);
  mkdirSync(join(root, 'node_modules'), { recursive: true });
  symlinkSync(join(repository, 'node_modules/vitest'), join(root, 'node_modules/vitest'));
  const env = { PATH: `${process.env.PATH}:${join(repository, 'node_modules/.bin')}` };
  const run = (command, options) =>
    runCheck({ command, cwd: root, root, timeoutMs: 120_000, outputFile, probesDir, env, ...options });
  return { root, outputFile, write, run };
}

/** One line a test, sorted: status, file, name, then whether it stands for a file and whether an assertion failed. */
export function listTests({ tests }) {
  const flags = (test) => (test.isWholeFile ? ' [whole]' : '') + (test.isAssertion ? ' [assertion]' : '');
  return tests?.map((test) => `${test.status} ${test.file}: ${test.name}${flags(test)}`).sort();
}
