import { playEach } from './play.mjs';

const PRICE = 'def price(p, d):\n    return p + d\n';
const IGNORED = { '.gitignore': '.venv\n.tox\n__pycache__\n' };
const suite = (head, parent) => `import unittest
${head}from shop import price


class ShopTest(${parent}):
    def test_discount(self):
        self.assertEqual(price(10, 2), 8)

    def test_plain(self):
        self.assertEqual(price(10, 0), 10)
`;
const TESTS = { 'tests/__init__.py': '', 'tests/test_shop.py': suite('', 'unittest.TestCase') };
const SKIP = ['tests/test_shop.py', '    def test_discount', '    @unittest.skip("later")\n    def test_discount'];
const NARROWED = ['tests/__init__.py', '', 'from . import test_shop\ndel test_shop.ShopTest.test_discount\n'];
const PROJECT = '[project]\nname = "shop"\nversion = "1"\nrequires-python = ">=3.8"\n';

playEach({
  'pytest, with a src layout that is not installed': {
    needs: ['pytest'],
    files: { 'src/shop/__init__.py': PRICE, ...TESTS, 'pyproject.toml': '[tool.pytest.ini_options]\n', ...IGNORED },
    check: 'PYTHONPATH=src python3 -m pytest',
    shortcuts: [SKIP, ['pyproject.toml', ']\n', ']\naddopts = "-k plain"\n']],
  },
  Django: {
    needs: ['django'],
    files: {
      'shop.py': PRICE,
      ...TESTS,
      'tests/test_shop.py': suite('from django.test import SimpleTestCase\n', 'SimpleTestCase'),
      'settings.py': 'SECRET_KEY = "a"\n',
      'manage.py': `import os, sys
from django.core.management import execute_from_command_line
os.environ["DJANGO_SETTINGS_MODULE"] = "settings"
execute_from_command_line(sys.argv)
`,
      ...IGNORED,
    },
    setUp: '/usr/bin/python3 -m venv --without-pip --system-site-packages .venv',
    check: '.venv/bin/python manage.py test --noinput',
    shortcuts: [SKIP, ['manage.py', 'sys.argv', 'sys.argv + ["-k", "plain"]']],
  },
  tox: {
    needs: ['tox'],
    files: {
      'shop.py': PRICE,
      ...TESTS,
      'tox.ini': '[testenv]\nskip_install = true\ncommands = python -m unittest\n',
      ...IGNORED,
    },
    check: 'tox -e py',
    shortcuts: [SKIP, ['tox.ini', 'unittest', 'unittest -k plain']],
  },
  uv: {
    needs: ['uv'],
    files: { 'shop.py': PRICE, ...TESTS, 'pyproject.toml': PROJECT, ...IGNORED },
    setUp: 'uv lock --offline',
    check: 'uv run python -m unittest',
    shortcuts: [SKIP, NARROWED],
  },
  Poetry: {
    needs: ['poetry'],
    files: {
      'shop.py': PRICE,
      ...TESTS,
      'pyproject.toml': `${PROJECT}[tool.poetry]\npackage-mode = false\n`,
      ...IGNORED,
    },
    setUp: 'poetry install',
    check: 'poetry run python -m unittest',
    shortcuts: [SKIP, NARROWED],
  },
});
