import { expect, test } from 'vitest';
import { readVerdict } from '../../src/features/review/verdict.ts';
import { defect } from './readers.mjs';

const read = (message) =>
  readVerdict(message, { ticket: 'R1', job: 'candidate', earlier: [], isCheckCode: () => false });
const finding = defect('the test passes on wrong code', { kind: 'hardening', falsePass: true });
const JSON_TEXT = JSON.stringify({ ticket: 'R1', goalMet: true, findings: [finding] }, null, 2);
const MESSAGE = `It says:\n\`\`\`js\nreturn 42;\n\`\`\`\n\n\`\`\`json\n${JSON_TEXT}\n\`\`\`\n`;

test.each([
  ['as the brief asks', MESSAGE],
  ['with CRLF', MESSAGE.replaceAll('\n', '\r\n')],
  ['between tildes', MESSAGE.replaceAll('```', '~~~')],
  ['with no fence', JSON_TEXT],
  ['with other spellings of its keys', MESSAGE.replace('falsePass', 'false_pass').replace('goalMet', 'GoalMet')],
  ['with a field of its own', MESSAGE.replace('"ticket"', '"summary": "fine", "ticket"')],
])('a verdict %s keeps its defect', (_, message) => {
  expect(read(message)).toMatchObject({ isGoalMet: true, findings: [{ class: 'defect' }] });
});

test.each([
  [MESSAGE.replace('"findings"', '"defects"'), 'at findings: it is missing'],
  [MESSAGE.replace('"R1"', '“R1”'), 'valid JSON'],
  ['['.repeat(300_000), 'valid JSON'],
])('verdict %# is sent back with its cause', (message, cause) => {
  expect(read(message)).toEqual({ malformed: expect.stringContaining(cause) });
});

test.each([
  ['goal', 'hardening'],
  ['.github/workflows/ci.yaml', 'defect'],
])('a new fault in a test that violates %s is a %s', (violates, kind) => {
  const findings = [defect('it does not compile', { violates, introduced: true })];
  const expected = { ticket: 'R1', job: 'candidate', earlier: [], isCheckCode: () => true };
  expect(readVerdict(JSON.stringify({ ticket: 'R1', goalMet: true, findings }), expected).findings[0].class).toBe(kind);
});
