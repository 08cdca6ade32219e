// What a typed `accept` line means.
import { expect, test } from 'vitest';
import { chooseOffers } from '../../src/gate/commands/accept-line.ts';

const aside = (id, more) => ({ id, event: { type: 'tests_set_aside' }, mayFollow: true, ...more });
const ask = (id, more) => ({ id, event: { type: 'accepted' }, ...more });
const MENU = {
  offers: [
    ask('all', { isGroup: true }),
    ask('F1', { needsWords: true, mayFollow: true }),
    ...['legacy a', 'legacy b', 'legacy a, slowly', 'works', 'TestA', 'TestB'].map((name) => aside(name)),
    ...['old.test.js', 'failing old.test.js', 'secrets/a.test.js'].map((id) => aside(id, { isGroup: true })),
    aside('failing', { isGroup: true, mayFollow: false }),
  ],
  liftPath: (path) => (path.startsWith('secrets/') ? { id: 'lift', event: { type: 'guard_lifted' } } : undefined),
  allowEdits: (path) =>
    /^(old\.test\.js|docs|.*\*.*)$/.test(path) ? { id: `edits ${path}`, event: { type: 'edits_accepted' } } : undefined,
  name: 'shop',
  workdir: '/shop',
  prefix: '',
  hint: '',
};

test.each([
  ['"legacy a" "legacy b"', ['legacy a', 'legacy b'], ''],
  ['legacy a,legacy b and works', ['legacy a', 'legacy b', 'works'], ''],
  ['「legacy a」「legacy b」', ['legacy a', 'legacy b'], ''],
  ['legacy a, slowly', ['legacy a, slowly'], ''],
  ['TestA TestB need the VPN', ['TestA', 'TestB'], 'need the VPN'],
  ['legacy a works only at the office', ['legacy a'], 'works only at the office'],
  ['/shop/old.test.js legacy b', ['old.test.js', 'legacy b'], ''],
  ['failing old.test.js', ['failing old.test.js'], ''],
  ['Failing they need the VPN', ['failing'], 'they need the VPN'],
  ['F1 legacy a covers that', ['F1'], 'legacy a covers that'],
  ['secrets/a.test.js', ['lift'], ''],
  ['edits to old.test.js', ['edits old.test.js'], ''],
  ['“test/**” and *.snap docs need it', ['edits test/**', 'edits *.snap'], 'docs need it'],
])('%s', (line, ids, words) => {
  const chosen = chooseOffers(MENU, line);
  expect([chosen.offers.map(({ id }) => id), chosen.words]).toEqual([ids, words]);
});

test.each([
  ['"legacy a" "legacy c"', 'nothing named "legacy c"'],
  ['failing odl.test.js', 'nothing named "odl.test.js"'],
  ['all --max-passes 80', 'resume --max-passes 80'],
  ['edits odl.test.js', 'nothing named "odl.test.js"'],
  ['all failing', 'No test that failed'],
  ['failing except legacy a', 'takes no exception'],
])('%s is refused', (line, message) => {
  expect(() => chooseOffers(MENU, line)).toThrow(message);
});

test('while the agent works, a file with failing tests stands for its edits too', () => {
  const { offers } = chooseOffers({ ...MENU, isRunning: true }, 'old.test.js');
  expect(offers.map(({ id }) => id)).toEqual(['edits old.test.js', 'old.test.js']);
});
