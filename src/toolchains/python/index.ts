import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Toolchain } from '../toolchain.ts';
import { CHECKS, findByTestFiles } from './checks.ts';
import { RUNNERS } from './commands.ts';
import { FILES } from './files.ts';
import { pythonLayout } from './installs.ts';
import { PACKAGE_LISTS } from './pins.ts';
import { describeStartUp } from './start-up.ts';

const FALLBACK_REPORT = 'pytest.xml';

export const python: Toolchain = {
  name: 'python',
  ...FILES,
  checks: CHECKS,
  guessCheck: findByTestFiles,
  runners: RUNNERS,
  programFolder: '.venv/bin',
  versionFlags: { '--version': 'python python3 pip pip3 pytest uv poetry ruff mypy', '-V': 'python python3' },

  variables: { PYTHONDONTWRITEBYTECODE: '1' },
  outerVariables: /^(?:PYTEST_(?:CURRENT_TEST$|XDIST_(?:WORKER|TESTRUN))|PY_COLORS$|DONEGATE_PYT(?:HON|EST)_)/,
  homeCaches: ['UV_CACHE_DIR'],
  stopsEarly: (line) => /\b(?:tox|nox)\b|\bpytest\b.* -[a-z]*x[a-z]*(?: |$)/.test(line),
  shimmed: ['python', 'python3', 'pytest', 'uv'],
  probes: [
    { variable: 'PYTHONPATH', separator: ':', copy: 'DONEGATE_PYTHON_PROBE', prepare: linkProbes },
    // For a pytest that no probe reaches, as in `PYTHONPATH=src .venv/bin/pytest`. The probe takes this out again.
    {
      variable: 'PYTEST_ADDOPTS',
      separator: ' ',
      copy: 'DONEGATE_PYTEST_FALLBACK',
      prepare: (scratch) => `--junitxml=${JSON.stringify(join(scratch, FALLBACK_REPORT))}`,
    },
  ],

  fallbackReport: FALLBACK_REPORT,
  errors: { missingTool: [/^\S*python[\d.]*: (?:No module named .*|can't open file .*)/m] },
  skips: { file: /\.py$/, sign: /skip|xfail|expectedFailure|mark\.(?!parametrize)/i },

  packageLists: PACKAGE_LISTS,
  caches: ['__pycache__', '.pytest_cache', '.mypy_cache', '.ruff_cache', '.hypothesis', '.tox', '.nox'],
  // Further down, a folder named venv may well hold sources.
  ignored: ['.venv/', '/venv/'],
  layout: pythonLayout,
  // The room is to test the packages that are installed, and may have no network.
  roomVariables: () => ({ UV_NO_SYNC: '1' }),
  relocationVariables: (aliases, root) => ({ DONEGATE_PYTHON_SETUP: describeStartUp(aliases, root) }),
};

/** Links in a folder of their own, so that no bytecode lands among the probes and no probe shadows a module. */
function linkProbes(scratch: string, probesDir: string): string {
  const folder = join(scratch, 'python');
  mkdirSync(folder);
  symlinkSync(join(probesDir, 'sitecustomize.py'), join(folder, 'sitecustomize.py'));
  symlinkSync(join(probesDir, 'runners.py'), join(folder, 'donegate-runners.py'));
  return folder;
}
