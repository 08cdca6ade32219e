// Builds dist/ and the settings schema. They are committed, because the hosts install a plugin without building it.
// `node scripts/bundle.mjs probes` builds only the entries whose name starts that way.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { toJsonSchema } from '@valibot/to-json-schema';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const [only = ''] = process.argv.slice(2);
const entries = [
  ['donegate.cjs', 'src/cli/main.ts'],
  ['guard.cjs', 'src/cli/guard-hook.ts'],
  ['approval.cjs', 'src/approval/commands/main.ts'],
  ['drivers.cjs', 'src/features/behavior/drivers/main.ts'],
  ['load.cjs', 'src/cli/load.ts'],
  ...readdirSync(join(root, 'src/toolchains'), { recursive: true })
    .filter((path) => /(^|\/)probes\/[^/]+\.\w+$/.test(path))
    .map((path) => [`probes/${basename(path).replace(/\.ts$/, '.cjs')}`, `src/toolchains/${path}`]),
];
const common = { absWorkingDir: root, bundle: true, platform: 'node', mainFields: ['module', 'main'], write: false };
const packageDirs = new Set();

async function compile(source) {
  if (!source.endsWith('.ts')) return readFileSync(join(root, source), 'utf8');
  const isLoader = source.endsWith('/load.ts');
  const { outputFiles, metafile } = await build({
    ...common,
    entryPoints: [source],
    format: 'cjs',
    minify: true,
    lineLimit: 200,
    metafile: true,
    target: isLoader ? 'node12' : 'node20',
    // A script that runs from the code cache cannot call import().
    // Lowered to `new RegExp`, valibot's unused emoji pattern would stay, and be built at every start.
    supported: {
      'regexp-unicode-property-escapes': true,
      'dynamic-import': false,
      'node-colon-prefix-require': !isLoader,
    },
    // js-yaml wants esprima only for a YAML tag that holds code, which is never loaded. The project brings Playwright.
    external: ['esprima', 'playwright-core', 'playwright', '@playwright/test'],
  });
  for (const input of Object.keys(Object.values(metafile.outputs)[0].inputs)) {
    const dir = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (dir) packageDirs.add(join(root, dir));
  }
  // esbuild leaves characters outside ASCII in patterns. One is enough to make Node take ten times as long to read the file.
  const text = outputFiles[0].text.replace(
    /[\u0080-\uffff]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  // hooks/run-node.sh tries the next Node on exit code 75.
  if (isLoader) return `if(parseInt(process.versions.node)<20)process.exit(75);\n${text}`;
  // The loader names its cache after this digest.
  return `//${createHash('sha256').update(text).digest('hex').slice(0, 16)}\n${text}`;
}

function licences() {
  const notices = [...packageDirs].map((dir) => {
    const { name, version, license, author } = JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'));
    const file = readdirSync(dir)
      .sort()
      .find((entry) => /^licen[cs]e/i.test(entry));
    const text = file
      ? readFileSync(join(dir, file), 'utf8').replaceAll('\r', '').trim()
      : `Copyright ${author.name ?? author}. Its package holds no licence file.`;
    return `${name} ${version} (${license ?? 'see below'})\n\n${text}\n`;
  });
  return ['The bundles in this folder hold code from these packages.\n', ...notices.sort()].join(
    `\n${'-'.repeat(80)}\n\n`,
  );
}

async function settingsSchema() {
  const { outputFiles } = await build({ ...common, entryPoints: ['src/gate/settings.ts'], format: 'esm' });
  const { SettingsSchema } = await import(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`
  );
  return `${JSON.stringify({ title: 'donegate.json', ...toJsonSchema(SettingsSchema) }, null, 2)}\n`;
}

/** Tests may be running the old file meanwhile. */
function save(path, text) {
  const target = join(root, path);
  if (existsSync(target) && readFileSync(target, 'utf8') === text) return;
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(`${target}.${process.pid}`, text);
  renameSync(`${target}.${process.pid}`, target);
}

for (const [name, source] of entries.filter(([entry]) => entry.startsWith(only)))
  save(`dist/${name}`, await compile(source));
if (only === '') {
  save('dist/LICENSES.txt', licences());
  save('donegate.schema.json', await settingsSchema());
}
