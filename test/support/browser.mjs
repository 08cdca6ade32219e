import { spawnSync } from 'node:child_process';
import { chromium } from 'playwright-core';

/** Opens a file in Chromium. `use` gets the page, and the addresses that it has asked for. */
export async function withPage(file, use) {
  const { stdout } = spawnSync('sh', ['-c', 'command -v chromium || command -v chromium-browser'], {
    encoding: 'utf8',
  });
  const browser = await chromium.launch({
    executablePath: stdout.trim(),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
  });
  try {
    const page = await browser.newPage();
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(`file://${file}`);
    await use(page, requests);
  } finally {
    await browser.close();
  }
}
