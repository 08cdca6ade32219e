// Builds dist/, which is committed because the hosts install a plugin without building it.
// `node scripts/bundle.mjs probes` builds only the entries whose name starts that way.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const probes = readdirSync(join(root, 'src/checks/probes'), { withFileTypes: true }).filter((entry) => entry.isFile());
const entries = [
  ['donegate.cjs', 'src/cli/main.ts'],
  ['guard.cjs', 'src/cli/guard-hook.ts'],
  ...(existsSync(join(root, 'src/cli/approval/main.ts')) ? [['approval.cjs', 'src/cli/approval/main.ts']] : []),
  ['load.cjs', 'src/cli/load.ts'],
  ...probes.map(({ name }) => [`probes/${name.replace(/\.ts$/, '.cjs')}`, `src/checks/probes/${name}`]),
];

async function compile(source) {
  if (!source.endsWith('.ts')) return readFileSync(join(root, source), 'utf8');
  const isLoader = source.endsWith('/load.ts');
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [source],
    bundle: true,
    minify: true,
    platform: 'node',
    target: isLoader ? 'node12' : 'node20',
    supported: { 'dynamic-import': false, 'node-colon-prefix-require': !isLoader },
    format: 'cjs',
    mainFields: ['module', 'main'],
    // js-yaml wants this only for a YAML tag that holds code, which is never loaded.
    external: ['esprima'],
    lineLimit: 200,
    write: false,
  });
  const { text } = outputFiles[0];
  // hooks/run-node.sh tries the next Node on exit code 75.
  if (isLoader) return `if(parseInt(process.versions.node)<20)process.exit(75);\n${text}`;
  // The loader names its cache after this digest.
  return `//${createHash('sha256').update(text).digest('hex').slice(0, 16)}\n${text}`;
}

for (const [name, source] of entries.filter(([name]) => name.startsWith(process.argv[2] ?? ''))) {
  const target = join(root, 'dist', name);
  const text = await compile(source);
  if (existsSync(target) && readFileSync(target, 'utf8') === text) continue;
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(`${target}.${process.pid}`, text);
  renameSync(`${target}.${process.pid}`, target);
}
