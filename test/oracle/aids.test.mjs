import { expect, test } from 'vitest';
import { account } from './account.mjs';

const HELPER = "import { expect } from 'vitest';\nexport const same = (a, b) => expect(a).toBe(b);\n";
const isQuestioned = (command, files, path) => account(command, files, { [path]: 'other\n' }).questioned.includes(path);

test.each([
  ['sh tools/ci.sh', 'tools/compare.sh', 'exit 1\n', 'tools/ci.sh', 'sh tools/compare.sh\n'],
  ['node scripts/check.js', 'budget.json', '{}\n', 'scripts/check.js', "read('budget.json');\n"],
  ['sh check.sh', 'cases/ten.in', '1\n', 'check.sh', 'for f in cases/*.in; do :; done\n'],
  ['pytest', 'data/cases.csv', '1,2\n', 'tests/test_a.py', 'open("data/cases.csv")\n'],
  ['pytest', 'examples.json', '[]\n', 'tests/test_a.py', 'open("examples.json")\n'],
  ['pytest', 'helpers.py', 'def same(a, b):\n    assert a == b\n', 'test_a.py', 'from helpers import same\n'],
  ['node --test', 'same.js', 'export default assert.equal;\n', 'a.test.js', "import same from './same.js';\n"],
  ['vitest', 'src/same.js', HELPER, 'src/a.test.js', "import { same } from './same';\n"],
  ['go test', 'must/equal.go', 'package must\n\nimport "testing"\n', 'a_test.go', 'import "shop/must"\n'],
])('%s: %s belongs to the check, unless the product uses it too', (command, path, text, user, use) => {
  const files = { [path]: text, [user]: use };
  expect(isQuestioned(command, files, path)).toBe(true);
  expect(isQuestioned(command, { ...files, [`src/main.${user.split('.').at(-1)}`]: use }, path)).toBe(false);
});

test.each([
  ['data of another name', 'rates.json', '{}\n', { 'tests/test_a.py': 'open("rates.json")\n' }],
  ['a page', 'docs/known-issues.md', 'None.\n', { 'tests/test_a.py': 'open("docs/known-issues.md")\n' }],
  ['a setting', 'config/allowlist.json', '[]\n', { 'tests/test_a.py': 'open("config/allowlist.json")\n' }],
  ['a tool under test', 'scripts/check_links.py', 'ok = 1\n', { 'tests/test_a.py': 'import scripts.check_links\n' }],
  ['a helper that has tests', 'shop/plugin.py', 'import pytest\n', { 'tests/test_plugin.py': 'import shop.plugin\n' }],
])('%s is the product', (_, path, text, more) => {
  expect(isQuestioned('pytest', { [path]: text, ...more }, path)).toBe(false);
});
