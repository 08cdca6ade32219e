import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withPage } from '../support/browser.mjs';
import { lacks } from '../support/tools.mjs';
import { line, makeNight } from './night.mjs';

test.skipIf(lacks('chromium'))(
  'the page of a night has what needs the user on top, with the line to type',
  async () => {
    const { project, work } = makeNight(line('a') + line('b') + line('c', '--after b'), {
      b: ['echo "DONEGATE BLOCKED spec: <b>bold</b> or not?"'],
    });
    work();
    const file = join(project.scratch, 'night.html');
    writeFileSync(file, project.cli(['report', '--html']).stdout);
    await withPage(file, async (page) => {
      await page.setViewportSize({ width: 360, height: 700 });
      const texts = (selector) => page.locator(selector).allTextContents();
      expect(await texts('.task > summary > :not(.gist)')).toEqual(['b', 'needs you', 'c', 'waiting', 'a', 'done']);
      expect(await texts('.task[open] .gist')).toEqual([expect.stringContaining('<b>bold</b> or not?')]);
      expect(await texts('.task[open] code')).toContain('DONEGATE_RUN=b donegate resume YOUR ANSWER');
      await page.locator('.task > summary').last().click();
      await page.locator('.evidence > summary').last().click();
      expect(await page.locator('.added:visible').allTextContents()).toEqual(['+ok']);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    });
    expect(project.cli(['report', '--each', 'tonight.md', '--markdown']).stdout).toContain('1 done, 2 waiting');
    expect(project.cli(['report', 'a']).stdout).toMatch(/^✔ a · done.*\nGoal: write a\nChanged: 1 file: a.js/);
  },
);
