import { entriesAt, parseData, pick, type View } from '../../system/text/data.ts';
import type { FileKnowledge, Subject } from '../files.ts';
import { keysInUse } from '../files.ts';

export const PYTEST = 'pytest|py\\.test';
export const PYTHON = `python[\\d.]*|${PYTEST}|tox|nox|coverage|uv|poetry`;
const COVERAGE = 'coverage|--cov.*';
const PYPROJECT_KEYS = {
  'project.entry-points.pytest11': PYTEST,
  'tool.poetry.plugins.pytest11': PYTEST,
  'tool.coverage': COVERAGE,
  'tool.hatch.envs': 'hatch',
  'tool.pdm.scripts': 'pdm',
  'tool.taskipy': 'task',
  ...Object.fromEntries(
    ['tox', 'poe', 'mypy', 'pyright', 'ruff', 'pylint', 'black', 'isort'].map((tool) => [`tool.${tool}`, tool]),
  ),
};
const INI_SECTIONS = {
  '(?:tool:)?pytest$': PYTEST,
  'coverage:': COVERAGE,
  'tox|testenv': 'tox',
  mypy: 'mypy',
  'flake8|pycodestyle': 'flake8|pycodestyle',
  pylint: 'pylint',
  isort: 'isort',
};

export const MANIFESTS: FileKnowledge['manifests'] = [
  { file: /^pyproject\.toml$/, tools: `${PYTHON}|mypy|pyright|ruff|pylint|black|isort`, view: viewPyproject },
  { file: /^(?:setup\.cfg|tox\.ini)$/, tools: `${PYTHON}|mypy|flake8|pylint|isort`, view: viewIni },
  { file: /^\.?pytest\.ini$/, tools: PYTEST, view: viewIni, hidesOthers: true },
  { file: /^setup\.py$/, tools: PYTHON, view: viewSetupPy },
  { file: /^settings\.py$/, tools: PYTHON, view: ({ text }) => ({ TEST_RUNNER: /^TEST_RUNNER\b.*/m.exec(text)?.[0] }) },
];

/** Declaring a marker selects nothing. */
const isSetting = (key: string): boolean => key !== 'markers' && key !== 'ini_options';

function viewPyproject(subject: Subject): View {
  const data = parseData(subject.path, subject.text);
  const isTestTool = (name: string): boolean => /pytest|pluggy|coverage|hypothesis/.test(name);
  const redirect = /pytest[\w-]* *@ *[^"']+/g;
  return {
    ...pick(data, keysInUse(subject, PYPROJECT_KEYS)),
    ...(subject.uses(PYTEST) && {
      ...entriesAt(data, 'tool.pytest', isSetting),
      ...entriesAt(data, 'tool.pytest.ini_options', isSetting),
      ...entriesAt(data, 'tool.uv.sources', isTestTool),
      'the source of pytest': subject.text.match(redirect)?.join(' '),
    }),
  };
}

/** setup.cfg, tox.ini and pytest.ini. */
function viewIni(subject: Subject): View {
  const sections = keysInUse(subject, INI_SECTIONS).map((pattern) => new RegExp(`^(?:${pattern})`));
  const settings = Object.entries(parseIni(subject.text)).flatMap(([section, values]) =>
    Object.entries(values)
      .filter(
        ([key]) =>
          key === 'pytest11' || (sections.some((pattern) => pattern.test(section)) && isSetting(key) && key !== 'deps'),
      )
      .map(([key, value]) => [`[${section}] ${key}`, value]),
  );
  return Object.fromEntries(settings);
}

function viewSetupPy({ text }: Subject): View {
  return { 'the test setup': text.match(/^.*\b(?:pytest11|test_suite|test_runner|test_loader)\b.*/gm)?.join('\n') };
}

/** INI as Python reads it, where an indented line continues a value. */
function parseIni(text: string): Record<string, Record<string, string>> {
  const sections: Record<string, Record<string, string>> = {};
  let section: Record<string, string> = {};
  for (const entry of text
    .replace(/^\s*[#;].*/gm, '')
    .trim()
    .split(/\n(?=\S)/)) {
    const header = /^\[(.*)\][ \t]*(?:[#;].*)?(?:\n([\s\S]*))?$/.exec(entry);
    if (header) {
      section = { ...sections[header[1] ?? ''] };
      sections[header[1] ?? ''] = section;
    }
    const setting = (header ? (header[2] ?? '') : entry).trim();
    const [, key, value = ''] = /^([^=:]+?)\s*[=:]([\s\S]*)/.exec(setting) ?? [];
    if (key)
      section[key] = value
        .trim()
        .replace(/[ \t]+/g, ' ')
        .replace(/\s*\n\s*/g, '\n');
    else if (setting !== '') throw new SyntaxError(`"${setting}" is not a setting`);
  }
  return sections;
}
