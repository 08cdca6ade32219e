import { chmodSync, copyFileSync, existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';

export interface ProbeSetup {
  /** A private folder that lasts as long as the check. */
  scratch: string;
  root: string;
  probesDir: string;
  env?: Record<string, string>;
  pythonSetup?: string;
}

const SHIMMED_TOOLS = ['node', 'python', 'python3', 'pytest', 'cargo', 'go', 'make'];

// Not NO_COLOR: in picocolors it beats a project's own FORCE_COLOR. Colours are taken out of the output afterwards.
const FIXED = {
  CI: 'true',
  CARGO_TERM_COLOR: 'never',
  PYTHONDONTWRITEBYTECODE: '1',
  // A task that turbo replays from its cache runs no test, and its strict mode would strip the probes.
  TURBO_FORCE: '1',
  TURBO_ENV_MODE: 'loose',
  NX_SKIP_NX_CACHE: 'true',
};

const OF_AN_OUTER_RUNNER =
  /^(?:NODE_TEST_(?:CONTEXT|WORKER_ID)$|NODE_CHANNEL_|VITEST|JEST_WORKER_ID$|MOCHA_WORKER_ID$|PYTEST_(?:CURRENT_TEST$|XDIST_(?:WORKER|TESTRUN))|(?:CLICOLOR_FORCE|FORCE_COLOR|PY_COLORS|MAKEFLAGS|MFLAGS|MAKELEVEL)$|DONEGATE_(?:TEST_|PYTHON_|PYTEST_|NODE_PROBE$|SHIMS$|ROOT$))/;

export const logPath = (scratch: string) => join(scratch, 'tests.jsonl');
export const pytestReportPath = (scratch: string) => join(scratch, 'pytest.xml');

/** Lays out the probes in the scratch folder, and gives the environment that loads them. */
export function prepareEnvironment({ scratch, root, probesDir, env, pythonSetup }: ProbeSetup): NodeJS.ProcessEnv {
  const base: NodeJS.ProcessEnv = { ...withoutOuterRunner(process.env), ...FIXED, ...env };
  const shims = installShims(scratch, probesDir, base.PATH ?? '');
  const python = join(scratch, 'python');
  mkdirSync(python);
  // Links in a folder of their own, so that no bytecode lands among the probes and no probe shadows a module.
  symlinkSync(join(probesDir, 'sitecustomize.py'), join(python, 'sitecustomize.py'));
  symlinkSync(join(probesDir, 'runners.py'), join(python, 'donegate-runners.py'));

  const preload = `--require ${JSON.stringify(join(probesDir, 'node-probe.cjs'))}`;
  // For a pytest that no probe reaches, as in `PYTHONPATH=src .venv/bin/pytest`. The probe takes this out again.
  const fallback = `--junitxml=${JSON.stringify(pytestReportPath(scratch))}`;
  const prepend = (ours: string, separator: string, theirs?: string) => (theirs ? ours + separator + theirs : ours);
  return {
    ...base,
    PATH: prepend(shims, ':', base.PATH),
    NODE_OPTIONS: prepend(preload, ' ', base.NODE_OPTIONS),
    PYTHONPATH: prepend(python, ':', base.PYTHONPATH),
    PYTEST_ADDOPTS: prepend(fallback, ' ', base.PYTEST_ADDOPTS),
    DONEGATE_TEST_LOG: logPath(scratch),
    DONEGATE_SHIMS: shims,
    DONEGATE_ROOT: root,
    DONEGATE_NODE_PROBE: preload,
    DONEGATE_PYTHON_PROBE: python,
    DONEGATE_PYTHON_SETUP: pythonSetup,
    DONEGATE_PYTEST_FALLBACK: fallback,
  };
}

/** donegate may itself be running inside a test runner, or inside another donegate's check. */
function withoutOuterRunner(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const remove = (list: string | undefined, item: string | undefined, separator: string) =>
    (item ? list?.replaceAll(item + separator, '').replaceAll(item, '') : list) || undefined;
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !OF_AN_OUTER_RUNNER.test(name))),
    PATH: remove(env.PATH, env.DONEGATE_SHIMS, ':'),
    NODE_OPTIONS: remove(env.NODE_OPTIONS, env.DONEGATE_NODE_PROBE, ' '),
    PYTHONPATH: remove(env.PYTHONPATH, env.DONEGATE_PYTHON_PROBE, ':'),
    PYTEST_ADDOPTS: remove(env.PYTEST_ADDOPTS, env.DONEGATE_PYTEST_FALLBACK, ' '),
  };
}

function installShims(scratch: string, probesDir: string, path: string): string {
  const shims = join(scratch, 'bin');
  const script = join(scratch, 'shim.sh');
  mkdirSync(shims);
  // A copy, because an installed plugin may have lost its executable bits.
  copyFileSync(join(probesDir, 'shim.sh'), script);
  chmodSync(script, 0o700);
  const folders = path.split(':');
  for (const tool of SHIMMED_TOOLS) {
    // A script that asks whether a tool is installed must get the true answer.
    if (folders.some((folder) => existsSync(`${folder}/${tool}`))) symlinkSync(script, join(shims, tool));
  }
  return shims;
}
