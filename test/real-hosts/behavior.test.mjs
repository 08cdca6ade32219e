import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { app, DRAFT, feature, NODE_PATH, page, readFolder, SHOP, VERIFIER, without } from '../behavior/shop.mjs';
import { lacks } from '../support/tools.mjs';
import { edit, HOSTS, say, test, until, write, writeFiles } from './harness/index.mjs';

const FLAGS = '--name proof --assurance light --until "npm test"';
const withBrowser = test.skipIf(lacks('chromium'));
const choose = (id) => write('.donegate/proof/scenario.md', `---\nscenario: ${id}\n---\n`);
const draft = (path) => write(`${DRAFT}/${path}`, page(path));

async function openShop(setUp, host, files) {
  const machine = await setUp({ files });
  machine.env.NODE_PATH = NODE_PATH;
  return { machine, agent: await machine.install(host) };
}

const listPorts = async (machine) =>
  (await machine.must(['cat', '/proc/net/tcp'])).match(/:\w{4} 00000000:0000 0A/g).sort();

const listScratch = (machine) =>
  readdirSync(machine.env.TMPDIR).filter((name) => /^donegate-drive-|playwright|chromium/.test(name));

const commandOf = (pid) => spawnSync('ps', ['-o', 'args=', '-p', `${pid}`], { encoding: 'utf8' }).stdout;

async function expectNothingLeft(machine, ports) {
  await until(() => machine.listProcesses().length === 0, machine.listProcesses);
  expect(await listPorts(machine)).toEqual(ports);
  expect(listScratch(machine)).toEqual([]);
}

withBrowser.for(HOSTS)(
  '$name: uncovered apps get their references, and the journey across them resumes',
  { timeout: 400_000 },
  async (host, { setUp }) => {
    const { machine, agent } = await openShop(setUp, host, without('.agents'));
    const ports = await listPorts(machine);
    const journey = 'journeys/order-reaches-staff';
    const pages = ['api/README.md', 'web/README.md', 'cli/README.md', 'web/features/checkout.md'];
    const first = await agent.prompt(host.skill(`verify-behavior staff see what customers order ${FLAGS}`), [
      choose(journey),
      say('Verified: I tried it myself.'),
      write(`${VERIFIER}/${journey}.md`, page(`${journey}.md`)),
      draft(`${journey}.md`),
      say('Drafted the journey.'),
      ...pages.map(draft),
      say('Drafted the references.'),
    ]);
    expect(first.requests[0].text).toMatch(/donegate:create-verification-skill.*donegate:update-verification-skill/s);
    expect(first.requests[2].news).toMatch(/has no drive path.*update-verification-skill/s);
    expect(first.requests[3].news).toContain('donegate');
    expect(first.requests[5].news).toMatch(/the app web has no reference.*create-verification-skill/s);
    expect((await machine.status()).state).toBe('waiting');
    expect(existsSync(join(machine.project, VERIFIER))).toBe(false);

    await first.followUp(host.skill('accept verifier'), [say('Done.')]);
    expect(await machine.status()).toMatchObject({ state: 'done', pass: 3 });
    expect(Object.keys(readFolder(join(machine.project, VERIFIER)))).toEqual(
      [...pages, `${journey}.md`, 'README.md', 'web/features/README.md'].sort(),
    );
    await expectNothingLeft(machine, ports);
  },
);

withBrowser.for(HOSTS)(
  '$name: a broken button that the unit tests miss is a product failure with a screenshot',
  { timeout: 400_000 },
  async (host, { setUp }) => {
    const good = '      <button type="submit">Place order</button>';
    const bad = good.replace('submit', 'button');
    const html = 'apps/web/index.html';
    const { machine, agent } = await openShop(setUp, host, { ...SHOP, [html]: SHOP[html].replace(good, bad) });
    const ports = await listPorts(machine);
    const first = await agent.prompt(host.skill(`verify-behavior a new user can check out ${FLAGS}`), [
      choose('web/checkout'),
      say('The tests pass.'),
    ]);
    let seen;
    const look = async ({ news }) => {
      const [folder] = /\.donegate\/proof\/output\/[\w-]+/.exec(news);
      seen = { ...(await machine.status()), picture: machine.read(`${folder}/main/01-failure.png`).slice(1, 4) };
    };
    await first.followUp(host.skill('accept verifier'), [look, edit(html, bad, good), say('Fixed the button.')]);
    expect(seen).toMatchObject({ state: 'running', reasons: [{ code: 'product_failure' }], picture: 'PNG' });
    expect(await machine.status()).toMatchObject({ state: 'done' });
    expect(await machine.must(['git', 'status', '--porcelain'])).toBe(` M ${html}\n`);
    await expectNothingLeft(machine, ports);
  },
);

test.for(HOSTS)('$name: Esc in mid-drive runs Cleanup, and leaves no process or port', async (host, { setUp }) => {
  const { machine, agent } = await openShop(setUp, host, {
    ...SHOP,
    [`${VERIFIER}/api/README.md`]: app(
      'launch: node apps/api/server.js\ndoctor: GET /orders\ncleanup: touch ~/cleaned',
    ),
    [`${VERIFIER}/api/features/slow.md`]: feature([
      'run: test -e ~/fixed || exit 1; touch ~/driving; sleep 600',
      'exit: 0',
    ]),
  });
  const isThere = (name) => existsSync(join(machine.home, name));
  const terminal = await agent.openTerminal();
  agent.model.follow([say('Ready.')]);
  await terminal.type(host.skill(`verify-behavior api/slow ${FLAGS}`));
  await terminal.waitFor('accept verifier');
  await terminal.waitUntilIdle();
  // Codex opens a port of its own at the first prompt.
  const ports = await listPorts(machine);
  const slowDown = () => {
    rmSync(join(machine.home, 'cleaned'));
    writeFiles(machine.home, { fixed: '' });
  };
  agent.model.follow([slowDown, say('Fixed.')]);
  await terminal.type(host.skill('accept verifier'));
  await until(() => isThere('driving'), terminal.capture);
  await terminal.press('Escape');

  await until(() => isThere('cleaned') && listScratch(machine).length === 0, terminal.capture);
  expect(await listPorts(machine)).toEqual(ports);
  expect(machine.listProcesses().filter((pid) => /server\.js|drivers\.cjs|^sleep.600/.test(commandOf(pid)))).toEqual(
    [],
  );
  expect((await machine.status()).state).not.toBe('done');
});
