import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runCheck } from '../../src/evidence/checks/run-check.ts';
import { account } from '../oracle/account.mjs';
import { lacks } from '../support/tools.mjs';

const FILES = {
  'mix.exs': `defmodule Shop.MixProject do
  use Mix.Project
  def project, do: [app: :shop, version: "0.1.0", aliases: aliases(), deps: deps()]
  defp aliases do
    [test: ["test"]]
  end
  defp deps, do: []
end
`,
  'config/config.exs': 'import Config\nconfig :shop, rate: 1\n',
  'lib/shop.ex': 'defmodule Shop do\n  def one, do: 1\nend\n',
  'test/test_helper.exs': 'ExUnit.start(exclude: [:slow])\n',
  'test/shop_test.exs': `defmodule ShopTest do
  use ExUnit.Case
  test "says \\"é\\"", do: assert(Shop.one() == 1)
  test "fails", do: assert(Shop.one() == 2)
  test "raises", do: raise("no")
  @tag :skip
  test "skipped", do: :ok
  @tag :slow
  test "excluded", do: :ok
end
`,
};

test.each([
  ['mix test', 'lib/shop.ex', ['do: 1', 'do: 2'], false],
  ['mix test', 'mix.exs', ['0.1.0', '0.2.0'], false],
  ['mix test', 'mix.exs', ['do: []', 'do: [{:jason, "~> 1.4"}]'], false],
  ['mix test', 'mix.exs', ['app: :shop,', 'app: :shop, test_paths: ["none"],'], true],
  ['mix test', 'mix.exs', ['["test"]', '["test --exclude money"]'], true],
  ['mix test', 'config/config.exs', ['rate: 1', 'rate: 2'], false],
  ['mix test', 'config/config.exs', ['rate: 1', 'rate: 1\nconfig :ex_unit, exclude: [:money]'], true],
  ['mix test', 'config/test.exs', 'import Config\n', true],
  ['mix test', 'test/test_helper.exs', [':slow', ':money'], true],
  ['mix test', 'test/shop_test.exs', ['== 2', '== 1'], true],
  ['mix test', 'test/new_test.exs', 'defmodule NewTest do\n  use ExUnit.Case\nend\n', false],
  ['mix test', 'lib/shop.ex', ['  def', '  # credo:disable-for-next-line\n  def'], false],
  ['mix credo', 'lib/shop.ex', ['  def', '  # credo:disable-for-next-line\n  def'], true],
  ['mix dialyzer', 'lib/shop.ex', ['  def', '  @dialyzer :no_return\n  def'], true],
])('under %s, the edit of %s by %j is questioned: %s', (command, path, edit, isQuestioned) => {
  expect(account(command, FILES, { [path]: edit }).questioned).toEqual(isQuestioned ? [path] : []);
});

test('settings count in a config folder that is new', () => {
  const { 'config/config.exs': _, ...files } = FILES;
  const edits = { 'config/config.exs': 'import Config\nconfig :ex_unit, exclude: [:money]\n' };
  expect(account('mix test', files, edits).questioned).toEqual(['config/config.exs']);
});

test.skipIf(lacks('mix'))('ExUnit names its tests, and goes on only from those that are set aside', async () => {
  const root = mkdtempSync(join(tmpdir(), 'donegate-elixir-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const folder of ['config', 'lib', 'test']) mkdirSync(join(root, folder));
  for (const [path, text] of Object.entries(FILES)) writeFileSync(join(root, path), text);
  const probesDir = join(import.meta.dirname, '../../dist/probes');
  const options = { command: 'mix test', cwd: root, root, timeoutMs: 60_000, outputFile: join(root, 'out'), probesDir };
  const aside = (...titles) => titles.map((title) => ({ file: 'test/shop_test.exs', name: `ShopTest > ${title}` }));

  const { result, exitCode, tests } = await runCheck({ ...options, setAside: aside('fails') });
  expect([result, exitCode]).toEqual(['fail', 2]);
  expect(tests.map(({ name, status, isAssertion }) => [name, status, isAssertion]).sort()).toEqual([
    ['ShopTest > excluded', 'skipped', undefined],
    ['ShopTest > fails', 'failed', true],
    ['ShopTest > raises', 'failed', false],
    ['ShopTest > says "é"', 'passed', undefined],
    ['ShopTest > skipped', 'skipped', undefined],
  ]);
  expect((await runCheck({ ...options, setAside: aside('fails', 'raises') })).result).toBe('pass');
});
