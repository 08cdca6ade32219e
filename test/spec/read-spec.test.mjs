import { basename, join, relative } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSpec } from '../../src/features/spec/read-spec.ts';
import { InputError } from '../../src/system/errors.ts';
import { listed, makeFolder, problemsOf, read, writeFiles } from './folder.mjs';

const ONE = '## Acceptance Criteria\n- **AC-1** Rounds.\n';
const OUR_PLAN = '---\ndonegate: 1\nscope: [broken\n---\n';

test.each([
  ['# Cart\n\nSome day.\n', 'error 1: no criteria'],
  [`---\na: b\n---\n${ONE}- **AC-1** Again.\n`, 'error 6: the id AC-1 is already used on line 5'],
  [`---\na: b\nc: d: e\n---\n${ONE}`, 'error 3: the front matter is not valid YAML'],
  [`---\nassurance: strict\nAssurance: light\n---\n${ONE}`, 'error 3: the front matter gives "assurance" twice'],
  [`---\nassurance: [strict]\n---\n${ONE}`, 'error 2: assurance is one word'],
  [`---js\n{ a: process.exit(3) }\n---\n${ONE}`, 'error 1: front matter must be YAML'],
  [`---\nversion: 2\nassurance: light\n---\n${ONE}`, 'error 2: this spec has version 2'],
  [`# Cart\n\n**Status**: Draft\n\n${ONE}`, 'warning 3: the spec is still a draft'],
  [`${ONE}- **AC-2** TBD\n`, 'warning 3: AC-2 is empty or a placeholder'],
  [`${ONE}- [ ]\n`, 'warning 3: AC-2 is empty or a placeholder'],
  [`${ONE}- **AC-2** Adds tax (optional)\n`, 'warning 3: AC-2 ends with a mark'],
  [`${ONE}  to [NEEDS CLARIFICATION: cents?]\n`, 'warning 3: a [NEEDS CLARIFICATION] mark'],
  [`See [this](gone.md).\n${ONE}`, 'warning 1: the link to gone.md leads nowhere'],
  [`${ONE}\n\`\`\`\n- **AC-2** Hidden.\n`, 'warning 4: this code fence is never closed'],
  [`${ONE}\n<!--\n- **AC-2** Hidden.\n`, 'warning 4: this comment is never closed'],
  [`${ONE}## Later\n- [ ] Adds tax\n`, 'warning 4: the list under "Later" is not counted'],
  [`${ONE}### Notes\n- can be saved\n`, 'warning 4: the list under "Notes" is not counted'],
  [`${ONE}## User Story 2\nPaying.\n`, 'warning 3: no criterion was read under "User Story 2"'],
  [`${ONE}\nAdds tax.\n`, 'warning 4: this stands among the criteria, and is not counted'],
  ['# Cart\n\n- [ ] Rounds\n- Adds tax\n', 'warning 4: this stands among the criteria, and is not counted'],
  ['## Acceptance Criteria\nRounds\nAdds tax\n', 'warning 2: these lines are read as one criterion'],
  ['# Cart\n\n- Rounds\n', 'warning 3: no heading names the acceptance criteria'],
])('%j has the one problem %j', (text, problem) => {
  expect(problemsOf(read(text))).toEqual([expect.stringContaining(problem)]);
});

test('broken or bottomless JSON is an error with its line', () => {
  expect(problemsOf(read('{\n"a": 1\n"b": 2}', 'prd.json'))).toEqual([
    'error 3: the JSON cannot be read: comma expected at "b": 2}',
  ]);
  expect(problemsOf(read('['.repeat(50_000), 'prd.json'))[0]).toContain('nested more than 100 deep');
});

test("header lines give status and assurance, and someone else's version is no error", () => {
  const spec = read(`---\nversion: 3\n---\n# Cart\n\nStatus: Ready\nAssurance: Strict\n\n${ONE}`);
  expect(spec).toMatchObject({ status: 'ready', assurance: 'strict', problems: [] });
});

test.each([
  [{}, 'gone', /no spec at/],
  [{ 'README.md': ONE }, '.', /holds no spec/],
  [{ 'prd-a.md': ONE, 'prd-b.md': ONE }, '.', /several specs: prd-a\.md, prd-b\.md/],
  [{ 'SPEC.md': 'x'.repeat(2 ** 22 + 1) }, '.', /Split it/],
  [{ 'SPEC.md': '- a\n'.repeat(50_000) }, '.', /over 50,000 lines/],
  [{ 'SPEC.md': Buffer.from(ONE, 'utf16le') }, '.', /Save it as UTF-8/],
  [{ 'SPEC.md': Buffer.from(`${ONE}\x95 Adds tax`, 'latin1') }, '.', /SPEC\.md:3: this is not UTF-8/],
  [{ 'SPEC.md': `${ONE}\n${'- '.repeat(60)}deep\n` }, '.', /nested/],
])('refusal %#', (files, path, message) => {
  const attempt = () => readSpec(join(makeFolder(files), path));
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(message);
});

test('the digest follows links inside the folder, and only their text', () => {
  const files = {
    'goal/SPEC.md': `${ONE}## Links\n[a](my%20notes/a.md#top) [plan](PLAN.md) [out](../out.md) \`[code](c.md)\`\n`,
    'goal/my notes/a.md': '[b](../b.md)\n',
    'goal/b.md': '[back](SPEC.md)\n',
    'goal/c.md': 'c',
    'out.md': 'out',
  };
  const folder = join(makeFolder(files), 'goal');
  const { digest, documents, problems } = readSpec(folder);
  expect(documents.map((file) => relative(folder, file))).toEqual(['SPEC.md', 'my notes/a.md', 'b.md']);
  expect(problems).toEqual([]);
  const digestWith = (changes) => readSpec(join(makeFolder({ ...files, ...changes }), 'goal')).digest;
  const harmless = {
    'goal/b.md': '\ufeff[back](SPEC.md)\r\n',
    'goal/PLAN.md': OUR_PLAN,
    'goal/c.md': '',
    'out.md': '',
  };
  expect(digestWith(harmless)).toBe(digest);
  expect(digestWith({ 'goal/b.md': 'changed' })).not.toBe(digest);
});

test.each([
  ['SPEC.md', {}, 'PLAN.md'],
  ['requirements.md', { 'design.md': '' }, 'PLAN.md'],
  ['spec.md', { 'plan.md': '# Their plan' }, 'spec.PLAN.md'],
  ['SPEC.md', { 'PLAN.md': '# Their plan\ndonegate: 1' }, 'SPEC.PLAN.md'],
  ['SPEC.md', { '.git/HEAD': '' }, 'SPEC.PLAN.md'],
  ['requirements.md', { 'spec.md': ONE }, 'requirements.PLAN.md'],
  ['prd-cart.md', {}, 'prd-cart.PLAN.md'],
])('the plan of %s beside %j is %s, before and after it is written', (name, others, plan) => {
  const folder = makeFolder({ [name]: ONE, ...others });
  expect(basename(readSpec(join(folder, name)).planFile)).toBe(plan);
  writeFiles(folder, { [plan]: OUR_PLAN });
  expect(basename(readSpec(join(folder, name)).planFile)).toBe(plan);
});

test('an OpenSpec change is read from its deltas', () => {
  const delta = (verb) => `## ${verb} Requirements\n### Requirement: A\n#### Scenario: B\n- **WHEN** c\n`;
  const folder = makeFolder({
    'proposal.md': '# Cart\n\n## What Changes\n- much\n',
    'tasks.md': '- [ ] work\n',
    'specs/cart/spec.md': delta('ADDED'),
    'specs/coupon/spec.md': delta('REMOVED'),
    'specs/pay/spec.md': delta('MODIFIED'),
  });
  const spec = readSpec(folder);
  expect(listed(spec)).toEqual(['cart.R1.1 B: WHEN c', 'pay.R1.1 B: WHEN c']);
  expect(spec.criteria[1]).toMatchObject({ file: join(folder, 'specs/pay/spec.md'), line: 3 });
  expect([spec.format, spec.documents.length, spec.problems]).toEqual(['openspec', 4, []]);
});

test('any mix of lines gives ids that can be typed and are unique, or an error', () => {
  const lines = fc.constantFrom(
    ...['', '## Acceptance Criteria', '**Acceptance Criteria:**', '### US-1: a', '### Story 2', '#### Scenario: b'],
    ...['### Requirement: c', '- AC-1 d', '- AC 2: e', '- [ ] #1 f', '- g', '  - h', '1. WHEN i THEN j', '```', 'k'],
  );
  const folder = makeFolder();
  const holds = (picked) => {
    const { criteria, problems } = readSpec(writeFiles(folder, { 'SPEC.md': picked.join('\n') }));
    const ids = criteria.map(({ id }) => id);
    for (const { id, line } of criteria)
      expect([id, picked[line - 1]]).toEqual([id.replace(/\s/, ''), expect.stringMatching(/\S/)]);
    expect(problems.some(({ isError }) => isError)).toBe(ids.length === 0 || new Set(ids).size < ids.length);
  };
  fc.assert(fc.property(fc.array(lines, { maxLength: 25, size: 'max' }), holds), { seed: 5, numRuns: 500 });
});
