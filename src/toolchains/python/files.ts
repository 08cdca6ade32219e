import { posix } from 'node:path';
import type { ChangedFile, FileKnowledge } from '../files.ts';
import { DIALECT } from './dialect.ts';
import { MANIFESTS, PYTEST, PYTHON } from './manifests.ts';

/** Python finds a module beside the tests, or in the working folder, before the installed one. */
const RUNNER_MODULE = String.raw`(_?pytest|unittest|doctest|pluggy|iniconfig|coverage|nose2|tox|mypy|ruff|flake8)(?:\.pyc?|\/__(?:init|main)__\.py)$`;
/** Hooks that see the whole session, wherever their conftest.py is. */
const SESSION_HOOK =
  /\bpytest_(?!addoption|generate_tests|configure\b)\w+|\b_?exit\(|\bexitstatus\b|\.option\.\w+ *=(?!=)/;

/** Hooks, and statements at the top of a file that do more than import or define. */
const ACTS_UNASKED =
  /\bautouse=(?!False)|\b(?:pytest_\w+|pytestmark|collect_ignore\w*|load_tests)\b|\b_?exit\(|^(?:\w+[.[(]|(?:if|for|try|with|del)\b|from \S+ import \*|\w+ *=.*\b(?:patch|setattr|skip|exec)\b)/m;

export const FILES: FileKnowledge = {
  sources: 'py',
  projectFiles: ['pyproject.toml', 'setup.py'],
  testFiles: { sign: /\bdef test/, support: ['conftest.py', '*.ambr'] },
  settings: [
    { name: 'pytest', tools: PYTEST, globs: ['conftest.py'], isTestCode: true },
    { name: 'Python', tools: PYTHON, globs: ['*.pth'], isText: true },
    { name: 'pytest', tools: PYTEST, globs: ['{,.}pytest.{ini,toml}', '*.dist-info/entry_points.txt'] },
    { name: 'Python', tools: PYTHON, globs: ['{site,user}customize{.py,.pyc,/__init__.py}'] },
    { name: 'nox', tools: 'nox', globs: ['noxfile.py'] },
    { name: 'tox', tools: 'tox', globs: ['tox.toml', 'toxfile.py'] },
    { name: 'coverage', tools: 'coverage|--cov.*', globs: ['.coveragerc'] },
    { name: 'the type checker', tools: 'mypy|pyright', globs: ['{,.}mypy.ini', 'pyrightconfig.json'] },
    { name: 'the linter', tools: 'ruff|flake8|pylint', globs: ['{,.}ruff.toml', '.flake8', '{,.}pylintrc'] },
  ],
  manifests: MANIFESTS,
  programs: {
    interpreters: String.raw`python[\d.]* pypy3? coverage`,
    runners: String.raw`pytest py\.test unittest nose2`,
    linters: 'mypy pyright ruff flake8 pylint black isort',
    builders: 'pip3? doctest py_compile compileall',
    valued: '-W -X -k --cov --source',
    obeyGitignore: 'ruff black',
  },
  marks: [
    ['ruff|flake8', /(?<=#.{0,12})\bnoqa\b/gi],
    ['ruff|black', /(?<=# ?)fmt: ?(?:off|skip)/g],
    ['pylint', /(?<=# ?)pylint: ?(?:disable|skip-file)/g],
    ['mypy|pyright', /(?<=# ?)(?:type|mypy|pyright): ?(?:ignore|disable)|@(?:typing\.)?no_type_check/g],
    ['coverage|--cov(?:-.*)?', /(?<=# ?)pragma:? ?no ?(?:cover|branch)/g],
  ],
  dialects: [DIALECT],
  quirks: {
    notProse: /requirements|constraints/i,
    alwaysCollected: /^test_.*\.py$/,
    folderHelpers: /^(?:conftest|__init__)\.py$/,
    runnerImport: /^(?:import|from) (?:pytest|unittest)\b/m,
    holdsOwnTests: (_, text) => /^\s*>>> /m.test(text) && !/^\s*(?:async )?def test/m.test(text),
    isLibrary(text, isLocal) {
      const imports = [...text.matchAll(/^\s*(?:from|import) (\w*)/gm)].map(([, module = '']) => module);
      const usesProduct = imports.some((module) => module === '' || module === 'subprocess' || isLocal(module));
      return !usesProduct && /^(?:def (?!test|main)|class (?!Test|.*TestCase))/m.test(text);
    },
    shadows: new RegExp(`^(?:(?:src|tests?)/)?${RUNNER_MODULE}`),
    // PyTorch gives its weights the extension .pth too, and Python reads only those in its own folders.
    notSettings: /(?:^|\/)site-packages\/|\/.*\.pth$/,
    lookedUp: /(?:^|\/)(?:(?:site|user)customize|[^/]*\.dist-info)\/|customize\.py$|\.pth$/,
    loading: {
      keys: 'pytest_plugins',
      placeholder: '{toxinidir}',
      tools: /--doctest-modules|--cov\b/g,
      dotted: /\.(?:py|ini|toml|cfg)$/,
      sectionOf: (name, text) =>
        ['pyproject.toml', 'setup.cfg', 'tox.ini'].includes(name)
          ? (/^\[(?:tool[.:])?pytest[\s\S]*?(?=^\[|(?![\s\S]))/m.exec(text())?.[0] ?? '')
          : undefined,
    },
    interferes,
    moduleEndings: '.py /__main__.py',
    implied: /(?:^|\/)__init__\.py$/,
    underTest: { variables: 'PYTEST_(?:CURRENT_TEST|VERSION)', args: 'pytest' },
    selfTesters: 'doctest',
    spawns: /subprocess/,
    recipes: { program: 'tox', file: 'tox.ini', scriptsIn: toxCommands },
  },
};

function interferes({
  path,
  name,
  folder,
  base,
  current,
  uses,
  text,
  isTest,
  isAboveTests,
}: ChangedFile): string | undefined {
  const shadow = new RegExp(`(?:^|/)${RUNNER_MODULE}`).exec(path);
  if (shadow && uses(PYTHON) && !current.entry(posix.join(path.slice(0, shadow.index), '__init__.py')))
    return `shadows ${shadow[1]}`;
  if (name === 'conftest.py' && uses(PYTEST))
    return !ACTS_UNASKED.test(text()) || (!isAboveTests() && !SESSION_HOOK.test(text()))
      ? undefined
      : 'reconfigures pytest';
  const isRunFirst =
    name === '__init__.py' && isTest() && base.isFolder(folder) && ACTS_UNASKED.test(text()) && isAboveTests();
  return isRunFirst ? 'runs before the tests in its package' : undefined;
}

function toxCommands(settings: string): string[] {
  const blocks = settings.match(/(?<=^commands\w*\s*=).*(?:\n[ \t].*)*/gm) ?? [];
  return blocks.map((block) =>
    block
      .replace(/\{posargs:?([^}]*)\}/g, '$1')
      .replaceAll('{envpython}', 'python')
      .replace(/^\s*[\w!,-]+: /gm, ''),
  );
}
