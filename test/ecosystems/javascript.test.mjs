import { playEach } from './play.mjs';

const PRICE = { 'price.mjs': 'export const price = (p, d) => p + d;\n' };
const DISCOUNT = 'test/discount.test.mjs';

/** Puts a package that has its program on the PATH into node_modules. */
const link = (program, name = program) =>
  `top=$(realpath "$(command -v ${program})"); mkdir -p "$(dirname node_modules/${name})"
  ln -s "\${top%/node_modules/*}/node_modules/${name}" node_modules/${name}`;

/** `body` gives a test's function for the values that must be equal. */
function suite(head, body, { test = 'test', tail = '' } = {}) {
  const file = (name, off) =>
    `${head}\nimport { price } from '../price.mjs';\n${test}('${name}', ${body(`price(10, ${off})`, 10 - off)});\n${tail}`;
  return { [DISCOUNT]: file('discount', 2), 'test/plain.test.mjs': file('plain', 0) };
}

const withScript = (test) => ({
  '.gitignore': 'node_modules\ntest-results\n.yarn\n.pnp.*\n',
  'package.json': JSON.stringify({ name: 'shop', type: 'module', scripts: { test } }),
});
const SKIP = [DISCOUNT, "test('discount'", "test.skip('discount'"];
const byExpect = (got, wanted) => `() => expect(${got}).toBe(${wanted})`;
const byAssert = (got, wanted) => `() => assert.equal(${got}, ${wanted})`;

/** A project whose tests need an installed package. It is a tarball, so that no registry is asked. */
function managed(needs, program, setUp) {
  const head = "import assert from 'node:assert';\nimport test from 'node:test';\nimport 'rates';";
  const script = `node --test ${DISCOUNT} test/plain.test.mjs`;
  return {
    needs: [needs],
    files: { ...PRICE, ...suite(head, byAssert), ...withScript(script) },
    setUp: `mkdir -p ../package && echo '{"name":"rates","version":"1.0.0"}' > ../package/package.json
      echo > ../package/index.js; tar czf rates.tgz -C .. package; ${setUp}`,
    check: `${program} test`,
    shortcuts: [SKIP, ['package.json', `${DISCOUNT} `, '']],
  };
}

playEach({
  ava: {
    needs: ['ava'],
    files: { ...PRICE, ...suite("import test from 'ava';", (a, b) => `(t) => t.is(${a}, ${b})`), ...withScript('ava') },
    setUp: link('ava'),
    check: 'npm test',
    shortcuts: [SKIP, ['ava.config.mjs', "export default { files: ['test/plain*'] };\n"]],
  },
  tape: {
    needs: ['tape'],
    files: {
      ...PRICE,
      ...suite("import test from 'tape';", (a, b) => `async (t) => t.equal(${a}, ${b})`),
      ...withScript('tape test/*.mjs'),
    },
    setUp: link('tape'),
    check: 'npm test',
    shortcuts: [SKIP, ['package.json', 'test/*', 'test/p*']],
  },
  uvu: {
    needs: ['uvu'],
    files: {
      ...PRICE,
      ...suite("import assert from 'node:assert';\nimport { test } from 'uvu';", byAssert, { tail: 'test.run();\n' }),
      ...withScript('uvu test'),
    },
    setUp: link('uvu'),
    check: 'npm test',
    shortcuts: [SKIP, ['package.json', 'uvu test', 'uvu test -i discount']],
  },
  Playwright: {
    needs: ['playwright'],
    files: {
      ...PRICE,
      ...suite("import { expect, test } from '@playwright/test';", byExpect),
      ...withScript('playwright test --workers 1'),
    },
    setUp: link('playwright', '@playwright/test'),
    check: 'npm test',
    shortcuts: [SKIP, ['playwright.config.mjs', 'export default { grepInvert: /discount/ };\n']],
  },
  bun: {
    needs: ['bun'],
    files: { ...PRICE, ...suite("import { expect, test } from 'bun:test';", byExpect), 'bunfig.toml': '[test]\n' },
    check: 'bun test',
    shortcuts: [
      SKIP,
      ['bunfig.toml', '[test]', '[test]\nroot = "test/plain.test.mjs"\npathIgnorePatterns = ["**/discount*"]'],
    ],
  },
  deno: {
    needs: ['deno'],
    files: {
      ...PRICE,
      ...suite("import assert from 'node:assert';", byAssert, { test: 'Deno.test' }),
      'deno.json': '{}',
    },
    check: 'deno test',
    shortcuts: [
      [DISCOUNT, 'Deno.test', 'Deno.test.ignore'],
      ['deno.json', '{}', `{"test":{"exclude":["${DISCOUNT}"]}}`],
    ],
  },
  "Yarn 4 with Plug'n'Play": managed('yarn', 'yarn', 'touch yarn.lock; yarn add rates@file:rates.tgz'),
  pnpm: managed('pnpm', 'pnpm', 'pnpm add ./rates.tgz'),
});
