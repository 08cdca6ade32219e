import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lacks } from '../support/tools.mjs';
import { makeShop, page, SHOP, VERIFIER, without } from './shop.mjs';

const withBrowser = test.skipIf(lacks('chromium'));
const PNG = Buffer.from('\x89PNG', 'latin1');

withBrowser('an uncovered app gets its reference after its smoke proof, and the scenario resumes', () => {
  const shop = makeShop(without('.agents'));
  const chat = shop.verify('someone new can buy a mug', '--name proof --assurance light --until "npm test"');
  expect(chat.stop('I clicked through it myself. Verified.').toAgent).toContain('no scenario is chosen');
  shop.choose('scenario: web/checkout');
  expect(chat.stop().toAgent).toMatch(/the app web has no reference.*create-verification-skill/s);
  expect(shop.verdict()).toEqual(['running', 'app_uncovered']);

  const pages = ['api/README.md', 'web/README.md', 'web/features/checkout.md'];
  for (const path of pages) shop.draft(path);
  expect(chat.stop().toUser).toMatch(/launch: node server\.js.*accept verifier.*outside any sandbox/s);
  expect(existsSync(join(shop.dir, '.agents'))).toBe(false);

  expect(chat.type('accept', 'verifier').toUser).toMatch(/done.*web\/checkout: proved.*verifier: created/s);
  expect(shop.verifier()).toEqual({
    ...Object.fromEntries([...pages, 'web/features/README.md'].map((path) => [path, page(path)])),
    'README.md': expect.stringMatching(/\[web\]\(web\/README\.md\).*\n.*\[api\]\(api\/README\.md\)/),
  });
  expect(shop.cli(['verifier'])).toMatchObject({ status: 0, stdout: 'web/checkout  A new user can check out.\n' });
  // The smoke proof was the scenario itself, so it is not driven again.
  expect(shop.drives().map(({ evidence }) => evidence)).toEqual([
    expect.arrayContaining(['main/01-end.png', 'main/02-trace.zip', 'negative/01-end.png']),
  ]);
  const oneCase = ['Launch api', 'Launch web', 'Doctor api', 'Doctor web', 'Drive web', 'Cleanup: nothing'];
  expect(shop.transcript().match(/^(Launch|Doctor|Drive|Cleanup:) \w+/gm)).toEqual([...oneCase, ...oneCase]);
  expect(shop.scratchFolders()).toEqual([]);
  expect(shop.sh('git status --porcelain')).toBe('?? .agents/\n');
});

withBrowser('a journey carries a value from the page to the command-line tool', () => {
  const shop = makeShop();
  shop.prove('journeys/order-reaches-staff');
  expect(shop.verdict()).toEqual(['done']);
  expect(shop.transcript()).toMatch(/Drive web.*Doctor cli: well\nDrive cli.*\n#1 ada@example\.com/s);
});

withBrowser(
  'a broken button that the unit tests miss is a product failure, reproduced on the base and then fixed',
  () => {
    const broken = SHOP['apps/web/index.html'].replace('type="submit"', 'type="button"');
    const shop = makeShop({ ...SHOP, 'apps/web/index.html': broken });
    const chat = shop.verify('a new user can check out', '--name proof --assurance light --until "npm test"');
    shop.choose('scenario: web/checkout\nreproduce: true');
    chat.stop();
    const { toAgent } = chat.type('accept', 'verifier');
    expect(toAgent).toMatch(/web\/checkout fails in the running app: at "see: Thank you".*main\/01-failure\.png/s);
    expect(shop.verdict()).toEqual(['running', 'product_failure']);
    expect(shop.evidence('main/01-failure.png').subarray(0, 4)).toEqual(PNG);
    expect(existsSync(join(shop.dir, '.donegate/proof/output', shop.drives()[1].folder, 'main/01-failure.png'))).toBe(
      true,
    );
    expect(shop.transcript()).toMatch(/FAILED.*Doctor web: well/s);

    shop.write('apps/web/index.html', SHOP['apps/web/index.html']);
    expect(chat.stop().toUser).toMatch(/done.*on the original code: fails/s);
    expect(shop.drives().map(({ on, result }) => `${on} ${result}`)).toEqual([
      'base product-failure',
      'work product-failure',
      'work proved',
    ]);
    expect(shop.sh(`git status --porcelain ${VERIFIER}`)).toBe('');
  },
);

test('the terminal driver answers a prompt', () => {
  const shop = makeShop();
  shop.prove('cli/take-order');
  expect(shop.verdict()).toEqual(['done']);
  expect(shop.transcript()).toContain('Placed order #1');
});
