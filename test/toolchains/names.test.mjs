import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';

const SOURCE = join(import.meta.dirname, '../../src');
const NAMES = String.raw`python\d? pytest unittest conftest pyproject pycache venv tox pip mypy ruff javascript typescript tsc
  tsconfig jest vitest mocha eslint prettier npm npx pnpm yarn deno bun node_modules package\.json rust cargo clippy
  golang go\.mod _test\.go ruby rspec rake gemfile java kotlin gradle maven mvn pom\.xml php phpunit composer dotnet
  cmake makefile \.(?:py|rs|rb|kt)`;
const NAME = new RegExp(`(?:(?<![a-z])|(?=\\W))(?:${NAMES.split(/\s+/).join('|')})(?![a-z])`, 'gi');

/** Where a language or a runner may be named, and why. */
const HOMES = {
  'toolchains/': 'is their home',
  'shell/': 'reads wrappers, package scripts and make',
  'guard/programs/': 'holds the tables of programs',
  'guard/code/': 'reads the code that an interpreter is given',
  'guard/warm-up.ts': 'holds sample commands',
  'approval/commands/proxy.ts': 'names an MCP server after its script',
  'features/behavior/needs.ts': 'looks for Playwright, with which donegate drives a browser',
  'features/spec/own-command.ts': 'knows the usual names of scripts that check',
  'system/secrets/': 'knows the prefixes of tokens, and where not to look for them',
  'system/text/data.ts': 'knows that package.json is strict JSON',
  'system/text/front-matter.ts': 'turns off an engine of gray-matter',
};

/** The names in a file, apart from its comments, its examples of a check and its advice to install a program. */
function namesIn(source) {
  const { code } = transformSync(source, { loader: 'ts', minifyWhitespace: true });
  return code.replace(/"npm test\\?"|npm install -g|\.\.\/package\.json/g, '').match(NAME) ?? [];
}

test('a name counts in code, but not in a comment or an example', () => {
  const source = `// pytest\nexport const a = [/\\.py$/, 'Cargo.toml', 'a bundle', 'fix it --until "npm test"'];`;
  expect(namesIn(source)).toEqual(['.py', 'Cargo']);
});

test('only the toolchains and the readers of commands name a language or a runner', () => {
  const found = readdirSync(SOURCE, { recursive: true })
    .filter((path) => path.endsWith('.ts') && !Object.keys(HOMES).some((home) => path.startsWith(home)))
    .flatMap((path) =>
      [...new Set(namesIn(readFileSync(join(SOURCE, path), 'utf8')))].map((name) => `${path}: ${name}`),
    );
  expect(found).toEqual([]);
});
