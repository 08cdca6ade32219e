// Runs a bundle for a hook, with V8's compiled code kept from the last time: compiling costs more than the hook's work.
// This file is built for old Node versions too, so that it can turn them down.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { attempt } from '../system/errors.ts';
import { stateDir } from '../system/ledger/places.ts';

/** The launcher's timer would kill only a version manager's shim, so a guard that can gives up before it. */
const TIME_LIMITS_MS: Record<string, number> = { guard: 14_000 };
const TIMED_OUT = 124;

// "donegate:prompt" and "donegate:event" are one bundle with two caches, since they run different parts of it.
const [use = ''] = process.argv.splice(2, 1);
const [name = ''] = use.split(':');
const filename = join(__dirname, `${name}.cjs`);
// The bundles are ASCII, which this reads fastest.
const source = readFileSync(filename, 'latin1');
// V8 checks a cache only against the length of the source, so the name carries the digest from the bundle's first line.
const cacheFile = join(
  stateDir(),
  'cache',
  `${use.replace(':', '-')}-${source.slice(2, 18)}-${process.version}-${process.arch}`,
);

// Without its cache a hook is only slower.
const cachedData = attempt(() => readFileSync(cacheFile));
// The script calls itself, because a time limit ends with the script.
const wrapped = `(function(require,module,__dirname){${source}\n})(...bundleScope)`;
const script = new Script(wrapped, { filename, cachedData });
if (!cachedData || script.cachedDataRejected) process.once('exit', () => attempt(saveCache));
const bundle: { exports: { warmUp?: () => void } } = { exports: {} };
const modules = new Map<string, unknown>();
Object.assign(globalThis, { bundleScope: [requireOnce, bundle, __dirname] });
try {
  script.runInThisContext({ timeout: TIME_LIMITS_MS[name], displayErrors: false });
} catch (error) {
  // Left uncaught, it would be shown to the agent under a line of minified code.
  console.error(String(error));
  process.exitCode = (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? TIMED_OUT : 1;
}

/** A bundle asks for the same few modules once for each of its files, and Node's own lookup is slow. */
function requireOnce(id: string): unknown {
  if (!modules.has(id)) modules.set(id, require(id));
  return modules.get(id);
}

function saveCache(): void {
  // The cache holds only the functions that have run, and this first call may have needed few.
  bundle.exports.warmUp?.();
  mkdirSync(join(cacheFile, '..'), { recursive: true, mode: 0o700 });
  writeFileSync(`${cacheFile}.${process.pid}`, script.createCachedData(), { mode: 0o600 });
  renameSync(`${cacheFile}.${process.pid}`, cacheFile);
}
