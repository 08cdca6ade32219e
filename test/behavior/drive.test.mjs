import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { driveScenario } from '../../src/features/behavior/drive.ts';
import { isListening } from '../../src/features/behavior/instance.ts';
import { findBrowser } from '../../src/features/behavior/needs.ts';
import { loadScenario } from '../../src/features/behavior/scenario.ts';
import { openVerifier } from '../../src/features/behavior/verifier-files.ts';
import { writeFiles } from '../real-hosts/harness/repository.mjs';
import { until } from '../real-hosts/harness/script.mjs';
import { HOSTS } from '../support/payloads.mjs';
import { makeScratch, PLUGIN } from '../support/project.mjs';
import { lacks } from '../support/tools.mjs';
import { app, feature, makeShop, readFolder, VERIFIER } from './shop.mjs';

const withBrowser = test.skipIf(lacks('chromium'));
const SERVER = `
const { PORT, SCRATCH, NOTES = '.' } = process.env;
const fs = require('fs');
fs.writeFileSync(NOTES + '/launched', JSON.stringify({ pid: process.pid, port: Number(PORT), scratch: SCRATCH }));
require('http').createServer((request, response) => {
  if (request.url.startsWith('/to/')) return response.writeHead(302, { location: 'http://127.0.0.1:' + request.url.slice(4) }).end();
  if (request.url === '/crash') process.exit(3);
  if (request.url === '/login') response.setHeader('set-cookie', 'user=ada; Path=/');
  if (request.url === '/page') return response.setHeader('content-type', 'text/html').end(fs.readFileSync('page.html'));
  response.statusCode = request.url === '/missing' ? 404 : 200;
  response.end('hello ' + (request.headers.cookie ?? 'stranger'));
}).listen(PORT, '127.0.0.1');
`;
const SERVED = 'launch: node server.cjs\ndoctor: GET /';

function filesOf(head, steps, more) {
  return {
    'README.md': 'An app.\n',
    'server.cjs': SERVER,
    [`${VERIFIER}/app/README.md`]: app(head),
    [`${VERIFIER}/app/features/job.md`]: feature(steps),
    ...more,
  };
}

async function drive(head, steps, more = {}, browser = undefined) {
  const root = makeScratch();
  const evidenceDir = makeScratch();
  writeFiles(root, filesOf(head, steps, more));
  const verifier = openVerifier(root);
  const { scenario, problems } = loadScenario(verifier, 'app/job');
  expect(problems).toEqual([]);
  const drivers = join(PLUGIN, 'dist/drivers.cjs');
  const found = browser ?? findBrowser(PLUGIN, scenario);
  const outcome = await driveScenario({ verifier, scenario, root, evidenceDir, drivers, browser: found });
  return { ...outcome, root, evidenceDir, files: readFolder(evidenceDir) };
}

function isAlive(pid) {
  try {
    return (
      process.kill(pid, 0) && !/\) Z /.test(existsSync('/proc/1') ? readFileSync(`/proc/${pid}/stat`, 'utf8') : '')
    );
  } catch {
    return false;
  }
}

async function leftOf(folder) {
  const { pid, port, scratch } = JSON.parse(readFileSync(join(folder, 'launched'), 'utf8'));
  return { process: isAlive(pid), port: await isListening(port), state: existsSync(scratch) };
}
const NOTHING = { process: false, port: false, state: false };

test('a drive keeps its evidence, runs Cleanup, and leaves no process, port or state', async () => {
  const head = `${SERVED}\ncleanup: echo 'gone!' "$PORT" > cleaned`;
  const steps = [
    'request: POST /login',
    'request: GET /',
    'see: hello user=ada',
    'request: GET /missing',
    'status: 404',
  ];
  const { result, root, files } = await drive(head, steps);
  expect(result).toBe('proved');
  expect(files['transcript.txt']).toContain('hello user=ada');
  expect(readFileSync(join(root, 'cleaned'), 'utf8')).toMatch(/^gone! \d+\n$/);
  expect(await leftOf(root)).toEqual(NOTHING);
});

test.for([
  [['request: GET /', 'see: goodbye'], 'product-failure', 'at "see: goodbye", it is not shown'],
  [['request: GET /', 'status: 200', 'not-see: strange'], 'product-failure', 'at "not-see: strange", it is shown'],
  [['request: GET /missing', 'see: hello'], 'product-failure', 'at "request: GET /missing", the status is 404'],
  [['run: echo 13 tasks', 'see: 3 tasks'], 'product-failure', 'at "see: 3 tasks", it is not shown'],
  [['request: GET /', 'see: $UNSET'], 'product-failure', 'at "see: $UNSET", it is not shown'],
  [['run: echo fine; exit 2', 'see: fine'], 'product-failure', 'at "run: echo fine; exit 2", it ended with 2'],
  [['terminal: test -t 0 && exit 4', 'exit: 0'], 'product-failure', 'at "exit: 0", it is 4'],
  [['request: GET /crash', 'status: 200'], 'product-failure', /fetch failed; after that (app ended|the Doctor)/],
  [['request: GET $OTHER_URL/', 'status: 200'], 'stuck', 'is no route of an app that this run launched'],
  [['run: yes | head -c 5000000; echo Error', 'exit: 0', 'not-see: Error'], 'stuck', 'too much to search'],
  [['run: no-such-tool', 'exit: 0'], 'blocked', /^the tool no-such-tool$/],
])('%j ends as %s', async ([steps, result, detail]) => {
  expect(await drive(SERVED, steps)).toMatchObject({
    result,
    detail: typeof detail === 'string' ? expect.stringContaining(detail) : expect.stringMatching(detail),
  });
});

test.for([
  ['credentials: [SHOP_PAYMENTS_KEY]', 'the credential SHOP_PAYMENTS_KEY'],
  ['tools: [node, no-such-tool]', 'the tool no-such-tool'],
  ['services: { postgres: exit 1 }', 'the service postgres'],
  ['prepare: no-such-builder', 'the tool no-such-builder'],
])('"%s" is blocked, by name, before any launch', async ([need, detail]) => {
  const outcome = await drive(`${SERVED}\n${need}`, ['request: GET /', 'status: 200']);
  expect(outcome).toMatchObject({ result: 'blocked', detail });
  expect(existsSync(join(outcome.root, 'launched'))).toBe(false);
});

test('a missing browser is blocked', async () => {
  expect(await drive(SERVED, ['open: /', 'see: hello'], {}, { playwright: 'found' })).toMatchObject({
    result: 'blocked',
    detail: 'a Chromium (on PATH, or named by the user setting "chromium")',
  });
});

test('nothing is driven before Doctor passes', async () => {
  const sick = await drive('launch: node server.cjs\ndoctor: GET /missing\ntimeout: 3s', [
    'run: touch driven',
    'exit: 0',
  ]);
  expect(sick).toMatchObject({ result: 'unhealthy', detail: 'the Doctor of app, GET /missing, got the status 404' });
  expect(existsSync(join(sick.root, 'driven'))).toBe(false);
  expect(await leftOf(sick.root)).toEqual(NOTHING);
  expect(await drive('launch: echo no config; exit 5\ndoctor: GET /', ['run: "true"', 'exit: 0'])).toMatchObject({
    result: 'unhealthy',
    detail: 'app ended with 5',
    lines: ['no config'],
  });
});

test('a drive that times out is cleaned up, even when the app ignores SIGTERM', async () => {
  const stubborn = { 'server.cjs': `process.on('SIGTERM', () => {});${SERVER}` };
  const outcome = await drive(`${SERVED}\ntimeout: 3s`, ['run: sleep 600', 'exit: 0'], stubborn);
  expect(outcome).toMatchObject({ result: 'stuck', detail: 'the drive took over 3s' });
  expect(await leftOf(outcome.root)).toEqual(NOTHING);
});

test('a Cleanup that fails spoils the proof', async () => {
  expect(await drive('doctor: "true"\ncleanup: echo still mounted; exit 1', ['run: "true"', 'exit: 0'])).toMatchObject({
    result: 'unclean',
    detail: 'the cleanup command failed: it ended with 1 still mounted',
  });
});

test('a daemon that prepare starts serves the drive, and is left for the cleanup', async () => {
  const start = `const child = require('child_process').spawn('sleep', ['600'], { detached: true, stdio: 'ignore' });
child.unref();
require('fs').writeFileSync('pid', String(child.pid));`;
  const head = 'prepare: node start.cjs\ndoctor: "true"\ncleanup: kill $(cat pid)';
  const steps = ['run: ps -o args= -p $(cat pid)', 'see: sleep 600'];
  expect(await drive(head, steps, { 'start.cjs': start })).toMatchObject({ result: 'proved' });
});

test('a hook that is killed in mid-drive still gets its Cleanup, and leaves nothing', async () => {
  const head = `${SERVED}\nenv: { NOTES: $HOME }\ncleanup: touch "$NOTES/cleaned"`;
  const shop = makeShop(filesOf(head, ['run: echo $$ > "$NOTES/driving"; exec sleep 600', 'exit: 0']));
  const notes = shop.env.HOME;
  const chat = shop.verify('app/job');
  chat.stop();
  const { child, reply } = chat.launch(...HOSTS.claude.typed('accept', 'verifier'));
  const driver = await until(() => existsSync(join(notes, 'driving')) && Number(readFileSync(join(notes, 'driving'))));
  process.kill(-child.pid, 'SIGKILL');
  await reply;
  await until(() => shop.scratchFolders().length === 0);
  expect(existsSync(join(notes, 'cleaned'))).toBe(true);
  expect({ ...(await leftOf(notes)), driver: isAlive(driver) }).toEqual({ ...NOTHING, driver: false });
  expect(shop.status().state).not.toBe('done');
});

test('known secrets are masked in all that is kept, and a helper can use the drivers', async () => {
  const helper = `echo "$SHOP_LOGIN $(cut -d'"' -f2 .env)" | tee "$EVIDENCE/notes.txt"
printf '\\377%s' "$SHOP_LOGIN" > "$EVIDENCE/dump.bin"
printf '\\211PNG' > "$EVIDENCE/shot.png"
echo '[{"request": "GET /"}, {"see": "hello"}]' | node "$DRIVERS"\n`;
  const outcome = await drive(`${SERVED}\ncredentials: SHOP_LOGIN`, ['run: sh "$SCRIPTS/tell.sh"', 'see: never'], {
    '.env': 'MOTTO="plain old words"\r\n',
    '.env.local': 'export SHOP_LOGIN=hunter-two # a comment\n',
    [`${VERIFIER}/app/scripts/tell.sh`]: helper,
  });
  expect(outcome.files['main/notes.txt']).toBe('*** ***\n');
  expect(outcome.files['transcript.txt']).toMatch(/hello stranger.*dump\.bin was not kept.*shot\.png was not kept/s);
  expect(outcome.lines).toContain('*** ***');
  expect(JSON.stringify(outcome)).not.toMatch(/hunter-two|plain old words/);
});

withBrowser('a screenshot covers a secret, and a page reaches only its own app', async () => {
  let visits = 0;
  const other = createServer((_, response) => response.end(`${++visits}`)).listen(0, '127.0.0.1');
  other.on('upgrade', (_, socket) => ++visits && socket.destroy());
  onTestFinished(() => other.close());
  await once(other, 'listening');
  const shoot = async (secret) => {
    const html = `<h1>Save</h1><label>Key <input></label><label>Size <select><option>S<option>L</select></label>
      <p>${secret}</p><img hidden src="http://127.0.0.1:${other.address().port}/">
      <img hidden src="/to/${other.address().port}">
      <script>new WebSocket('ws://127.0.0.1:${other.address().port}/')</script>
      <button onclick="this.replaceWith('Saved in ' + document.querySelector('select').value)">Save</button>`;
    const steps = [
      'open: /page',
      'fill: { Key: $SHOP_LOGIN }',
      'select: { Size: L }',
      'click: Save',
      'see: Saved in L',
    ];
    const more = { 'page.html': html, '.env': `SHOP_LOGIN=${secret}\n` };
    const { result, evidence, evidenceDir } = await drive(`${SERVED}\ncredentials: SHOP_LOGIN`, steps, more);
    expect([result, ...evidence]).toEqual(['proved', 'transcript.txt', 'main/01-end.png', 'main/app-launch.log']);
    return readFileSync(join(evidenceDir, 'main/01-end.png'));
  };
  expect((await shoot('first-secret')).equals(await shoot('other-words'))).toBe(true);
  expect(visits).toBe(0);
});

withBrowser.for([
  ['<script>render()</script>', 'product-failure', 'uncaught in the page: render is not defined'],
  ['<button>Pay</button>', 'stuck', 'Pay'],
])('a button that is not on the page %s ends as %s', async ([html, result, line]) => {
  const steps = ['open: /page', 'click: Buy', 'see: Thanks'];
  expect(await drive(`${SERVED}\npatience: 1s`, steps, { 'page.html': html })).toMatchObject({
    result,
    detail: 'at "click: Buy", the page has nothing named "Buy"',
    lines: [line],
  });
});
