import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { timelineOf } from '../../src/report/timeline.ts';
import { withPage } from '../support/browser.mjs';
import { makeProject } from '../support/project.mjs';
import { lacks } from '../support/tools.mjs';

const MARKUP = '<img src=x onerror=alert(1)></dd><script>document.title=1</script>';

test.skipIf(lacks('chromium'))(
  'the page shows the run in Chromium, loads nothing, and keeps markup as text',
  async () => {
    const project = makeProject({
      'a.mjs': 'export default 1;\n',
      'a.test.mjs': `import assert from 'node:assert';\nimport test from 'node:test';\nimport a from './a.mjs';\ntest('ok', () => {});\ntest('${MARKUP}', () => assert.equal(a, 2));\n`,
    });
    const chat = project.start(`fix ${MARKUP} --name page --until "node --test"`);
    chat.shell(`echo '${MARKUP}' > .env`);
    chat.stop();
    chat.type('accept', '.env');
    project.write('.env', 'KEY=private-value\n');
    project.write('a.mjs', `export default 2; // ${MARKUP}\n`);
    chat.stop();
    const file = join(project.scratch, 'report.html');
    writeFileSync(file, project.cli(['report', '--html']).stdout);

    await withPage(file, async (page, requests) => {
      expect(await page.title()).toBe('page: done');
      expect(await page.locator('h1').textContent()).toBe(`fix ${MARKUP}`);
      expect(await page.locator('.timeline b').allTextContents()).toEqual(['1/2', '1/2', '2/2']);
      expect(await page.locator('.added').allTextContents()).toEqual([`+export default 2; // ${MARKUP}`]);
      expect(await page.locator('h2').allTextContents()).toEqual(
        expect.arrayContaining(['Criteria', 'Denied by the guard']),
      );
      expect([await page.locator('img, script').count(), requests]).toEqual([0, [`file://${file}`]]);
      expect(await page.content()).not.toContain('private-value');
    });
  },
);

test('the timeline has a bar for every pass, also where no check ran', () => {
  const check = (pass, command, result) => ({ purpose: 'current', pass, command, result, exitCode: 1 });
  const checks = [check(1, 'a', 'fail'), check(1, 'b', 'pass'), check(2, 'a', 'pass')];
  expect(timelineOf({ pass: 3, checks, rounds: [{ pass: 2, job: 'candidate' }] })).toMatchObject([
    { pass: 1, passed: 1, failed: 1, isCarried: false },
    { pass: 2, passed: 2, failed: 0, reader: 'reviewer' },
    { pass: 3, passed: 2, isCarried: true },
  ]);
});
