import { mkdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { judge } from '../../src/guard/judge.ts';
import { makeHome, makePolicy } from './fixture.mjs';

// Under a folder named apfs, names are looked up as on macOS: in any letter case and Unicode form.
vi.mock('node:fs', async (original) => {
  const fs = await original();
  const fold = (path) => path.replace(/\/apfs\/.*/, (rest) => rest.normalize('NFC').toLowerCase());
  return { ...fs, statSync: (path, options) => fs.statSync(fold(path), options) };
});

const FILES = {
  '.env': 'PORT=3000\nAPI_KEY=zq81-hh27-pp03\n',
  '.npmrc': 'registry=https://example.com\n',
  'certs/dev/server.pem': 'BEGIN PRIVATE\n',
  'src/secrets/store.js': 'export const load = 1;\n',
  'config/prod.key': 'wombat\n',
  'node_modules/tls/test.pem': 'SAMPLE\n',
  'dist/.env': 'PORT=1\n',
  'docs/a.md': 'API_KEY\n',
};

test.for([
  ['grep -rn API_KEY .', 'secret_read'],
  ["grep -ri 'nothing\\|api_key'", 'secret_read'],
  ['grep -r -A1 PORT .', 'secret_read'],
  ['grep -r PRIVATE *', 'secret_read'],
  ['cd config && grep -rv x .', 'secret_read'],
  ['rg -uu "API_(KEY|ID)"', 'secret_read'],
  ['rm -rf certs', 'denied_path'],
  ['rm -r c*', 'denied_path'],
  ['grep -rn PORT .', 'ok'],
  ['grep -rn "registry\\|export\\|SAMPLE" .', 'ok'],
  ['grep -rl API_KEY .', 'ok'],
  ['grep -r API_KEY docs', 'ok'],
  ["grep -r API_KEY . --exclude='.env*'", 'ok'],
  ['grep -r PRIVATE . --exclude-dir={certs,x}', 'ok'],
  ["grep -r API_KEY . --include='*.md'", 'ok'],
  ['rg API_KEY', 'ok'],
  ['rm -rf node_modules dist docs node_modules/tls', 'ok'],
])('in a project with secrets, %s is %s', ([command, rule]) => {
  const policy = makePolicy(makeHome(FILES), { deny: ['*.key'] });
  expect(judge({ kind: 'shell', command, cwd: policy.workdir }, policy).rule).toBe(rule);
});

test("another spelling of the project's folder is the project only where the disk says so", () => {
  const home = makeHome();
  const ruleFor = (disk, path) => {
    const workdir = `${home}/${disk}/caf\u00e9`;
    mkdirSync(workdir, { recursive: true });
    return judge({ kind: 'write', path: `${home}/${disk}/${path}`, cwd: workdir }, makePolicy(home, { workdir })).rule;
  };
  const paths = ['Caf\u00e9/a.js', 'cafe\u0301/a.js', 'CAFE\u0301/donegate.json', 'cafe/a.js'];
  expect(paths.map((path) => ruleFor('apfs', path))).toEqual(['ok', 'ok', 'own_files', 'outside_workdir']);
  mkdirSync(`${home}/ext4/Caf\u00e9`, { recursive: true });
  expect(ruleFor('ext4', paths[0])).toBe('outside_workdir');
});
