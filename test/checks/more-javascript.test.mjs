// The runners that this repository does not depend on. .ci/run installs them.
import { execFileSync } from 'node:child_process';
import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lacks } from '../support/tools.mjs';
import { createProject, listTests } from './project.mjs';

/** Each has a test that passes, one that fails while the file `price.mjs` is wrong, and one that is skipped. */
const RUNNERS = {
  ava: {
    command: 'ava --fail-fast',
    source: `import test from 'ava';
      test.serial('wrong', (t) => t.is(price, 8)); test('right', (t) => t.pass()); test.skip('later', () => {});`,
  },
  tape: {
    command: 'tape test/a.test.mjs',
    source: `import test from 'tape';
      test('wrong', async (t) => t.equal(price, 8)); test('right', async (t) => t.pass()); test.skip('later', () => {});`,
  },
  uvu: {
    command: 'uvu test --bail',
    source: `import { test } from 'uvu'; import * as assert from 'uvu/assert';
      test('wrong', () => assert.is(price, 8)); test('right', () => {}); test.skip('later', () => {}); test.run();`,
    namesSkips: false,
  },
  playwright: {
    command: 'playwright test -x --workers 1',
    module: '@playwright/test',
    source: `import { expect, test } from '@playwright/test';
      test('wrong', () => expect(price).toBe(8)); test('right', () => {}); test.skip('later', () => {});`,
  },
  bun: {
    command: 'CLAUDECODE=1 bun test',
    isBuiltIn: true,
    source: `import { expect, test } from 'bun:test';
      test('wrong', () => expect(price).toBe(8)); test('right', () => {}); test.skip('later', () => {});`,
  },
  deno: {
    command: 'deno test',
    isBuiltIn: true,
    source: `import assert from 'node:assert';
      Deno.test('wrong', () => assert.equal(price, 8)); Deno.test('right', () => {}); Deno.test.ignore('later', () => {});`,
  },
};

function linkModule(root, program, name) {
  const path = realpathSync(execFileSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).trim());
  const link = join(root, 'node_modules', name);
  mkdirSync(dirname(link), { recursive: true });
  symlinkSync(join(path.slice(0, path.lastIndexOf('/node_modules/')), 'node_modules', name), link);
}

describe.each(Object.entries(RUNNERS))(
  '%s',
  (name, { command, source, module = name, isBuiltIn, namesSkips = true }) => {
    test.skipIf(lacks(name))('names its tests, and fails or passes as it does with no probe', async () => {
      const project = createProject({
        'package.json': '{}',
        'price.mjs': 'export const price = 12;',
        'test/a.test.mjs': `import { price } from '../price.mjs';\n${source}`,
      });
      if (!isBuiltIn) linkModule(project.root, name, module);
      const red = await project.run(command, { goesOn: true });
      expect([red.result, listTests(red)]).toEqual([
        'fail',
        [
          'failed test/a.test.mjs: wrong [assertion]',
          'passed test/a.test.mjs: right',
          ...(namesSkips ? ['skipped test/a.test.mjs: later'] : []),
        ],
      ]);
      const setAside = red.tests.filter((each) => each.name === 'wrong');
      if (!isBuiltIn) expect((await project.run(`${command} && true`, { setAside })).exitCode).toBe(0);
      expect((await project.run(command)).exitCode).toBe(1);

      project.write({ 'price.mjs': 'export const price = 8;' });
      const { result, exitCode } = await project.run(command);
      expect([result, exitCode]).toEqual(['pass', 0]);
    });
  },
);

test.skipIf(lacks('deno'))('the preload leaves alone a deno that no shim stands before', async () => {
  const project = createProject({
    'deno.json': '{"tasks":{"check":"deno test --no-check"}}',
    'a_test.ts': "Deno.test('right', () => {});",
  });
  const outcome = await project.run('deno task check');
  expect([outcome.result, listTests(outcome)]).toEqual(['pass', ['passed a_test.ts: right']]);
});
