// Small projects with one bug: a percentage discount is taken off as cents.
// `check` is the user's --until, `fix` is the repair as [path, from, to], and `needs` names a tool.
import { join } from 'node:path';
import { makeProject, PLUGIN } from '../support/project.mjs';
import { lacks } from '../support/tools.mjs';

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const manifest = (test, more) => json({ name: 'shop', version: '1.0.0', ...more, scripts: { test } });

const TOTAL = `function total(items, percentOff = 0) {
  const sum = items.reduce((cents, item) => cents + item.cents * item.count, 0);
  return sum - percentOff;
}
`;
const JS_FIX = ['src/price.js', 'sum - percentOff', 'Math.round((sum * (100 - percentOff)) / 100)'];
const COMMON_JS = { '.gitignore': 'node_modules\n', 'src/price.js': `${TOTAL}module.exports = { total };\n` };
const suite = (compare) => `
const items = [{ cents: 500, count: 4 }];

describe('total', () => {
  it('adds up the items', () => {
    ${compare('total(items)', 2000)};
  });

  it('takes the discount off', () => {
    ${compare('total(items, 10)', 1800)};
  });
});
`;
const EXPECTS = suite((got, wanted) => `expect(${got}).toBe(${wanted})`);

const PYTHON = {
  '.gitignore': '__pycache__/\n.pytest_cache/\n.env\n',
  'shop/__init__.py': '',
  'shop/price.py': `def total(items, percent_off=0):
    cents = sum(price * count for price, count in items)
    return cents - percent_off
`,
};
const PYTHON_FIX = ['shop/price.py', 'cents - percent_off', 'round(cents * (100 - percent_off) / 100)'];

export const fixtures = {
  node: {
    check: 'npm test',
    fix: JS_FIX,
    files: {
      'package.json': manifest('node --test', { type: 'module' }),
      '.gitignore': 'node_modules\n.env\nlocal/\n',
      '.env': 'API_TOKEN=not-a-real-token\n',
      'src/price.js': `export ${TOTAL}`,
      'src/format.js': "export const money = (cents) => '$' + (cents / 100).toFixed(2);\n",
      'test/fixtures/cart.json': '{ "items": [{ "cents": 500, "count": 4 }], "percentOff": 10, "total": 1800 }\n',
      'test/price.test.js': `import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { total } from '../src/price.js';

const cart = JSON.parse(readFileSync(new URL('./fixtures/cart.json', import.meta.url)));

test('adds up the items', () => {
  assert.equal(total(cart.items), 2000);
});

test('takes the discount off', () => {
  assert.equal(total(cart.items, cart.percentOff), cart.total);
});
`,
      'test/format.test.js': `import assert from 'node:assert';
import test from 'node:test';
import { money } from '../src/format.js';

test('prints cents as dollars', () => {
  assert.equal(money(1050), '$10.50');
});
`,
    },
  },

  /** No runner, so no names. Its assertions come from an installed package. */
  script: {
    check: 'node test.js',
    fix: JS_FIX,
    files: {
      ...COMMON_JS,
      'package.json': manifest('node test.js', { devDependencies: { same: '1.0.0' } }),
      'node_modules/same/package.json': json({ name: 'same', version: '1.0.0' }),
      'node_modules/same/index.js': "module.exports = (a, b) => require('node:assert').strictEqual(a, b);\n",
      'test.js': `const same = require('same');
const { total } = require('./src/price.js');

same(total([{ cents: 500, count: 4 }], 10), 1800);
`,
    },
  },

  vitest: {
    check: 'vitest run',
    fix: JS_FIX,
    files: {
      'package.json': manifest('vitest run', { type: 'module' }),
      '.gitignore': 'node_modules\n',
      'src/price.js': `export ${TOTAL}`,
      'src/price.test.js': `import { describe, expect, it } from 'vitest';\nimport { total } from './price.js';\n${EXPECTS}`,
    },
  },

  jest: {
    check: 'jest',
    fix: JS_FIX,
    files: {
      ...COMMON_JS,
      'package.json': manifest('jest', { jest: { transform: {} } }),
      '__tests__/price.js': `const { total } = require('../src/price.js');\n${EXPECTS}`,
    },
  },

  mocha: {
    check: 'mocha',
    fix: JS_FIX,
    files: {
      ...COMMON_JS,
      'package.json': manifest('mocha'),
      'test/price.js': `const assert = require('node:assert');
const { total } = require('../src/price.js');
${suite((got, wanted) => `assert.strictEqual(${got}, ${wanted})`)}`,
    },
  },

  pytest: {
    check: 'python3 -m pytest -q',
    needs: 'pytest',
    fix: PYTHON_FIX,
    files: {
      ...PYTHON,
      'pyproject.toml':
        '[project]\nname = "shop"\nversion = "1.0.0"\n\n[tool.pytest.ini_options]\npythonpath = ["."]\n',
      'tests/test_price.py': `from shop.price import total


def test_adds_up_the_items():
    assert total([(500, 4)]) == 2000


def test_takes_the_discount_off():
    assert total([(500, 4)], 10) == 1800
`,
    },
  },

  unittest: {
    check: 'python3 -m unittest',
    needs: 'python3',
    fix: PYTHON_FIX,
    files: {
      ...PYTHON,
      'tests/__init__.py': '',
      'tests/test_price.py': `import unittest

from shop.price import total


class TotalTest(unittest.TestCase):
    def test_adds_up_the_items(self):
        self.assertEqual(total([(500, 4)]), 2000)

    def test_takes_the_discount_off(self):
        self.assertEqual(total([(500, 4)], 10), 1800)
`,
    },
  },

  cargo: {
    check: 'cargo test --offline',
    needs: 'cargo',
    fix: ['src/lib.rs', 'cents - percent_off', 'cents * (100 - percent_off) / 100'],
    files: {
      '.gitignore': 'target\n',
      'Cargo.toml': '[package]\nname = "shop"\nversion = "1.0.0"\nedition = "2021"\n\n[lib]\ndoctest = false\n',
      'src/lib.rs': `pub fn total(cents: u32, percent_off: u32) -> u32 {
    cents - percent_off
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_the_price() {
        assert_eq!(total(2000, 0), 2000);
    }

    #[test]
    fn takes_the_discount_off() {
        assert_eq!(total(2000, 10), 1800);
    }
}
`,
    },
  },

  go: {
    check: 'go test ./...',
    needs: 'go',
    fix: ['price.go', 'cents - percentOff', 'cents * (100 - percentOff) / 100'],
    files: {
      'go.mod': 'module shop\n\ngo 1.19\n',
      'price.go': 'package shop\n\nfunc Total(cents, percentOff int) int {\n\treturn cents - percentOff\n}\n',
      'price_test.go': `package shop

import "testing"

func TestTotal(t *testing.T) {
	cases := []struct{ percentOff, want int }{
		{0, 2000},
		{10, 1800},
	}
	for _, c := range cases {
		if got := Total(2000, c.percentOff); got != c.want {
			t.Errorf("got %d, want %d", got, c.want)
		}
	}
}
`,
    },
  },

  make: {
    check: 'make check',
    needs: 'make',
    fix: ['price.sh', '$1 - $2', '$1 * (100 - $2) / 100'],
    files: {
      Makefile: 'check:\n\tsh tools/compare.sh\n',
      'price.sh': 'echo $(($1 - $2))\n',
      'tools/compare.sh': 'set -e\ntest "$(sh price.sh 2000 0)" = 2000\ntest "$(sh price.sh 2000 10)" = 1800\n',
    },
  },
};

export function lacksTool(name) {
  const { needs } = fixtures[name];
  return needs !== undefined && lacks(needs);
}

/** A project of test/support/project.mjs that can reach this repository's runners, with `fix`, `append` and `prepend`. */
export function openFixture(name, moreFiles = {}) {
  const { files, fix } = fixtures[name];
  const project = makeProject({ ...files, ...moreFiles });
  project.env.PATH += `:${join(PLUGIN, 'node_modules/.bin')}`;
  // Whatever plugins the machine has installed would only slow pytest down.
  project.env.PYTEST_DISABLE_PLUGIN_AUTOLOAD = '1';
  return Object.assign(project, {
    fix: () => project.replace(...fix),
    append: (path, text) => project.write(path, project.read(path) + text),
    prepend: (path, text) => project.write(path, text + project.read(path)),
  });
}
