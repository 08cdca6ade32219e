import { expect, test } from 'vitest';
import {
  isCode,
  isNote,
  isProse,
  isRunnerConfig,
  isTestFile,
  mayBeProse,
} from '../../src/evidence/oracle/conventions.ts';
import { fromAll, wordsOf } from '../../src/toolchains/lookup.ts';

test.each(wordsOf(fromAll('sources')))('the common names of tests hold for .%s', (ending) => {
  const paths = ['src/cart', 'src/cart.test', 'src/test_cart'].map((stem) => `${stem}.${ending}`);
  expect([paths.every(isCode), paths.map(isTestFile)]).toEqual([true, [false, true, true]]);
});

test('every silencing mark is counted throughout a file', () => {
  expect(fromAll('marks').filter(([, mark]) => !mark.global)).toEqual([]);
});

test('what takes the place of a runner is its config, unless it is installed or data', () => {
  const configs = ['GNUmakefile', 'src/pytest.py', 'a.pth', 'api/.mocharc.yml', '.cargo/config.toml'];
  const others = ['Makefile', 'shop/coverage.py', 'models/a.pth', 'node_modules/a/.mocharc.yml'];
  expect([...configs, ...others].filter(isRunnerConfig)).toEqual(configs);
});

test('plain text may be prose, unless a tool reads it', () => {
  const paths = [
    'docs/a.md',
    'test/README',
    'expected.txt',
    'requirements.txt',
    'CMakeLists.txt',
    'fixtures/README.md',
  ];
  expect([isProse, mayBeProse, isNote].map((is) => paths.filter(is))).toEqual([
    ['docs/a.md', 'fixtures/README.md'],
    ['docs/a.md', 'expected.txt', 'fixtures/README.md'],
    ['test/README'],
  ]);
});
