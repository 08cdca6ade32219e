import { expect, test } from 'vitest';
import { stepsThrough } from '../../src/shell/follow.ts';
import { targetsIn } from '../../src/shell/makefile.ts';
import { operandsOf, optionValues } from '../../src/shell/options.ts';

const FILES = {
  'package.json': JSON.stringify({
    workspaces: ['packages/*'],
    scripts: { pretest: 'tsc', test: 'c8 -r text mocha', all: 'make check', again: 'npm run again' },
  }),
  'packages/cart/package.json': JSON.stringify({ name: 'cart', scripts: { test: 'vitest run' } }),
  Makefile: 'PY = uv run\ncheck: lint\n\t@$(PY) pytest -q\nlint:\n\truff check\n',
  justfile: 'test:\n  cargo test\n',
};
const files = { text: (path) => FILES[path], filesIn: () => Object.keys(FILES) };

test.each([
  ['env -u CI A=1 timeout -k 5 60 npx --yes jest@29 -i', ['jest -i']],
  ['env -C api poetry run pytest', ['api: pytest']],
  ['pnpm exec -- node_modules/.bin/mocha', ['mocha']],
  ['flock lock -c "go test"', ['sh -c go test']],
  ['npm test -- --bail', ['tsc', 'mocha --bail']],
  ['npm run all', ['ruff check', 'pytest -q']],
  ['pnpm --filter cart test', ['packages/cart: vitest run']],
  ['just', ['cargo test']],
  ['npm run again', []],
  ['npm run missing', ['npm run missing']],
  // `test` is one of hatch's own scripts here.
  ['hatch run test', ['hatch run test']],
])('%s starts %j', (command, expected) => {
  const steps = stepsThrough(command, files).map(({ folder, argv }) => `${folder && `${folder}: `}${argv.join(' ')}`);
  expect(steps).toEqual(expected);
});

test('the options of an unknown program are whole words', () => {
  const args = ['-cover', '-o', 'out', '-', '--', '--config=a.json', 'src'];
  expect([optionValues(args, '-o --config'), operandsOf(args, '-o')]).toEqual([['out', 'a.json'], ['src']]);
});

test("a makefile's targets are not its variables or recipes", () => {
  expect(targetsIn('A := 1\r\ntest check: build # all\r\n\techo a:b\r\n')).toEqual(['test', 'check']);
});
