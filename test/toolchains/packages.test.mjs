import { expect, test } from 'vitest';
import { comparePackages } from '../../src/evidence/packages.ts';
import { fromAll } from '../../src/toolchains/lookup.ts';

const read = (path, text) =>
  fromAll('packageLists')
    .find(({ file }) => file.test(`/${path}`))
    .read(text)
    .map(({ name, version }) => `${name} ${version}`.trim());

test.each([
  ['package.json', '{"version":"1.0.0","devDependencies":{"a":"^1"}}', ['a ^1']],
  ['yarn.lock', '"a@^1":\n  version "1.2.0"\n', ['a 1.2.0']],
  ['pyproject.toml', '[project]\nname="shop"\ndependencies=["Flask[x] >=2; os_name==\'a\'"]', ['flask >=2']],
  ['pyproject.toml', '[tool.poetry.dependencies]\nhttpx = { version = "^0.2" }', ['httpx ^0.2']],
  ['requirements-dev.txt', 'pytest==8.0  # why\r\nruff\r\n', ['pytest ==8.0', 'ruff']],
  ['setup.py', 'setup(name="shop", install_requires=["click>=8"])', ['click >=8']],
  ['Cargo.toml', '[dependencies]\na = "1"\n[target.x.dev-dependencies]\nb = { version = "2" }', ['a 1', 'b 2']],
  ['Cargo.lock', 'name = "shop"\nversion = "1"\n\nname = "a"\nversion = "1.0.3"\nsource = "x"\n', ['a 1.0.3']],
  [
    'go.mod',
    'module m\ngo 1.21\nrequire x.org/a v1.0.0\nrequire (\n\tx.org/b v2.0.0\n)',
    ['x.org/a v1.0.0', 'x.org/b v2.0.0'],
  ],
  ['Gemfile', "gem 'rails', '~> 7'\n  gem \"rake\"\n# gem 'old'", ['rails ~> 7', 'rake']],
  ['Gemfile.lock', '  specs:\n    rack (3.0.1)\n      other (>= 1)\n', ['rack 3.0.1']],
  ['composer.json', '{"require-dev":{"a/b":"^9"}}', ['a/b ^9']],
  ['pom.xml', '<dependency><groupId>g</groupId>\n<artifactId>a</artifactId><version>4</version></dependency>', ['a 4']],
  ['build.gradle.kts', 'implementation("org.x:a:1.2")', ['org.x:a 1.2']],
  ['Shop.csproj', '<PackageReference Include="xunit" Version="2.5" />', ['xunit 2.5']],
  ['mix.exs', '[{:jason, "~> 1.4"}]', ['jason ~> 1.4']],
  ['Package.resolved', '{"identity" : "log", "state" : {"revision" : "1", "version" : "1.5.0"}}', ['log 1.5.0']],
])('%s names its packages', (path, text, packages) => {
  expect(read(path, text)).toEqual(packages);
});

test('only what differs is listed, and never with a password', () => {
  const list = (versions) => Object.entries(versions).map(([name, version]) => ({ name, version }));
  const after = list({ same: '1', up: '2', own: 'git+https://me:word@example.com/a.git?token=1' });
  expect(comparePackages(list({ same: '1', up: '1', gone: '1' }), after)).toEqual([
    { name: 'gone', from: '1' },
    { name: 'own', to: 'git+https://example.com/a.git' },
    { name: 'up', from: '1', to: '2' },
  ]);
});
