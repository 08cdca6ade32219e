// What is written in a settings file is obeyed or refused.
import { expect, onTestFinished, test, vi } from 'vitest';
import { readPaths } from '../../src/gate/settings-paths.ts';
import { readUserSettings } from '../../src/gate/user-settings.ts';
import { matchesExtra } from '../../src/guard/denied-paths.ts';
import { readFrontMatter } from '../../src/system/text/front-matter.ts';
import { readJsonObject } from '../../src/system/text/jsonc.ts';
import { makeFolder } from '../spec/folder.mjs';

const PROJECT = { workdir: '/srv/nobody/shop', listFiles: () => ['test/a.golden', 'top.snap', 'test/b.snap'] };

test.each([
  ['deny', 'config\\prod.key', 'with / between folders'],
  ['deny', 'config\new.key', 'with / between folders'],
  ['deny', '.*\\.key$', 'Write a glob'],
  ['deny', '/srv/nobody/shop/config/prod.key', 'from its top: "config/prod.key"'],
  ['deny', '/Users/ann/shop/prod.key', 'inside the repository'],
  ['deny', '~/.kube', 'inside the repository'],
  ['deny', '../other', 'inside the repository'],
  ['deny', 'C:/shop/prod.key', 'inside the repository'],
  ['deny', 'config//prod.key', 'Write "config/prod.key"'],
  ['deny', '*.key, *.crt', 'an entry of its own'],
  ['deny', '!public.key', 'no exceptions'],
  ['deny', ' ', 'Name a file'],
  ['deny', 'prod.key\u200b', 'invisible'],
  ['oracle', '*.golden', 'write "**/*.golden"'],
  ['oracle', 'test\\data', 'with / between folders'],
  ['reports', 'out/', '"out/*.xml"'],
  ['reports', '/no-such-top/junit.xml', '"no-such-top/junit.xml"'],
])('%s: %j can match nothing', (key, entry, cure) => {
  expect(() => readPaths(key, [entry], PROJECT)).toThrow(cure);
});

test.each([
  ['/vault/', 'vault/key'],
  ['./vault/later/', 'vault/later/key'],
  [' *.{key,crt} ', 'a/b.crt'],
  ['app/(admin)/', 'app/(admin)/page.tsx'],
  ['app/[id]/key.ts', 'app/[id]/key.ts'],
  ['clé.txt', 'clé.txt'.normalize('NFD')],
])('deny: %j matches %s', (entry, path) => {
  expect(matchesExtra(path, readPaths('deny', [entry], PROJECT))).toBe(true);
});

test('entries that can match are kept as they are', () => {
  expect(readPaths('oracle', ['*.snap', 'later/**', '!later/x'], PROJECT)).toEqual(['*.snap', 'later/**', '!later/x']);
  expect(readPaths('reports', ['/tmp/junit.xml', '../out/*.xml'], PROJECT)).toEqual(['/tmp/junit.xml', '../out/*.xml']);
});

test.each([
  ['{"deny": ["a"],\n"deny": ["b"]}', 'f:2 gives "deny" a second time'],
  ['{"roles": {"hunter": {},\n\n"hunter": {}}}', 'f:3 gives "hunter" a second time'],
  ['[]', 'must hold one object'],
  ['null', 'must hold one object'],
  ['{"deny": ["config\\prod.key"]}', 'Write paths with /'],
])('%j is refused', (text, message) => {
  expect(() => readJsonObject('f', text)).toThrow(message);
});

test("the user's settings may be pasted from a web page", () => {
  onTestFinished(() => vi.unstubAllEnvs());
  const read = (settings) => {
    vi.stubEnv('XDG_CONFIG_HOME', makeFolder({ 'donegate/settings.json': JSON.stringify(settings) }));
    return readUserSettings({ hosts: { codex: { presets: { cheap: { hunter: { effort: 'low' } } } } } });
  };
  expect(read({ preset: ' Cheap', notify: 'say\u00a0"it’s done"' })).toMatchObject({
    notify: 'say "it’s done"',
    roles: { hunter: { hosts: { codex: { effort: 'low' } } } },
  });
  expect(() => read({ notify: 'say “done”' })).toThrow('at "notify": a shell does not take curly quotes');
});

test('front matter takes no key twice', () => {
  expect(() => readFrontMatter('---\nchecks:\n  a: 1\n  a: 2\n---\n')).toThrow('duplicated mapping key');
});
