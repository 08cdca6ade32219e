import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkVerifier, withLine, withoutLine } from '../../src/features/behavior/listing.ts';
import { loadScenario } from '../../src/features/behavior/scenario.ts';
import { openVerifier } from '../../src/features/behavior/verifier-files.ts';
import { writeFiles } from '../real-hosts/harness/repository.mjs';
import { makeScratch } from '../support/project.mjs';
import { makeShop, page, SHOP, VERIFIER } from './shop.mjs';

const CHECKOUT = 'web/features/checkout.md';
const JOURNEY = 'journeys/order-reaches-staff.md';

function verifierWith(changes = {}) {
  const dir = makeScratch();
  writeFiles(dir, SHOP);
  writeFiles(join(dir, VERIFIER), changes);
  return openVerifier(dir);
}

test.for([
  [CHECKOUT, /falsifier: .*\n/, '', ':1: "falsifier" is missing'],
  [CHECKOUT, /falsifier: .*/, 'falsifier: none', ':4: falsifier: this takes a sentence'],
  [CHECKOUT, 'No account is needed.', 'TODO say how', ':31: "TODO" is a placeholder'],
  [CHECKOUT, 'click: Place order', 'click: <BUTTON NAME>', ':11: "<BUTTON NAME>" is a placeholder'],
  [CHECKOUT, 'docs/orders.md', 'docs/gone.md', ':5: there is no docs/gone.md'],
  [CHECKOUT, 'The form', '[The form](form.md)', `:31: the link to ${VERIFIER}/web/features/form.md leads nowhere`],
  [CHECKOUT, /negative:.*?(?=---)/s, '', ':7: an important behaviour needs a negative case'],
  [CHECKOUT, /## Gotchas.*/s, '## Gotchas\n', ':26: it needs a section "## Gotchas" with some text'],
  [CHECKOUT, '- click: Place order', '- tap: 10, 20', ':11: steps: a step is one of open,'],
  [CHECKOUT, '    - open: /', '    - open: http://localhost:3000/', ':20: steps: open takes a route such as'],
  [CHECKOUT, /- see: Thank you.*?(?=negative)/s, '- not-see: Error\n', ':8: steps: the steps prove nothing'],
  [CHECKOUT, '- see: Thank you', '- exit: 0', ':8: steps: exit cannot follow open'],
  [CHECKOUT, '(\\d+)', '\\d+', ':13: steps: keep takes a NAME in capitals and a regular expression with one group'],
  [CHECKOUT, 'see: Thank you', 'not-see: “Error”', ':12: these quotes are curly'],
  [CHECKOUT, '  - open: /', '\t- open: /', ':9: this line is indented by a tab'],
  [CHECKOUT, /^/, '# Checkout\n\n', ':3: front matter must open the file'],
  [JOURNEY, '- web/checkout', '- web/pay', ':7: this leg needs web/features/pay.md, which is not there'],
  [JOURNEY, 'app: cli', 'app: web', ':6: a journey crosses at least two apps'],
  [JOURNEY, 'legs:', 'launch: node server.js\nlegs:', ':6: "launch" is no field here'],
  ['web/README.md', /doctor: .*\n/, '', ':1: "doctor" is missing'],
  ['web/README.md', '## Cleanup', '## Tidying', ':9: it needs a section "## Cleanup" with some text'],
  ['web/README.md', 'node server.js', 'sh $SCRIPTS/up.sh', ':5: there is no helper web/scripts/up.sh'],
  ['web/README.md', 'patience: 5s', 'cleanup: killall node', ":7: killall could end the user's own processes"],
  ['web/README.md', '[api]', '[web]', ':4: web and web wait for each other'],
  ['web/README.md', '5s', '5', ':7: patience: this takes a time with its unit'],
  ['README.md', /$/, '- [app](app/README.md)\n', `:7: the link to ${VERIFIER}/app/README.md leads nowhere`],
])('%s with %s as "%s" is refused', ([path, from, to, problem]) => {
  expect(checkVerifier(verifierWith({ [path]: page(path).replace(from, to) }))).toEqual([
    expect.stringContaining(`${VERIFIER}/${path}${problem}`),
  ]);
});

test('a page saved with CRLF and a byte order mark reads the same', () => {
  const saved = verifierWith({ [CHECKOUT]: `\uFEFF${page(CHECKOUT).replaceAll('\n', '\r\n')}` });
  expect(checkVerifier(saved)).toEqual([]);
  expect(loadScenario(saved, 'web/checkout')).toEqual(loadScenario(verifierWith(), 'web/checkout'));
});

test('the index must name every app', () => {
  expect(checkVerifier(verifierWith({ 'README.md': page('README.md').replace(/- \[cli.*\n/, '') }))).toEqual([
    `${VERIFIER}/cli/README.md:1: README.md does not link to this page`,
  ]);
});

test('a scenario reads only its own page, the features that it points to and their apps', () => {
  const verifier = verifierWith();
  const read = new Set();
  for (const [path, file] of verifier.files)
    verifier.files.set(path, { ...file, read: () => read.add(path) && file.read() });
  const { scenario } = loadScenario(verifier, 'journeys/order-reaches-staff');
  expect([...read].sort()).toEqual(['api/README.md', 'cli/README.md', JOURNEY, 'web/README.md', CHECKOUT]);
  expect(scenario.apps.map(({ name }) => name)).toEqual(['api', 'web', 'cli']);
});

test('adding a line to a listing and removing it leaves the rest byte for byte', () => {
  fc.assert(
    fc.property(fc.array(fc.string()), fc.constantFrom('\n', '\r\n'), fc.string(), (lines, end, summary) => {
      const before = ['# Map', ...lines, ''].join(end);
      const after = withLine(before, CHECKOUT, summary);
      expect(after.startsWith(`${before}- [web/checkout](checkout.md): `)).toBe(true);
      expect(withLine(after, CHECKOUT, summary)).toBe(after);
      expect(withoutLine(after, CHECKOUT)).toBe(before);
    }),
    { seed: 8 },
  );
});

test('`donegate verifier` lists the scenarios, checks a draft, and refuses a link', () => {
  const shop = makeShop();
  const { scenarios, problems } = JSON.parse(shop.cli(['verifier', '--json']).stdout);
  expect(problems).toEqual([]);
  expect(scenarios.map(({ id }) => id)).toEqual([
    'api/place-order',
    'cli/take-order',
    'journeys/order-reaches-staff',
    'web/checkout',
  ]);
  shop.write(`draft/${CHECKOUT}`, page(CHECKOUT).replace('proves', 'shows'));
  expect(shop.cli(['verifier', 'draft'])).toMatchObject({
    status: 65,
    stdout: expect.stringContaining(`draft/${CHECKOUT}:3: "shows" is no field here`),
  });
  symlinkSync(join(shop.dir, 'README.md'), join(shop.dir, 'draft/web/features/link.md'));
  expect(shop.cli(['verifier', 'draft']).stderr).toContain('draft/web/features/link.md:1: this is a link');
});
