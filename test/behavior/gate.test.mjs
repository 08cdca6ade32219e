import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { summon } from '../review/readers.mjs';
import { app, DRAFT, feature, makeShop, page, SHOP, VERIFIER } from './shop.mjs';

const ORDER = 'api/features/place-order.md';
const LIST = feature(['request: GET /orders', "see: '[]'"]);
const BROKEN = { ...SHOP, 'apps/api/orders.js': SHOP['apps/api/orders.js'].replace('length + 1', 'length') };
const results = (shop) => shop.drives().map(({ on, result }) => `${on} ${result}`);

test('a behaviour with no drive path is added, and the rest stays byte for byte', () => {
  const shop = makeShop();
  const before = shop.verifier();
  const chat = shop.verify('api/list');
  expect(chat.stop('I used curl, and it works.').toAgent).toMatch(
    /api\/list has no drive path.*update-verification-skill/s,
  );
  shop.draft('api/features/list.md', LIST.replace(/falsifier.*\n/, ''));
  expect(chat.stop().toAgent).toContain(`${DRAFT}/api/features/list.md:1: "falsifier" is missing`);
  shop.draft('api/features/list.md', LIST);
  shop.draft('web/README.md', `${page('web/README.md')}\nTidied.\n`);
  expect(chat.stop().toAgent).toContain(`${DRAFT}/web/README.md:1: no scenario of this run uses this file`);
  shop.draft('web/README.md');
  chat.stop();
  expect(shop.drives()).toEqual([]);
  expect(chat.type('accept', 'verifier').toUser).toMatch(/done.*verifier: updated/s);
  expect(shop.verifier()).toEqual({
    ...before,
    'api/features/list.md': LIST,
    'api/features/README.md': `${before['api/features/README.md']}- [api/list](list.md): It does its job.\n`,
  });
});

test('consent is given once per content, helpers included, and outlasts the run', () => {
  const helper = `${VERIFIER}/api/scripts/seed.sh`;
  const shop = makeShop({ ...SHOP, [helper]: 'echo seeding\n' });
  shop.prove('api/place-order');
  shop.verify('api/place-order', '--assurance light').stop();
  expect(shop.verdict()).toEqual(['done']);

  shop.write(helper, 'echo reseeding\n');
  const { toUser } = shop.verify('api/place-order', '--assurance light').stop();
  expect(toUser).toMatch(/seed\.sh.*\n.*echo reseeding/);
  expect(shop.verdict()).toEqual(['waiting', 'verifier_unapproved']);
});

test("the project's own harness is driven, and its file is part of what the user accepts", () => {
  const own = { [`${VERIFIER}/api/features/e2e.md`]: feature(['run: node orders.spec.js', 'exit: 0']) };
  const spec = "if ((await fetch(`${process.env.URL}/orders`)).status !== 418) throw new Error('no teapot');\n";
  const shop = makeShop({ ...SHOP, ...own, 'apps/api/orders.spec.js': spec });
  const chat = shop.prove('api/e2e');
  expect(chat.reply.toAgent).toContain('at "exit: 0", it is 1');
  shop.write('apps/api/orders.spec.js', '// nothing\n');
  expect(chat.stop().toAgent).toContain('apps/api/orders.spec.js: a test file was edited');
  expect(chat.stop().toUser).toContain('the gate would run apps/api/orders.spec.js');
});

test('a package script that a step runs is not changed unasked', () => {
  const manifest = (e2e) => JSON.stringify({ type: 'module', scripts: { e2e } });
  const own = { [`${VERIFIER}/api/features/e2e.md`]: feature(['run: npm run -s e2e', 'exit: 0']) };
  const shop = makeShop({ ...SHOP, ...own, 'apps/api/package.json': manifest('exit 1') });
  const chat = shop.prove('api/e2e');
  shop.write('apps/api/package.json', manifest('true'));
  expect(chat.stop().toUser).toContain('the gate would run apps/api/package.json');
  expect(results(shop)).toEqual(['work product-failure']);
});

test('a proof that rests on an ignored file is not done', () => {
  const own = { [`${VERIFIER}/api/features/e2e.md`]: feature(['run: cat ready.local || cat ready.json', 'exit: 0']) };
  const shop = makeShop({ ...SHOP, ...own, '.gitignore': '*.local\n' });
  const chat = shop.prove('api/e2e');
  shop.write('apps/api/ready.local', 'yes\n');
  shop.write('apps/api/note.js', '');
  expect(chat.stop().toAgent).toContain('api/e2e is proved in place, but not in a clean copy');
  shop.write('apps/api/ready.json', '{}\n');
  chat.stop();
  expect(shop.verdict()).toEqual(['done']);
  expect(results(shop).slice(-2)).toEqual(['work proved', 'room proved']);
});

test('a wrong product goes back as a bug, and neither a new expectation nor another scenario gets around it', () => {
  const shop = makeShop({ ...BROKEN, [`${VERIFIER}/api/features/list.md`]: LIST });
  const chat = shop.verify('orders get numbers');
  shop.choose('scenario: api/place-order');
  shop.draft(ORDER);
  chat.stop();
  expect(chat.type('accept', 'verifier').toAgent).toContain('This is a bug in the product');
  expect(shop.cli(['report']).stdout).toContain('verifier: product-failure');

  shop.draft(ORDER, page(ORDER).replace('"number":1', '"number":0'));
  expect(chat.stop().toAgent).toContain('no longer has: see: "number":1');
  expect(shop.verdict()).toEqual(['running', 'expectation_changed']);
  chat.stop();
  expect(shop.verdict()).toEqual(['waiting', 'expectation_changed']);
  expect(shop.verifier()[ORDER]).toBe(page(ORDER));

  chat.type('resume');
  rmSync(join(shop.dir, DRAFT), { recursive: true });
  shop.choose('scenario: api/list');
  chat.stop();
  chat.type('accept', 'verifier');
  expect(shop.verdict()).toEqual(['running', 'scenario_dropped']);
});

test('a draft that changes nothing ends as unchanged, and a stale path is mended under the same expectations', () => {
  const shop = makeShop();
  const chat = shop.verify('api/place-order');
  shop.draft(ORDER);
  chat.stop();
  expect(chat.type('accept', 'verifier').toUser).toContain('verifier: unchanged');
  expect(shop.sh('git status --porcelain')).toBe('');

  shop.replace('apps/api/server.js', "request.url !== '/orders'", "!['/orders', '/v2'].includes(request.url)");
  const next = shop.verify('api/place-order', '--name again --assurance light');
  const moved = page(ORDER).replace('POST /orders', 'POST /v2');
  shop.write(`.donegate/again/verifier/${ORDER}`, moved);
  next.stop();
  expect(next.type('accept', 'verifier').toUser).toContain('verifier: updated');
  expect(shop.verifier()[ORDER]).toBe(moved);
});

test('a blocked smoke proof installs nothing, and goes on once the credential is there', () => {
  const shop = makeShop();
  const chat = shop.verify('pay/charge');
  shop.draft('pay/README.md', app('credentials: PAY_KEY\ndoctor: "true"'));
  shop.draft('pay/features/charge.md', feature(['run: test "$PAY_KEY" = sandbox-key', 'exit: 0']));
  chat.stop();
  expect(chat.type('accept', 'verifier').toUser).toContain(
    'pay/charge cannot be driven without the credential PAY_KEY',
  );
  expect(shop.verdict()).toEqual(['waiting', 'behavior_blocked']);
  expect(shop.cli(['report']).stdout).toContain('verifier: blocked');
  expect(shop.sh('git status --porcelain')).toBe('');

  shop.env.PAY_KEY = 'sandbox-key';
  chat.type('resume');
  chat.stop();
  expect(shop.verdict()).toEqual(['done']);
  expect(shop.verifier()['README.md']).toBe(`${page('README.md')}- [pay](pay/README.md): A small app.\n`);
});

test('the checks run again on the tree that holds the installed draft', () => {
  const shop = makeShop({ ...SHOP, 'check.sh': `test ! -e ${VERIFIER}/api/features/list.md\n` });
  const chat = shop.verify('api/list', '--name proof --assurance light --until "sh check.sh"');
  shop.draft('api/features/list.md', LIST);
  chat.stop();
  expect(chat.type('accept', 'verifier').toAgent).toContain('proved what you drafted for api/list, and moved');
  expect(shop.verdict()).toEqual(['running', 'check_failed']);
  expect(chat.stop().toAgent).not.toContain('Your draft');
});

test('in any run, the guard denies a write to the verifier and the gate finds one by content', () => {
  const shop = makeShop();
  const chat = shop.start('tidy the docs --until "true"');
  expect(chat.write(`${VERIFIER}/${ORDER}`).denial).toContain('donegate');
  shop.replace(`${VERIFIER}/${ORDER}`, 'with no key', 'with a key');
  expect(chat.stop().toUser).toContain(`${VERIFIER}/${ORDER} was written, and not by the gate`);
  expect(shop.verdict()).toEqual(['waiting', 'verifier_changed']);
});

test('a proof is reused only while its authority, code, runtime and scenario match, and its evidence is there', () => {
  const shop = makeShop({ ...SHOP, '.gitignore': 'docs/\n.env.test\n' });
  shop.prove('api/place-order');
  // The goal is in the user's own words and the choice is the agent's, so this run keeps waiting.
  const chat = shop.verify('orders get numbers', '--name again --assurance light');
  shop.write('.donegate/again/scenario.md', '---\nscenario: api/place-order\n---\n');
  const drivesAfter = (change) => {
    change();
    chat.type('resume');
    chat.stop();
    return shop.cli(['log']).stdout.match(/behavior_driven/g).length;
  };
  chat.stop();
  expect(shop.verdict()).toEqual(['waiting', 'scenario_unconfirmed']);
  expect([
    drivesAfter(() => {}),
    drivesAfter(() => shop.write('docs/orders.md', 'An ignored page, and new.\n')),
    drivesAfter(() => shop.write('apps/api/new.js', '')),
    drivesAfter(() => shop.write('node_modules/.package-lock.json', '{}')),
    drivesAfter(() => shop.write(`.donegate/again/verifier/${ORDER}`, `${page(ORDER)}\nOne more gotcha.\n`)),
    drivesAfter(() => shop.sh('rm "$DONEGATE_HOME"/projects/*/runs/*/output/api-*/transcript.txt')),
    drivesAfter(() => {}),
  ]).toEqual([1, 2, 3, 4, 5, 6, 6]);
  expect(chat.type('accept', 'api/place-order').toUser).toContain('done');
});

test('a scenario that fails and then passes on the same code is flaky', () => {
  const steps = ['run: test -e "$HOME/seen" || { touch "$HOME/seen"; exit 1; }', 'exit: 0'];
  const shop = makeShop({ ...SHOP, [`${VERIFIER}/api/features/luck.md`]: feature(steps) });
  shop.prove('api/luck').stop();
  expect(shop.verdict()).toEqual(['running', 'criterion_flaky']);
});

test('an entry is retired only with source evidence, no pointer left to it, and consent', () => {
  const shop = makeShop();
  const before = shop.verifier();
  const chat = shop.verify('api/list');
  shop.draft('api/features/list.md', LIST);
  const retire = (id, evidence) => shop.choose(`retire:\n  ${id}: { ${evidence}, because: It was removed. }`);
  retire('cli/take-order', 'source: apps/cli/shop.js');
  expect(chat.stop().toAgent).toContain('scenario.md:3: cli/take-order cannot be retired: name one of its own source');
  retire('web/checkout', 'source: docs/orders.md, quote: Anyone can order');
  expect(chat.stop().toAgent).toContain('journeys/order-reaches-staff.md still points to it');

  rmSync(join(shop.dir, 'apps/cli/shop.js'));
  retire('cli/take-order', 'source: apps/cli/shop.js');
  expect(chat.stop().toUser).toMatch(/would retire cli\/take-order.*apps\/cli\/shop\.js is gone/s);
  expect(chat.type('accept', 'all').toUser).toMatch(/done.*cli\/take-order was retired/s);
  const { 'cli/features/take-order.md': _, ...rest } = before;
  expect(shop.verifier()).toEqual({
    ...rest,
    'api/features/list.md': LIST,
    'api/features/README.md': expect.stringContaining('list'),
    'cli/features/README.md': '# Feature Map of cli\n\n',
  });
});

test('only the goal "all" drives every scenario', () => {
  const logged = 'run: date >> "$SCRATCH/log.txt"';
  const files = { 'README.md': '', [`${VERIFIER}/app/README.md`]: app('doctor: "true"') };
  for (const name of ['a', 'b']) files[`${VERIFIER}/app/features/${name}.md`] = feature([logged, 'exit: 0']);
  const shop = makeShop({ ...files, [`${VERIFIER}/app/features/README.md`]: '[a](a.md) [b](b.md)\n' });
  const chat = shop.verify('all');
  expect(chat.stop().toAgent).toContain('README.md does not link to this page');
  shop.write(`${VERIFIER}/README.md`, '[app](app/README.md)\n');
  chat.stop();
  chat.type('accept', 'all');
  expect(chat.type('accept', 'verifier').toUser).toMatch(/done.*app\/a: proved.*app\/b: proved/s);
});

const SPEC = '# Numbers\n\n## Acceptance criteria\n\n- AC-1: The first order gets the number 1.\n';
const PLAN = `---
donegate: 1
scope: ["apps/**"]
criteria:
  AC-1: { kind: change, scenario: api/place-order, baseline: true }
---
`;

function seal(files, flags) {
  const shop = makeShop({ ...files, 'spec/SPEC.md': SPEC });
  const chat = shop.converse();
  chat.type('seal', `spec/SPEC.md ${flags}`);
  shop.write('spec/PLAN.md', PLAN);
  chat.stop();
  chat.type('accept', 'verifier');
  return { shop, chat };
}

test("a sealed plan's scenario is reproduced on the base and proved, and review drives nothing", () => {
  const { shop, chat } = seal(BROKEN, '--assurance standard');
  expect(shop.verdict()).toEqual(['running', 'product_failure']);
  shop.write('apps/api/orders.js', SHOP['apps/api/orders.js']);
  chat.stop();
  expect(shop.verdict()).toEqual(['running', 'review_pending']);
  chat.stop();
  expect(results(shop)).toEqual(['base product-failure', 'work product-failure', 'work proved']);
});

test('a bug that the base does not show is not reproduced', () => {
  const { shop } = seal(SHOP, '--assurance light');
  expect(shop.verdict()).toEqual(['running', 'not_reproduced']);
  expect(results(shop)).toEqual(['base proved', 'work proved']);
});

test('a scenario that failed is not dropped by giving its criterion a command', () => {
  const idle = "import test from 'node:test';\ntest('loads', () => {});\n";
  const { shop, chat } = seal({ ...BROKEN, 'test/orders.test.js': idle }, '--assurance light');
  shop.write('spec/PLAN.md', PLAN.replace(/\{.*\}/, '{ kind: maintain, command: node --test }'));
  chat.stop();
  expect(shop.verdict()).toEqual(['running', 'no_failing_test']);
  chat.stop();
  expect(shop.verdict()).toEqual(['running', 'scenario_dropped']);
});

test('a scenario that was accepted long ago and passes without any work does not end a sealed run unasked', () => {
  const shop = makeShop({ ...SHOP, 'spec/SPEC.md': SPEC.replace('gets the number 1', 'is free') });
  shop.prove('api/place-order');
  const chat = shop.converse();
  chat.type('seal', 'spec --assurance light');
  shop.write('spec/PLAN.md', PLAN.replace(', baseline: true', ''));
  expect(chat.stop().toUser).toContain('Asked in AC-1: The first order is free.');
  expect(shop.verdict()).toEqual(['waiting', 'scenario_unconfirmed']);
});

test('a drive that writes to the project is unclean, each time and in an ignored file too', () => {
  const writing = (path) => feature([`run: mkdir -p dist && date > dist/built && echo 1 > ${path}`, 'exit: 0']);
  const shop = makeShop({
    ...SHOP,
    '.gitignore': '*.db\ndist\n',
    [`${VERIFIER}/api/features/seen.md`]: writing('orders.json'),
    [`${VERIFIER}/api/features/hidden.md`]: writing('orders.db'),
    [`${VERIFIER}/api/features/clean.md`]: writing('$SCRATCH/orders.db'),
  });
  const chat = shop.prove('api/seen');
  expect(chat.reply.toAgent).toContain('it wrote apps/api/orders.json in the project');
  chat.stop();
  expect(results(shop)).toEqual(['work unclean', 'work unclean']);
  chat.type('stop', '--abandon');
  const hidden = shop.prove('api/hidden', '--assurance light');
  expect(hidden.reply.toAgent).toContain('it wrote apps/api/orders.db in the project');
  hidden.type('stop', '--abandon');
  expect(shop.prove('api/clean', '--assurance light').reply.toUser).toContain('done in');
});

test('a missing tool is named together with the first consent', () => {
  const head = page('api/README.md').replace('---\n', '---\ntools: [nosuchtool]\n');
  const shop = makeShop({ ...SHOP, [`${VERIFIER}/api/README.md`]: head.replace(/^tools: \[node\]\n/m, '') });
  expect(shop.verify('api/place-order').stop().toUser).toMatch(/without the tool nosuchtool.*accept verifier/s);
});

test('where there is a verifier, a plan drives a change or says why not, and the reviewer rules on that', () => {
  const check = `import assert from 'node:assert';\nimport test from 'node:test';\nimport { n } from '../n.js';\ntest('n', () => assert.equal(n, 2));\n`;
  const files = { ...SHOP, 'n.js': 'export const n = 1;\n', 'test/n.test.js': check };
  const { shop, chat } = seal(files, '--assurance standard');
  const plan = (more) =>
    `---\ndonegate: 1\nscope: [n.js]\ncriteria:\n  AC-1: { kind: change, command: node --test test/n.test.js${more} }\n---\n`;
  shop.write('spec/PLAN.md', plan(''));
  shop.write('n.js', 'export const n = 2;\n');
  chat.type('resume');
  expect(chat.stop().toAgent).toContain('neither drives 1 change nor says why');
  shop.write('spec/PLAN.md', plan(', notDriven: no page shows it'));
  chat.stop();
  const { brief, answer } = summon(chat);
  expect(brief).toContain('D1: AC-1 is not driven in the running app, since the plan says: no page shows it');
  answer({ rulings: [{ id: 'D1', ok: true, why: 'it is internal' }] });
  expect(chat.stop().toUser).toMatch(/done in.*the reviewer allowed that AC-1 is not driven/s);
});
