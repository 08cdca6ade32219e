// What macOS does differently, imitated.
import { chmodSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findBrowser } from '../../src/features/behavior/needs.ts';
import { codexProgram } from '../../src/hosts/codex/program.ts';
import { makeScratch } from '../support/project.mjs';
import { createProject, writeFiles } from './project.mjs';

const clones = vi.hoisted(() => []);
vi.mock('node:child_process', async (original) => {
  const real = await original();
  const spawnSync = (program, args, options) => {
    if (program !== '/bin/cp') return real.spawnSync(program, args, options);
    clones.push(args[0]);
    return real.spawnSync(program, [args[0].replace('c', ''), ...args.slice(1)], options);
  };
  return { ...real, spawnSync };
});

function homeWith(...programs) {
  const home = makeScratch();
  writeFiles(home, Object.fromEntries(programs.map((path) => [path, ''])));
  for (const path of programs) chmodSync(join(home, path), 0o755);
  return home;
}

test
  .skipIf(process.platform === 'darwin')
  .for([
    ['Applications/Google Chrome.app/Contents/MacOS/Google Chrome'],
    [
      'Library/Caches/ms-playwright/chromium-1100/chrome-mac/Chromium.app/Contents/MacOS/Chromium',
      'Library/Caches/ms-playwright/chromium-999/chrome-mac/Chromium.app/Contents/MacOS/Chromium',
    ],
    ['.cache/ms-playwright/chromium-1200/chrome-linux64/chrome'],
  ])('the browser is found in %s', (programs) => {
  const HOME = homeWith(...programs);
  expect(findBrowser(HOME, { apps: [] }, undefined, { HOME, PATH: '' }).chromium).toBe(join(HOME, programs[0]));
});

test.skipIf(process.platform === 'darwin')('codex is found in its desktop app', () => {
  const program = 'Applications/Codex.app/Contents/Resources/codex';
  const home = homeWith(program);
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('HOME', home).stubEnv('PATH', '');
  expect(codexProgram()).toBe(join(home, program));
});

test('an install is cloned, and its links and launchers still lead into the copy', async () => {
  const project = createProject({
    '.gitignore': 'node_modules\n',
    'node_modules/a/index.js': 'one',
    'own/index.js': '',
  });
  project.sh('mkdir node_modules/.bin; echo "$PWD/own" > node_modules/.bin/own; ln -s "$PWD/own" node_modules/own');
  project.start();
  const { platform } = process;
  onTestFinished(() => void Object.defineProperty(process, 'platform', { value: platform }));
  Object.defineProperty(process, 'platform', { value: 'darwin' });
  await project.inRoom(({ root }) => {
    const read = (path) => readFileSync(join(root, 'node_modules', path), 'utf8');
    expect([read('a/index.js'), read('.bin/own')]).toEqual(['one', `${root}/own\n`]);
    expect(readlinkSync(join(root, 'node_modules/own'))).toBe(`${root}/own`);
  });
  expect(clones).toEqual(['-cRP']);
});

test("the loader's variables get past a shim that has lost them", async () => {
  const project = createProject({ 'show.js': "process.exit(process.env.DYLD_LIBRARY_PATH === '/my libs' ? 0 : 1)" });
  const forget = `{ echo '#!/bin/sh'; echo 'unset DYLD_LIBRARY_PATH'; cat "$DONEGATE_SHIMS/node"; } > shim`;
  const check = `${forget}; cat shim > "$DONEGATE_SHIMS/node"; DYLD_LIBRARY_PATH='/my libs' node show.js`;
  expect(await project.run(check, { root: project.workdir })).toBe('pass');
});
