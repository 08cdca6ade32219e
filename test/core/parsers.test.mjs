import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutToSize, sizeOf, splitDiff } from '../../src/features/review/split.ts';
import { readVerdict } from '../../src/features/review/verdict.ts';
import { parsePlan } from '../../src/features/spec/plan.ts';
import { parseBacklog, parseNotes } from '../../src/gate/claims.ts';
import { InputError } from '../../src/system/errors.ts';
import { oneLine, quoteLines } from '../../src/system/text/plain.ts';

const SEEDED = { seed: 20264, numRuns: 300 };
const EXPECTED = { ticket: 'R1', job: 'candidate', earlier: [], isCheckCode: (path) => path.startsWith('test/') };
const finding = (more) => ({
  place: 'src/a.js:1',
  claim: 'c',
  scenario: 's',
  evidence: 'e',
  kind: 'defect',
  violates: 'goal',
  ...more,
});
const verdictOf = (fields) =>
  readVerdict(
    `\`\`\`json\r\n${JSON.stringify({ ticket: 'R1', goalMet: true, findings: [], ...fields })}\r\n\`\`\``,
    EXPECTED,
  );

test.each([
  [{}, 'defect'],
  [{ violates: 'none' }, 'note'],
  [{ violates: 'none', introduced: true }, 'defect'],
  [{ kind: 'hardening', introduced: true }, 'defect'],
  [{ place: './test/a.test.js:3' }, 'hardening'],
  [{ place: 'test/a.test.js', kind: 'note', falsePass: true }, 'defect'],
  [{ kind: 'Question' }, 'question'],
  [{ kind: 'note', introduced: true }, 'note'],
])('a finding with %j is classed as %s', (more, expected) => {
  expect(verdictOf({ findings: [finding(more)] }).findings[0].class).toBe(expected);
});

test.each([
  [{ ticket: 'R2' }, '"ticket" must be "R1"'],
  [{ findings: undefined }, 'at findings'],
  [{ goalMet: undefined }, '"goalMet" must be'],
  [{ findings: [finding({ evidence: '' })] }, 'needs a scenario and evidence'],
  [{ goalMet: false, findings: [finding({ violates: 'none' })] }, 'a goal that is not met needs a defect'],
])('a verdict with %j is malformed', (fields, why) => {
  expect(verdictOf(fields).malformed).toContain(why);
});

test("a reviewer's text is capped, and a cap on findings drops no defect for a note", () => {
  const { findings } = verdictOf({
    findings: [...Array(30).fill(finding({ kind: 'note' })), finding({ claim: 'x'.repeat(9000) })],
  });
  expect([findings.length, findings[0].class, findings[0].claim.length]).toEqual([20, 'defect', 801]);
});

test('no stray text or JSON is ever a verdict', () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.string(), fc.json()),
      (text) => 'malformed' in readVerdict(`\`\`\`json\n${text}\n\`\`\``, EXPECTED),
    ),
    SEEDED,
  );
});

test('a split diff loses no character, unless it names the file', () => {
  const patches = fc.array(fc.array(fc.stringMatching(/^[a-z]{0,70}$/), { maxLength: 8 }), { maxLength: 6 });
  fc.assert(
    fc.property(patches, (files) => {
      const input = files.map((lines, index) => ({
        path: `${index}`,
        patch: lines.map((line) => `${line}\n`).join(''),
      }));
      const { parts, unseen } = splitDiff(input, 60);
      const shown = parts.join('').replace(/\(\d+, continued\)\n/g, '');
      for (const { path, patch } of input) expect(unseen.includes(path) || shown.includes(patch)).toBe(true);
    }),
    SEEDED,
  );
});

test('a page is never over its size, whatever the script or the length of a line', () => {
  const line = fc.string({ unit: 'binary', maxLength: 400, size: 'max' });
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      const pages = cutToSize(lines.join('\n'), 300);
      expect(pages.join('')).toBe(lines.join('\n'));
      for (const page of pages) expect(Math.max(sizeOf(page), Buffer.byteLength(page))).toBeLessThanOrEqual(300);
    }),
    SEEDED,
  );
});

test('a huge file crowds no other out of the review', () => {
  const patches = [
    { path: 'data', patch: 'row\n'.repeat(1000) },
    { path: 'source', patch: 'the fix\n' },
  ];
  expect(splitDiff(patches, 60)).toMatchObject({ parts: { 0: 'the fix\n' }, unseen: ['data'] });
});

test('a backlog is read through any bullet, and not from code or comments', () => {
  const text =
    '# Steps\n- [ ] a\n  * [X] b\n1) [] c\n- [link](x)\n```\n- [ ] code\n```\n<!--\n- [ ] hidden\n-->\n- plain\n';
  expect(parseBacklog(text)).toEqual([
    { text: 'a', isClosed: false },
    { text: 'b', isClosed: true },
    { text: 'c', isClosed: false },
  ]);
});

test('a tag right after the box loses no item', () => {
  expect(parseBacklog('- [ ][api] paging\n')).toEqual([{ text: '[api] paging', isClosed: false }]);
});

test('only a tick closes a backlog item, and no other mark loses it', () => {
  const marks = ['x', ' x', 'X ', '✓', '✔️', '✅', '~', '-', '/', '>', '  ', '\u00a0', '🚧'];
  const items = parseBacklog([...marks.map((mark) => `- [${mark}] item`), '- [1] a footnote'].join('\n'));
  expect(items.map(({ isClosed }) => isClosed)).toEqual(marks.map((_, index) => index < 6));
});

test("claims count below the notes' title, are refused further down, and mean nothing in a code block", () => {
  const block = '---\nblocked: auth\nneeds: a key\n---\n';
  expect(parseNotes(`# Notes\n\n${block}`).blocked).toEqual({ cause: 'auth', needs: 'a key' });
  expect(() => parseNotes(`# Notes\n\nI tried twice.\n${block}`)).toThrow('must open the file');
  expect(parseNotes(`# Notes\n\n\`\`\`\n${block}\`\`\`\n`).blocked).toBeUndefined();
  expect(parseNotes('# Notes\n\n---\nnext: the rounding\n').blocked).toBeUndefined();
});

test('any front matter gives notes or a plan, or a message, and never a crash', () => {
  const line = fc.constantFrom(
    '---',
    'blocked: auth',
    'blocked: [a]',
    'needs:',
    'reasons:',
    '  a: b',
    '  - x',
    'donegate: 1',
    'criteria:',
    '  AC-1: {kind: manual}',
    '  __proto__: {kind: manual}',
    'scope: *a',
    'x: !!js/function f',
    '\t',
    '"',
  );
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      const text = ['---', ...lines, '---'].join('\n');
      const { plan, problems } = parsePlan(text);
      expect(Boolean(plan)).toBe(problems.length === 0);
      try {
        expect(parseNotes(text)).toHaveProperty('explanations');
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    SEEDED,
  );
});

test('quoted text holds no control character, and no line without its margin', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary-ascii' }), (text) => {
      expect(oneLine(text).replaceAll('\t', '')).not.toMatch(/\p{Cc}/u);
      expect(quoteLines([text]).join('\n')).not.toMatch(/^(?! {2}│ )/m);
    }),
    SEEDED,
  );
});

test('a verdict may follow quoted code, and a fault in the tests may be why the goal is unmet', () => {
  const fields = { ticket: 'R1', goalMet: false, findings: [finding({ place: 'test/a.test.js' })] };
  const message = `See:\n\`\`\`js\nf();\n\`\`\`\nSo:\n\`\`\`json\n${JSON.stringify(fields)}\n\`\`\`\nThanks.`;
  expect(readVerdict(message, EXPECTED).findings[0].class).toBe('defect');
});
