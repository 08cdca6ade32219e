import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from 'playwright-core';
import { messageOf } from '../../../system/errors.ts';
import type { Step } from '../steps.ts';
import { Blocked, log, ownUrl, type Setup, type Surface } from './surface.ts';

const CLICKABLE = ['button', 'link', 'checkbox', 'radio', 'tab', 'menuitem', 'option', 'switch'] as const;
const QUIET_MS = 200;
const EFFECT_MS = 2000;

export async function launchBrowser(setup: Setup): Promise<Surface> {
  const { origins, otherOrigins, secrets, patienceMs } = setup;
  const browser = await startChromium(setup);
  const context = await browser.newContext({ serviceWorkers: 'block' });
  context.setDefaultTimeout(patienceMs);
  context.setDefaultNavigationTimeout(Math.max(patienceMs, 30_000));
  const isForeign = ({ origin }: URL): boolean =>
    ![...origins, ...otherOrigins].includes(origin.replace(/^ws/, 'http'));
  await context.route(isForeign, (route) => {
    log(`  refused ${route.request().url()}: it is not under "origins"`);
    return route.abort();
  });
  // `route` sees only the first address of a redirect.
  const session = await browser.newBrowserCDPSession();
  session.on('Fetch.requestPaused', ({ requestId, request, redirectedRequestId }) => {
    const isRefused = redirectedRequestId !== undefined && isForeign(new URL(request.url));
    if (isRefused) log(`  refused ${request.url}: it is not under "origins"`);
    const sent = isRefused
      ? session.send('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' })
      : session.send('Fetch.continueRequest', { requestId });
    // The page may have dropped the request meanwhile.
    sent.catch(() => {});
  });
  await session.send('Fetch.enable');
  // `route` does not see sockets. Before 1.48, Playwright has no way to.
  await context.routeWebSocket?.(isForeign, (socket) => {
    log(`  refused ${socket.url()}: it is not under "origins"`);
    return socket.close();
  });
  // A trace is an archive, in which nothing can be masked.
  const isTraced = secrets.length === 0;
  if (isTraced) await context.tracing.start({ snapshots: true });

  const page = await context.newPage();
  const faults: string[] = [];
  let status: number | undefined;
  let pending = 0;
  page.on('pageerror', ({ message }) => {
    faults.push(`uncaught in the page: ${message}`);
    log(`  ${faults.at(-1)}`);
  });
  page.on('console', (message) => message.type() === 'error' && log(`  console: ${message.text()}`));
  page.on('dialog', (dialog) => {
    log(`  accepted the dialog: ${dialog.message()}`);
    return dialog.accept();
  });
  page.on('request', () => pending++);
  page.on('requestfinished', () => pending--);
  page.on('requestfailed', () => pending--);
  page.on('response', (response) => {
    const request = response.request();
    if (request.isNavigationRequest() && request.frame() === page.mainFrame()) status = response.status();
    log(`  ${request.method()} ${request.url()} ${response.status()}`);
  });

  const waitForQuiet = async (ms: number): Promise<void> => {
    const deadline = Date.now() + ms;
    do await sleep(QUIET_MS);
    while (pending > 0 && Date.now() < deadline);
    await sleep(QUIET_MS);
  };
  // Without this, what stood on the page before the deed could meet the next expectation.
  const waitForEffect = (): Promise<void> => waitForQuiet(EFFECT_MS);
  const eachField = (act: (field: Locator, value: string) => Promise<unknown>) => async (step: Step) => {
    for (const [label, value] of Object.entries(step.fields)) await act(await findField(page, label), value);
  };
  return {
    read: () => page.innerText('body'),
    isLive: () => true,
    code: () => status,
    faults,
    settle: () => waitForQuiet(patienceMs),
    deeds: {
      open: ({ text }) => page.goto(ownUrl(text, setup)),
      click: async ({ text }) => (await findControl(page, text)).click().then(waitForEffect),
      fill: eachField((field, value) => field.fill(value)),
      select: eachField((field, label) => field.selectOption({ label })),
      press: ({ text }) => page.keyboard.press(text).then(waitForEffect),
    },
    screenshot: async (name) =>
      page.screenshot({ path: evidenceFile(`${name}.png`), mask: await findSecrets(page, secrets), timeout: 30_000 }),
    async close() {
      if (isTraced) await context.tracing.stop({ path: evidenceFile('trace.zip') });
      await browser.close();
    },
  };
}

async function startChromium({ playwright, chromium: executablePath }: Setup) {
  if (!playwright || !executablePath) throw new Blocked('a Chromium and the package playwright-core');
  const { chromium }: typeof import('playwright-core') = createRequire(playwright)(playwright);
  return chromium
    .launch({
      executablePath,
      // Chromium refuses to start as root with its sandbox on.
      chromiumSandbox: process.getuid?.() !== 0,
      args: ['--disable-gpu', '--disable-quic'],
      env: { ...process.env, XDG_CONFIG_HOME: process.env.TMPDIR ?? '', XDG_CACHE_HOME: process.env.TMPDIR ?? '' },
    })
    .catch((error) => {
      log(messageOf(error));
      throw new Blocked(`a Chromium that starts (${executablePath} does not)`);
    });
}

function findControl(page: Page, name: string): Promise<Locator> {
  const byRole = CLICKABLE.map((role) => page.getByRole(role, { name, exact: true }));
  return findFirst(name, [...byRole, page.getByLabel(name, { exact: true }), page.getByText(name, { exact: true })]);
}

function findField(page: Page, name: string): Promise<Locator> {
  const byRole = (['textbox', 'combobox'] as const).map((role) => page.getByRole(role, { name, exact: true }));
  return findFirst(name, [
    ...byRole,
    page.getByLabel(name, { exact: true }),
    page.getByPlaceholder(name, { exact: true }),
  ]);
}

/** Waits for any of them, then takes the best: a heading may have the same words as its button. */
async function findFirst(name: string, candidates: Locator[]): Promise<Locator> {
  const visible = candidates.map((candidate) => candidate.locator('visible=true'));
  const any = visible.reduce((all, candidate) => all.or(candidate)).first();
  await any.waitFor().catch(() => {
    throw new Error(`the page has nothing named "${name}"`);
  });
  for (const candidate of visible) if ((await candidate.count()) > 0) return candidate.first();
  return any;
}

async function findSecrets(page: Page, secrets: string[]): Promise<Locator[]> {
  const fields = secrets.length > 0 ? await page.locator('input, textarea').all() : [];
  const values = await Promise.all(fields.map((field) => field.inputValue()));
  return [
    ...secrets.map((secret) => page.getByText(secret)),
    ...fields.filter((_, index) => secrets.some((secret) => values[index]?.includes(secret))),
  ];
}

/** Numbered, so that the files of several legs stay apart and in order. */
function evidenceFile(name: string): string {
  const folder = process.env.EVIDENCE ?? '.';
  const taken = readdirSync(folder).filter((file) => /^\d+-/.test(file));
  return join(folder, `${String(taken.length + 1).padStart(2, '0')}-${name}`);
}
