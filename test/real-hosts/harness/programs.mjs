import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { lock } from 'proper-lockfile';

const VERSIONS = { '@anthropic-ai/claude-code': '2.1.358', '@openai/codex': '0.177.3' };

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'donegate-test', 'hosts');
const modules = join(cache, 'node_modules');

function isInstalled([name, version]) {
  const manifest = join(modules, name, 'package.json');
  return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version;
}

/** Installs the hosts (about 700 MB) unless the cache has them, and returns the path of each program. */
export async function installPrograms() {
  mkdirSync(cache, { recursive: true });
  const release = await lock(cache, { stale: 60_000, retries: { retries: 3000, minTimeout: 200, maxTimeout: 200 } });
  try {
    const wanted = Object.entries(VERSIONS);
    if (!wanted.every(isInstalled)) {
      const flags = ['--prefix', cache, '--save-exact', '--ignore-scripts', '--no-audit', '--no-fund'];
      await promisify(execFile)('npm', ['install', ...flags, ...wanted.map((pair) => pair.join('@'))], { cwd: cache });
    }
  } finally {
    await release();
  }
  const platform = `${process.platform}-${process.arch}`;
  return {
    // The main package gets its binary from an install script, which is not run.
    claude: join(modules, `@anthropic-ai/claude-code-${platform}`, 'claude'),
    codex: join(modules, '@openai/codex/bin/codex.js'),
  };
}
