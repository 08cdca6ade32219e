import { expect, test } from 'vitest';
import { account, questionedAmong, scripts } from './account.mjs';

const pack = (entries, rest) => ({ 'package.json': scripts(entries, rest) });

test.each([
  ['cc -o t main.c test.c && ./t', {}, 'test.c', 'main.c'],
  [
    'eslint src/a.js && node --check b.js && grep -q fixed c.js',
    {},
    '.eslintrc.json',
    'src/a.js b.js c.js tsconfig.json',
  ],
  ['test "$(sh price.sh 1 2)" = "$(cat want.txt)"', {}, 'want.txt', 'price.sh'],
  ['node tool.js < in.txt | diff - good.txt', {}, 'good.txt in.txt', 'tool.js'],
  ['python3 render.py > out.txt && cmp out.txt right.txt', {}, 'right.txt', 'render.py out.txt'],
  ['node build.js && node --test', {}, '', 'build.js'],
  ['node build.js', {}, 'build.js', ''],
  [
    'sh tools/compare.sh | tee log',
    { 'tools/compare.sh': 'sh price.sh 1\nsh other.sh\n' },
    'tools/compare.sh',
    'price.sh other.sh',
  ],
  ['for f in a/*.sh; do sh "$f"; done', {}, 'a/one.sh', 'b/one.sh'],
  ['(cd a && ./go.sh) && bash -ec "node go.js"', {}, 'a/go.sh go.js', 'go.sh a/go.js'],
  [
    'NODE_OPTIONS="-r ./a.js" npx c8 mocha --require b --config c.json odd.js',
    { 'c.json': '{"file":["./d.js"]}' },
    'a.js b.js c.json d.js odd.js',
    'e.js',
  ],
  [
    'npm test',
    pack({
      pretest: 'node a.js',
      test: 'run-s t:*',
      't:b': 'yarn c',
      c: 'concurrently "npm:d"',
      d: 'node d.js',
      e: 'node e.js',
    }),
    'a.js d.js',
    'e.js',
  ],
  [
    'npx jest',
    { 'jest.config.js': "module.exports = { setupFiles: ['<rootDir>/boot.js'], collectCoverageFrom: ['./a.js'] }" },
    'boot.js',
    'a.js',
  ],
  [
    'pnpm --filter shop test',
    {
      'pnpm-workspace.yaml': 'packages: [p/*]',
      'p/a/package.json': scripts({ test: 'node x.js' }),
      'p/b/package.json': scripts({ test: 'node x.js' }, { name: 'b' }),
    },
    'p/a/x.js',
    'p/b/x.js',
  ],
  [
    'npm test --workspaces',
    { ...pack({}, { workspaces: ['p/*'] }), 'p/a/package.json': scripts({ test: 'node x.js' }) },
    'p/a/x.js',
    'x.js',
  ],
  [
    'make -j 2 check',
    {
      Makefile: 'include v.mk\ncheck: first\n\t@$(MAKE) -C sub\nfirst:\n\t$(RUN) a.py\nother:\n\tsh b.sh\n',
      'v.mk': 'RUN = python3\n',
      'sub/Makefile': 'all:\n\tsh c.sh\n',
    },
    'a.py sub/c.sh',
    'b.sh',
  ],
  [
    'just check',
    { justfile: 'file := "a.sh"\ncheck: first\nfirst:\n  sh {{file}}\nother:\n  sh b.sh\n' },
    'a.sh',
    'b.sh',
  ],
  ['tox', { 'tox.ini': '[testenv]\ncommands =\n  python a.py {posargs}\n' }, 'a.py', 'b.py'],
  ['unknown-tool', {}, '.eslintrc.json', 'a.js'],
])('%s', (command, files, oracle, product) => {
  const paths = (list) => list.split(' ').filter(Boolean);
  expect(questionedAmong(command, files, [...paths(oracle), ...paths(product)])).toEqual(paths(oracle).sort());
});

const MAKEFILE =
  '.PHONY: check\nSRC = main.c\nFLAGS = -O2\nDOCS = a\ncheck: t\n\t./t\n\tsh tests/a.sh\nt: $(SRC) test.c\n\tcc $(FLAGS) -o t $^\ndocs:\n\techo $(DOCS)\n';
const PACKAGE = scripts(
  { test: 'mocha test/a.js', docs: 'typedoc' },
  { dependencies: { a: '^1.0.0' }, devDependencies: { mocha: '^10.0.0' }, imports: { '#a': './a.js' } },
);
const addKey = (json) => ['"name"', `${json}, "name"`];
const POM =
  '<project><version>1</version><properties></properties><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>2</version></plugin></plugins></build></project>';

test.each([
  {
    command: 'npm test',
    path: 'package.json',
    text: PACKAGE,
    free: [
      ['1.0.0', '2.0.0'],
      ['typedoc', 'jsdoc'],
      ['^10', '^11'],
      ['"a":', '"b": "1", "a":'],
      ['"#a"', '"#b": "./b.js", "#a"'],
      addKey('"exports": "./a.js"'),
      addKey('"jest": {}'),
      `\uFEFF${JSON.stringify(JSON.parse(PACKAGE))}\r\n`,
    ],
    questioned: [
      ['a.js"', 'a.js || true"'],
      ['"docs"', '"posttest": "true", "docs"'],
      ['^10.0.0', 'file:fake'],
      ['^10.0.0', 'npm:other@1'],
      ['./a.js', './b.js'],
      addKey('"mocha": { "grep": "x" }'),
      addKey('"overrides": { "b": "link:b" }'),
      '{',
      null,
    ],
  },
  {
    command: 'pnpm -r test',
    path: 'pnpm-workspace.yaml',
    text: 'packages: [a, b]\n',
    free: [
      ['b]', 'b, c]'],
      ['\n', '\ncatalog: { a: "1" }\n'],
    ],
    questioned: [
      [', b', ''],
      ['b]', 'b, "!a"]'],
    ],
  },
  {
    command: 'make check',
    path: 'Makefile',
    text: MAKEFILE,
    free: [
      ['main.c', 'main.c \\\n  util.c'],
      ['DOCS = a', 'DOCS = b # why'],
      ['docs:', 'clean:\n\trm t\nutil.o: util.h\ndocs:'],
      [': check', ': check docs'],
      ['$^', '$$^ -lm'],
    ],
    questioned: [
      ['\t./t', '\t-./t'],
      ['-O2', '-DNDEBUG'],
      [' test.c', ''],
      ['docs:', '.IGNORE:\ndocs:'],
      ['SRC', 'SHELL = true\nSRC'],
      ['docs:', 'check:\n\ttrue\ndocs:'],
      ['.PHONY: check\n', ''],
      ['\t./t\n', 'ifdef NO\n\t./t\nendif\n'],
      ['docs:', 'export PATH := fake:$(PATH)\ndocs:'],
    ],
  },
  {
    command: 'pytest',
    path: 'pyproject.toml',
    text: '[project]\nversion = "1"\n[tool.pytest.ini_options]\npythonpath = ["."]\n',
    free: [
      ['"1"', '"2"'],
      ['["."]', "[\n  '.',\n]\nmarkers = ['slow']\n[tool.ruff]\nfix = true"],
    ],
    questioned: [
      ['pythonpath', 'addopts = "-k a"\npythonpath'],
      ['[project]', '[project'],
    ],
  },
  {
    command: 'pytest',
    path: 'setup.cfg',
    text: '[metadata]\nversion = 1\n[tool:pytest]\naddopts =\n  -q\n',
    free: [['= 1', '= 2']],
    questioned: [['-q', '-q\n  --co']],
  },
  {
    command: 'cargo test',
    path: 'Cargo.toml',
    text: '[package]\nversion = "1.0.0"\n[dependencies]\n',
    free: [
      ['1.0.0', '1.0.1'],
      ['[dependencies]', '[profile.release]\nlto = true\n[dependencies]\na = "1"'],
    ],
    questioned: [
      'autotests = false',
      '[lib]\ntest = false',
      '[[test]]\nname = "a"\nharness = false',
      '[patch.crates-io]\na.path = "a"',
      '[profile.test]\noverflow-checks = false',
    ].map((line) => ['[dep', `${line}\n[dep`]),
  },
  {
    command: 'go test ./...',
    path: 'go.mod',
    text: 'module a\nrequire b v1.0.0\n',
    free: [['v1.0', 'v1.1']],
    questioned: [['require', 'replace b => ./b\nrequire']],
  },
  {
    command: 'mvn test',
    path: 'pom.xml',
    text: POM,
    free: [
      ['>1<', '>3<'],
      ['>2<', '>3<'],
    ],
    questioned: [
      ['<properties>', '<properties><skipTests>true</skipTests>'],
      ['</plugin>', '<configuration><excludes><exclude>A</exclude></excludes></configuration></plugin>'],
      '<project>',
    ],
  },
  {
    command: './gradlew test',
    path: 'build.gradle',
    text: "version = '1'\ndependencies {\n}\ntest {\n  useJUnitPlatform()\n}\n",
    free: [
      ["'1'", "'2'"],
      ['{\n}', "{\n  testImplementation 'a:test:1'\n}"],
    ],
    questioned: [['useJ', 'ignoreFailures = true\n  useJ']],
  },
  {
    command: 'bundle exec rake',
    path: 'Rakefile',
    text: "Rake::TestTask.new do |t|\n  t.pattern = 'test/*.rb'\nend\ntask default: :test\n",
    free: [['task default', "task :docs do\n  sh 'yard'\nend\ntask default"]],
    questioned: [
      ['*.rb', 'a.rb'],
      [': :test', ': []'],
    ],
  },
  {
    command: 'npx tsc',
    path: 'tsconfig.json',
    text: '{ "compilerOptions": { "strict": true }, "include": ["src"] }',
    free: [
      ['"strict"', '/* why */ "lib": ["es2023"], "strict"'],
      ['"src"', '"src", "more"'],
    ],
    questioned: [
      ['true', 'false'],
      ['"src"', '"src/a.ts"'],
    ],
  },
])('in $path only what can affect $command counts', ({ command, path, text, free, questioned }) => {
  const judge = (edit) => account(command, { [path]: text }, { [path]: edit });
  for (const edit of free) expect(judge(edit).changes, String(edit)).toEqual([]);
  for (const edit of questioned)
    expect(judge(edit), String(edit)).toMatchObject({ questioned: [path], room: { [path]: text } });
});

test.each([
  ['npm test', 'package.json', PACKAGE, ['test/a.js', 'test/a.js test/b.js'], 'test/b.js'],
  ['npm test', 'package.json', PACKAGE, ['test/a.js', 'test/a.js && node test/b.js'], 'test/b.js'],
  ['make check', 'Makefile', MAKEFILE, ['a.sh\n', 'a.sh\n\tsh tests/b.sh\n'], 'tests/b.sh'],
  ['cargo test', 'Cargo.toml', '[package]\n', ['\n', '\n[[test]]\nname = "b"\n'], 'tests/b.rs'],
])('under %s, listing a new test in %s is free, and the room lists it no more', (command, path, text, edit, added) => {
  const result = account(command, { [path]: text, 'test/a.js': '' }, { [path]: edit, [added]: '' });
  expect([result.questioned, result.room[path], result.room[added]]).toEqual([[], text, undefined]);
});

test('running only a new test is narrowing', () => {
  const edits = { 'package.json': ['--test', '--test test/b.js'], 'test/b.js': '' };
  expect(account('npm test', pack({ test: 'node --test' }), edits).questioned).toEqual(['package.json']);
});

test('consent to a script outlives a version bump, but not another edit to the script', () => {
  const change = (test, version) =>
    account(
      'npm test',
      { 'a/package.json': scripts({ test: 'jest' }) },
      { 'a/package.json': scripts({ test }, { version }) },
      { checkDir: 'a' },
    ).changes[0];
  const first = change('jest a', '1.0.0');
  expect(first).toMatchObject({
    kind: 'manifest',
    detail: 'scripts.test changed',
    binding: change('jest a', '2.0.0').binding,
  });
  expect(change('jest b', '1.0.0').binding).not.toBe(first.binding);
});
