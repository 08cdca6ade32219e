import type { View } from '../../system/text/data.ts';
import type { Subject } from '../files.ts';
import { byPattern } from '../packages.ts';
import type { Toolchain } from '../toolchain.ts';

export const elixir: Toolchain = {
  name: 'elixir',
  checks: [{ file: 'mix.exs', command: 'mix test' }],
  runners: [
    {
      starts: ['mix test'],
      needs: { files: ['mix.exs'] },
      switches: '--trace --warnings-as-errors',
      valued: '--only --include --exclude --seed',
    },
  ],
  versionFlags: { '--version': 'elixir mix' },

  shimmed: ['mix'],
  errors: {
    missingTool: [
      /^\*\* \(Mix\) The task "[^"]+" could not be found/m,
      /^Could not find Hex.*|the dependency is not available, run "mix deps\.get"/m,
    ],
  },

  packageLists: [
    { file: /\/mix\.exs$/, read: byPattern(/\{:(?<name>\w+), *"(?<version>[^"]+)"/g) },
    { file: /\/mix\.lock$/, isLock: true, read: byPattern(/\{:hex, :(?<name>\w+), "(?<version>[^"]+)"/g) },
  ],
  caches: ['.elixir_ls'],
  buildFolder: { name: '_build', manifest: 'mix.exs' },
  vendoring: { folder: 'deps', lockfile: 'mix.lock', beside: 'mix.exs' },

  sources: 'ex exs',
  projectFiles: ['mix.exs'],
  testFiles: { certain: ['*_test.exs'], support: ['test_helper.exs'] },
  settings: [
    { name: 'mix', tools: 'mix', globs: ['config/test.exs'] },
    { name: 'the linter', tools: 'credo', globs: ['.credo.exs'] },
    { name: 'the formatter', tools: 'format', globs: ['.formatter.exs'] },
    { name: 'dialyzer', tools: 'dialyzer', globs: ['.dialyzer_ignore{,.exs}'] },
  ],
  manifests: [
    { file: /^mix\.exs$/, tools: 'mix', view: viewMixProject },
    { file: /^(?:config|runtime)\.exs$/, tools: 'mix', view: viewConfig },
  ],
  programs: { interpreters: 'elixir', linters: 'mix:credo mix:format mix:dialyzer', builders: 'mix' },
  marks: [
    ['credo', /(?<=# ?)credo:disable-for-[\w-]+/g],
    ['dialyzer', /@dialyzer\b/g],
    ['--warnings-as-errors', /\bno_warn_undefined\b/g],
  ],
  quirks: { prompt: String.raw`iex(?:\(\d+\))?>`, lookedUp: /(?:^|\/)config\/\w+\.exs$/ },
};

const CHECK_KEYS = /\b(?:test_\w+|elixirc_\w+|aliases|apps|apps_path|config_path|build_path|dialyzer):/g;

/** mix.exs is a program. The view holds the keys that steer a check, and the functions and attributes behind them. */
function viewMixProject({ text }: Subject): View {
  const code = withoutComments(text);
  const parts = new Set([...code.matchAll(CHECK_KEYS)].map(({ index }) => entryAt(code, index)));
  const definitions = code.split(/^(?=[ \t]*(?:defp? |@\w+ |end\s*$(?![\s\S])))/m);
  for (const part of parts) {
    const words = new Set(part.match(/(?<![\w":])\w+\b(?![":])/g));
    for (const each of definitions) if (words.has(/^\s*(?:defp? |@)(\w+)/.exec(each)?.[1] ?? '')) parts.add(each);
  }
  return { 'the settings of the check': squeeze([...parts]) };
}

function viewConfig({ text }: Subject): View {
  const statements = withoutComments(text).split(/^(?=[ \t]*(?:config|import_config)\b)/m);
  return { 'the settings of ExUnit': squeeze(statements.filter((each) => /:ex_unit\b|\bExUnit\b/.test(each))) };
}

/** From a key to the comma or bracket that ends its value. */
function entryAt(code: string, start: number): string {
  let depth = 0;
  for (const { 0: sign, index } of code.slice(start).matchAll(/"(?:\\.|[^"\\])*"|[,()[\]{}]/g)) {
    depth += Number('([{'.includes(sign)) - Number(')]}'.includes(sign));
    if (depth < 0 || (depth === 0 && sign === ',')) return code.slice(start, start + index);
  }
  return code.slice(start);
}

const withoutComments = (text: string): string => text.replace(/^[ \t]*#.*/gm, '');
const squeeze = (parts: string[]): string | undefined =>
  parts.map((part) => part.replace(/\s+/g, ' ').trim()).join('\n') || undefined;
