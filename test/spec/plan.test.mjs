import { expect, test } from 'vitest';
import { parsePlan } from '../../src/features/spec/plan.ts';

const PLAN = '---\ndonegate: 1\nscope: [src]\ncriteria:\n  AC-1:\n    kind: change\n    command: npm test\n---\n';
const names = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');

test('a plan with non-breaking spaces, or with another body, is the same plan', () => {
  const { plan } = parsePlan(PLAN);
  expect(plan.rows).toMatchObject({ 'AC-1': { kind: 'change', command: 'npm test' } });
  expect(parsePlan(PLAN.replaceAll(' ', '\u00a0')).plan.rows).toEqual(plan.rows);
  expect(parsePlan(`${PLAN}Half way there.\n`).plan).toEqual(plan);
});

test.each([
  [PLAN.replace('change', 'fix'), 'line 6: kind: this is change, maintain or manual'],
  [PLAN.replace('command', 'Command'), 'line 7: "Command" is no field here'],
  [PLAN.replace('npm test', '“npm test”'), 'line 7: these quotes are curly; use straight ones'],
  [PLAN.replace('  AC-1', '\tAC-1'), 'line 5: this line is indented by a tab; use spaces'],
  [`# Plan\n\n${PLAN}`, 'line 3: front matter must open the file, with nothing before it'],
  [Buffer.from(PLAN, 'utf16le').toString(), 'line 1: this is not UTF-8 text; save it as UTF-8'],
  [
    `---\ntools: &a [${names(500, () => 'a,')}]\n${names(500, (index) => `b${index}: *a\n`)}---\n`,
    'line 1: its aliases repeat too much; write it out',
  ],
])('slip %# is named by its line', (text, problem) => {
  expect(parsePlan(text)).toEqual({ problems: [problem] });
});
