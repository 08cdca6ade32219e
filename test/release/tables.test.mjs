// The manual's tables that come from the code. Each stands below a comment with its name; `npm run docs` rewrites them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toJsonSchema } from '@valibot/to-json-schema';
import { expect, test } from 'vitest';
import { REFUSALS } from '../../src/approval/refusals.ts';
import { GROUPS, loadCommand } from '../../src/cli/commands.ts';
import { SettingsSchema } from '../../src/gate/settings.ts';
import { FLAGS } from '../../src/gate/typed/flags.ts';
import { placeholderOf } from '../../src/gate/typed/options.ts';
import { GUARD_RULES } from '../../src/guard/rules.ts';
import { TOOLCHAINS } from '../../src/toolchains/registry.ts';
import { PLUGIN } from '../support/project.mjs';

const DOCS = join(PLUGIN, 'docs');
const GENERATED = /^(<!-- generated: (.+) -->\n)(?:\|.*\n)*/gm;
const code = (text) => `\`${text.trim()}\``;
const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

function table(head, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |\n`;
  return [line(head), `${'|---'.repeat(head.length)}|\n`, ...rows.map(line)].join('');
}

async function commands(names) {
  const row = async (name) => [code(name), sentence((await loadCommand(name)).summary)];
  return table(['Command', 'Use it to'], await Promise.all(names.map(row)));
}

function guardRules(isLiftable) {
  const rules = Object.entries(GUARD_RULES).filter(([, rule]) => rule.isLiftable === isLiftable);
  return table(
    ['Rule', 'Says'],
    rules.map(([name, { summary }]) => [code(name), summary]),
  );
}

/** For each column, the parts of a toolchain that give it. */
const PARTS = [
  ['checks'],
  ['probes', 'shimmed', 'reporters', 'formats', 'reportFolders'],
  ['sources', 'testFiles'],
  ['settings', 'manifests'],
  ['layout', 'vendoring'],
  ['buildFolder', 'findStaleOutput'],
  ['marks'],
];

const [typed, ...others] = Object.values(GROUPS).map(Object.keys);
const TABLES = {
  'typed commands': await commands(typed),
  'terminal commands': await commands(others.flat()),
  flags: table(
    ['Flag', 'Meaning'],
    Object.entries(FLAGS)
      .filter(([name, { about }]) => about && name !== 'run')
      .map(([name, flag]) => [code(`--${name} ${placeholderOf(flag) ?? ''}`), sentence(flag.about)]),
  ),
  'project settings': table(
    ['Key', 'Meaning'],
    Object.entries(toJsonSchema(SettingsSchema).properties)
      .filter(([, { description }]) => description)
      .map(([key, { description }]) => [code(key), description]),
  ),
  toolchains: table(
    ['Toolchain', 'Default check', 'Names', 'Test files', 'Settings', 'Installs', 'Builds', 'Marks'],
    TOOLCHAINS.filter(({ name }) => name !== 'unknown').map((toolchain) => [
      toolchain.name,
      ...PARTS.map((keys) => (keys.some((key) => toolchain[key]) ? 'yes' : '')),
    ]),
  ),
  'liftable rules': guardRules(true),
  'fixed rules': guardRules(false),
  refusals: table(
    ['Token', 'Cause'],
    Object.entries(REFUSALS).map(([token, cause]) => [code(token), sentence(cause)]),
  ),
};
const PAGES = readdirSync(DOCS)
  .filter((name) => name.endsWith('.md'))
  .map((name) => [name, readFileSync(join(DOCS, name), 'utf8')])
  .filter(([, text]) => text.match(GENERATED));

test.each(PAGES)('the tables of %s are those of the code', async (name, text) => {
  const fresh = text.replace(GENERATED, (_, comment, title) => comment + TABLES[title]);
  await expect(fresh).toMatchFileSnapshot(join(DOCS, name));
});

test('every table is on a page', () => {
  const titles = PAGES.flatMap(([, text]) => [...text.matchAll(GENERATED)].map(([, , title]) => title));
  expect(titles.sort()).toEqual(Object.keys(TABLES).sort());
});
