import { entriesAt, parseData, parseIni, pick, type View } from '../../../system/text/data.ts';
import { PYTEST } from '../conventions.ts';
import { keysInUse, type Subject } from './viewer.ts';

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

/** Declaring a marker selects nothing. */
const isSetting = (key: string): boolean => key !== 'markers' && key !== 'ini_options';

export function viewPyproject(subject: Subject): View {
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
export function viewIni(subject: Subject): View {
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
