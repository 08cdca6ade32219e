import {
  at,
  entriesAt,
  narrowing,
  parseData,
  parseLoosely,
  pick,
  recordAt,
  type View,
} from '../../system/text/data.ts';
import type { Statement } from '../code/statements.ts';
import { keyOf, splitAtCommas, statementsOf } from '../code/statements.ts';
import type { FileKnowledge, Subject } from '../files.ts';
import { keysInUse } from '../files.ts';
import { DIALECT } from './dialect.ts';

export const PACKAGE_MANAGERS = 'npm|npx|pnpm|yarn|bun';
export const TYPESCRIPT = 'tsc|tsgo|vue-tsc|tsd|ts-node|ts-jest|--typecheck';
/** With the runners that may load the compiler unseen. */
export const TYPE_CHECKERS = `${TYPESCRIPT}|jest|mocha|ava|tap`;

const TOOL_KEYS = {
  jest: 'jest',
  'jest-junit': 'jest',
  mocha: '_?mocha',
  ava: 'ava',
  tap: 'tap',
  c8: 'c8',
  nyc: 'nyc',
  tsd: 'tsd',
  xo: 'xo',
  standard: 'standard',
  babel: 'jest|babel|babel-node|_?mocha',
  eslintConfig: 'eslint',
  eslintIgnore: 'eslint',
  prettier: 'prettier',
  wireit: 'wireit',
  nx: 'nx',
  config: 'npm_package_config.*',
};
const TEST_PACKAGE =
  /jest|vitest|mocha|chai|assert|expect|should|sinon|supertest|testing-library|^(?:ava|tap|tape|uvu|typescript|node)$/;
const FROM_REGISTRY = /^(?:[\w\s.*^~<>=|+-]*|catalog:.*)$/;
const HARMLESS_OPTIONS =
  /^(?:lib|target|types|module|moduleResolution|jsx\w*|outDir|rootDir|declaration\w*|sourceMap|incremental|composite|resolveJsonModule|esModuleInterop|allowSyntheticDefaultImports|allowImportingTsExtensions|downlevelIteration|experimentalDecorators|ignoreDeprecations)$/;
const VITE_CHECKS = /^(?:test|resolve|define|plugins|root|esbuild|\.)/;

export const MANIFESTS: FileKnowledge['manifests'] = [
  {
    file: /^package\.json$/,
    tools: `${PACKAGE_MANAGERS}|node|jest|vitest|_?mocha|ava|tap|c8|nyc|eslint|prettier|tsx?|turbo|nx|lerna`,
    view: viewPackageJson,
  },
  { file: /^deno\.jsonc?$/, tools: 'deno', view: viewDenoJson },
  { file: /^pnpm-workspace\.yaml$/, tools: 'pnpm', view: viewPnpmWorkspace },
  { file: /^\.npmrc$/, tools: PACKAGE_MANAGERS, view: viewNpmrc },
  { file: /^[tj]sconfig(?:\..*)?\.json$/, tools: `${TYPE_CHECKERS}|vitest|tsx|bun`, view: viewTsconfig },
  { file: /^vite\.config\.[cm]?[jt]s$/, tools: 'vitest', view: viewViteConfig },
];

function viewPackageJson(subject: Subject): View {
  const { path, reach } = subject;
  const [data, base] = [parseData(path, subject.text), parseLoosely(path, subject.baseText)];
  const scripts = reach.scripts.get(path);
  const forDevelopment = { ...recordAt(base, 'devDependencies'), ...recordAt(data, 'devDependencies') };
  const isTool = (name: string): boolean => TEST_PACKAGE.test(name) || reach.words.has(name);
  const isRedirected = (name: string, source: unknown): boolean => {
    if (typeof source === 'string' && FROM_REGISTRY.test(source) && !/^\.|\.tgz$/.test(source)) return false;
    return isTool(name) || (name in forDevelopment && !String(source).startsWith('workspace:'));
  };
  const isOverridden = (name: string, source: unknown): boolean => isTool(name) || !FROM_REGISTRY.test(String(source));
  return Object.assign(
    entriesAt(data, 'scripts', (name) => !!scripts?.has(name)),
    pick(data, [...keysInUse(subject, TOOL_KEYS), 'pnpm.patchedDependencies', 'patchedDependencies']),
    ...['dependencies', 'devDependencies', 'optionalDependencies'].map((key) => entriesAt(data, key, isRedirected)),
    ...['overrides', 'resolutions', 'pnpm.overrides'].map((key) => entriesAt(data, key, isOverridden)),
    // The order of conditions decides which one wins.
    { imports: JSON.stringify(entriesAt(data, 'imports', (name) => name in recordAt(base, 'imports'))) },
    ...(reach.usesWorkspaces ? ['workspaces', 'workspaces.packages'].map((key) => narrowing(data, base, key)) : []),
    // A filter that matches no package runs nothing, and succeeds.
    reach.usesWorkspaces && scripts && at(base, 'name') ? pick(data, ['name']) : {},
  );
}

/** A new package may be imported, but the name of one that the tests use may not lead elsewhere. */
function viewDenoJson({ text, baseText }: Subject): View {
  const [data, base] = [parseData('deno.jsonc', text), parseLoosely('deno.jsonc', baseText)];
  const isKnown = (name: string): boolean => name in recordAt(base, 'imports');
  const isRedirect = (name: string, source: unknown): boolean =>
    !/^(?:jsr|npm):/.test(String(source))
      ? isKnown(name) || TEST_PACKAGE.test(name) || name.includes(':')
      : isKnown(name) && TEST_PACKAGE.test(name);
  return {
    ...entriesAt(data, '', (key) => !/^(?:name|version|license|exports|imports|publish|tasks)$/.test(key)),
    ...entriesAt(data, 'tasks', (name) => name in recordAt(base, 'tasks')),
    ...entriesAt(data, 'imports', isRedirect),
  };
}

function viewPnpmWorkspace({ path, text, baseText, reach }: Subject): View {
  const data = parseData(path, text);
  return {
    ...entriesAt(data, '', (key) =>
      /script|shell|nodeOptions|overrides|patched|pnpmfile|bail|filter|IfNoMatch/i.test(key),
    ),
    ...(reach.usesWorkspaces && narrowing(data, parseLoosely(path, baseText), 'packages')),
  };
}

function viewTsconfig({ path, text, baseText, uses }: Subject): View {
  const [data, base] = [parseData(path, text), parseLoosely(path, baseText)];
  const aliases = recordAt(base, 'compilerOptions.paths');
  const isCatching = (name: string): boolean => name in aliases || name === '*' || TEST_PACKAGE.test(name);
  const resolution = { ...pick(data, ['extends']), ...entriesAt(data, 'compilerOptions.paths', isCatching) };
  if (!uses(TYPE_CHECKERS)) return resolution;
  return {
    ...resolution,
    ...entriesAt(data, 'compilerOptions', (key) => key !== 'paths' && !HARMLESS_OPTIONS.test(key)),
    ...pick(data, ['exclude', 'references', 'ts-node']),
    ...Object.assign(
      {},
      ...['include', 'files'].map((key) => (at(base, key) ? narrowing(data, base, key) : pick(data, [key]))),
    ),
  };
}

function viewNpmrc({ text }: Subject): View {
  const settings = text.split('\n').map((line) => /^\s*([^#;\s=][^=]*?)\s*(?:=\s*(.*?)\s*)?$/.exec(line) ?? []);
  const isHarmless = (key: string): boolean =>
    /^(?:save-\w+|fund|audit|engine-strict|package-lock|update-notifier)$/.test(key);
  return Object.fromEntries(
    settings.flatMap(([, key, value]) => (key && !isHarmless(key) ? [[key, value ?? 'true']] : [])),
  );
}

/** Vitest reads Vite's config, most of which only shapes the build. */
function viewViteConfig({ text }: Subject): View {
  const isAboutBuild = (key: string): boolean => /^(?:build|server|preview|base|css|optimizeDeps) :/.test(key);
  const strip = (tokens: Statement): Statement =>
    splitAtCommas(tokens)
      .filter((entry) => !isAboutBuild(keyOf(entry)))
      .flatMap((entry) =>
        entry.map((token) =>
          token.children && !VITE_CHECKS.test(keyOf(entry)) ? { ...token, children: strip(token.children) } : token,
        ),
      );
  return { 'the test setup': statementsOf(text, DIALECT).map(strip).map(keyOf).join('\n') };
}
