import { join } from 'node:path';
import { isFailing, type TestResult } from '../test-result.ts';
import type { Toolchain } from '../toolchain.ts';
import { findStaleOutput } from './build-output.ts';
import { BUN_FORMAT } from './bun.ts';
import { CHECKS, findBuiltInRunner } from './checks.ts';
import { findTasks, RUNNERS } from './commands.ts';
import { DENO_FORMAT } from './deno.ts';
import { FILES } from './files.ts';
import { findInstallHooks } from './install-hooks.ts';
import { nodeLayout } from './installs.ts';
import { PACKAGE_LISTS } from './pins.ts';
import { findMissingMaps } from './plug-n-play.ts';

export const javascript: Toolchain = {
  name: 'javascript',
  ...FILES,
  checks: CHECKS,
  guessCheck: findBuiltInRunner,
  runners: RUNNERS,
  programFolder: 'node_modules/.bin',
  findTasks,
  versionFlags: { '--version': 'node npm pnpm yarn bun deno tsc', '-v': 'node npm pnpm yarn bun' },
  offlineVariables: { COREPACK_ENABLE_NETWORK: '0' },

  // A task that turbo replays from its cache runs no test, and its strict mode would strip the probes.
  variables: { TURBO_FORCE: '1', TURBO_ENV_MODE: 'loose', NX_SKIP_NX_CACHE: 'true' },
  outerVariables: /^(?:NODE_TEST_(?:CONTEXT|WORKER_ID)$|NODE_CHANNEL_|CLAUDECODE$|VITEST|(?:JEST|MOCHA)_WORKER_ID$)/,
  shimmed: ['node'],
  reporters: [
    // Where bun finds the variables of a coding agent, it names only the tests that fail.
    { starts: ['bun test', 'bun -* test'], unless: '-h --help', variables: { AGENT: '0' }, prints: 'bun' },
    { starts: ['deno test', 'deno task test*'], unless: '-h --help --reporter* --junit-path*', prints: 'deno' },
  ],
  probes: [
    {
      variable: 'NODE_OPTIONS',
      separator: ' ',
      copy: 'DONEGATE_NODE_PROBE',
      prepare: (_, probesDir) => `--require ${JSON.stringify(join(probesDir, 'node-probe.cjs'))}`,
    },
  ],

  formats: [BUN_FORMAT, DENO_FORMAT],
  correctSandboxed: dropFileEchoes,
  errors: {
    missingTool: [
      /^npm (?:error|ERR!) (?:Missing script: .*|enoent Could not read package\.json|could not determine executable.*)/m,
      /ERR_PNPM_(?:NO_SCRIPT|NO_IMPORTER_MANIFEST_FOUND)\b.*|ERR_PNPM_\w+\W+Command ".*" not found/,
    ],
    status: [/(?:ELIFECYCLE|^error|^Exit status)\W.{0,60}?(\d+)\.?$/m],
    signal: [/(?:Command failed with signal|^npm (?:error|ERR!) signal) "?(SIG\w+)/m],
    // pnpm has only this to say of a script that ended with 127.
    unexplained: [/^spawn ENOENT$|ELIFECYCLE\W+(?:Test|Command) failed\.(?: See|$)/m],
  },
  noise:
    /^(?:npm (?:error|ERR!|warn|notice)|> \S|- Expected\b|\+ Received\b|\+ actual - expected|Node\.js v\d|at .*(?:node:|node_modules|node-probe))|ELIFECYCLE/,

  packageLists: PACKAGE_LISTS,
  caches: [
    ...['.turbo', '.nx', '.wireit', '.parcel-cache', '.vite', '.vite-temp', '.vitest'],
    ...['.nyc_output', '.eslintcache', '.pnpm-store'],
    // Plug'n'Play's map of the packages, which holds in one folder only.
    ...['.pnp.cjs', '.pnp.loader.mjs', '.pnp.data.json'],
    // tsc trusts its build record without looking for the output that it describes.
    '*.tsbuildinfo',
  ],
  ignored: ['node_modules/'],
  lockfiles: ['package-lock.json', 'pnpm-lock.yaml', 'bun.lockb'],
  findInstallHooks,
  layout: nodeLayout,
  findStaleOutput: (changes) => [...findMissingMaps(changes), ...findStaleOutput(changes)],
};

/**
 * Where a sandbox cuts the pipe from each file's process to `node --test`, that reports the file as a test too. The
 * probe has the real names from the process itself, so a list reads the same inside and outside.
 */
function dropFileEchoes(tests: TestResult[]): TestResult[] {
  const named = tests.filter(({ runner, isWholeFile }) => runner === 'node:test' && !isWholeFile);
  const ran = new Set(named.map(({ file }) => file));
  const failed = new Set(named.filter(isFailing).map(({ file }) => file));
  const isEcho = (test: TestResult): boolean =>
    isFailing(test) ? failed.has(test.file) && test.message === 'test failed' : ran.has(test.file);
  return tests.filter((test) => !(test.isWholeFile && test.name === test.file && isEcho(test)));
}
