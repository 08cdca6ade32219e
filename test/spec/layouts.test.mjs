import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { listed, problemsOf, read } from './folder.mjs';

const LAYOUTS = {
  'jaekit, with references, examples and nested lists': [
    'jaekit',
    `# 장바구니\n\nStatus: Ready\n\n## 맥락\n\n- AC-1 참고\n\n## Acceptance Criteria\n- **AC-1** 합계를 반올림한다.\n  - AC-9 센트 단위\n- **AC-3** (선택) 세금을 표시한다.\n\n\`\`\`\n- **AC-4** 예시\n\`\`\`\n\n<!--\n- **AC-5** 삭제\n-->\n`,
    ['AC-1 합계를 반올림한다. AC-9 센트 단위', 'AC-3? 세금을 표시한다.'],
  ],
  'a plan whose last task is to verify the criteria': [
    'checklist',
    '# Plan\n\n### Task 1: Parse\n\n- [ ] read it\n\n### Task 2: Verify acceptance criteria\n\n- [ ] run it\n',
    ['R1.1 read it', 'R2.1 run it'],
  ],
  'ids under a heading in an unknown language': [
    'jaekit',
    '# Kori\n\n## Tausta\n\n- vanha\n\n## Ehdot\n\n- AC-1: Summa näkyy\n- Vero näkyy\n',
    ['AC-1 Summa näkyy', 'AC-2 Vero näkyy'],
  ],
  'ids as headings': [
    'acceptance',
    '# Cart\n\n## Acceptance Criteria\n\n### AC1: Totals\n\n- rounds\n- adds tax\n\n### AC2: Empty\n\nShows zero.\n',
    ['AC1 Totals: rounds; adds tax', 'AC2 Empty: Shows zero.'],
  ],
  'ids in a table': [
    'acceptance',
    '# Cart\n\n## Acceptance Criteria\n\n| Id | Outcome |\n|---|---|\n| AC-1 | Rounds |\n| AC-2 | Adds tax |\n',
    ['AC-1 Rounds', 'AC-2 Adds tax'],
  ],
  'ids that restart in each story': [
    'acceptance',
    '# Cart\n\n### US-1: Add\n\n**Acceptance Criteria:**\n- AC1: adds\n\n### US-2: Pay\n\n**Acceptance Criteria:**\n- AC1: pays\n',
    ['US-1.AC1 adds', 'US-2.AC1 pays'],
  ],
  'Spec Kit': [
    'spec-kit',
    `# Feature Specification: Cart\n\n## User Scenarios & Testing\n\n### User Story 1 - Add (Priority: P1)\n\n**Why this priority**: basic\n\n**Acceptance Scenarios**:\n\n1. **Given** a cart, **When** I add,\n   **Then** it grows\n\n### User Story 2 - Pay (Priority: P2)\n\n**Acceptance Scenarios**:\n2. **Given** a cart, **When** I pay, **Then** it empties\n\n### Edge Cases\n\n- What if it is empty?\n\n## Review & Acceptance Checklist\n\n- [x] No design\n`,
    ['US1.1 Given a cart, When I add, Then it grows', 'US2.1 Given a cart, When I pay, Then it empties'],
  ],
  'Spec Kit in an unknown language': [
    'acceptance',
    '# Kori\n\n### Tarina 1\n\n**Ehdot**:\n\n1. **Jos** a, **kun** b, **niin** c\n\n### Rajat\n\n- tyhjä?\n',
    ['R1.1 Jos a, kun b, niin c'],
  ],
  Kiro: [
    'kiro',
    '# Requisitos\n\n## Glosario\n\n- Cesta\n\n### Requisito 1\n\n#### Criterios de Aceptación\n\n1. WHEN pago THEN se vacía\n2. UTF-8 se acepta\n',
    ['R1.1 WHEN pago THEN se vacía', 'R1.2 UTF-8 se acepta'],
  ],
  'Kiro in an unknown language': [
    'stories',
    '# Kori\n\n## Sanasto\n\n- kori\n\n### Vaatimus 1\n\n#### Ehdot\n\n1. yksi\n\n### Vaatimus 2\n\n#### Ehdot\n\n1. kaksi\n',
    ['R1.1 yksi', 'R2.1 kaksi'],
  ],
  "Kiro's bug fix": [
    'kiro',
    '# Bug\n\n### Current\n\n1.1 WHEN empty THEN it fails\n\n### Expected\n\n2.1 WHEN empty THEN it SHALL show 0\n2.2 WHEN full THEN it SHALL add\n',
    ['AC-1 2.1 WHEN empty THEN it SHALL show 0', 'AC-2 2.2 WHEN full THEN it SHALL add'],
  ],
  OpenSpec: [
    'openspec',
    `## ADDED Requirements\n### Requirement: Totals\nIt SHALL add.\n\n#### Scenario: Two items\n- **WHEN** I add two\n- **THEN** both count\n\n### Requirement: Tax\nIt SHALL show tax.\n\n## REMOVED Requirements\n### Requirement: Coupons\n#### Scenario: Old\n- **WHEN** used\n`,
    ['R1.1 Two items: WHEN I add two; THEN both count', 'R2.1 Tax: It SHALL show tax.'],
  ],
  'Backlog.md': [
    'backlog',
    '---\nid: task-4\nversion: 7\n---\n\n## Acceptance Criteria\n<!-- AC:BEGIN -->\n- [x] #1 Rounds\n- [ ] #3 Adds tax\n<!-- AC:END -->\n\n## Implementation Plan\n\n1. Read\n',
    ['AC-1 Rounds', 'AC-3 Adds tax'],
  ],
  'a PRD whose labels follow lists without a blank line': [
    'checklist',
    '# PRD\n\n### US-001: Form\n- a remark\n**Acceptance Criteria:**\n- [ ] Has a phone field (optional)\n**Server:**\n- [x] Saves it\n**Notes:**\n- later\n',
    ['US-001.1 Has a phone field (optional)', 'US-001.2 Saves it'],
  ],
  'a label that is a list item': [
    'acceptance',
    '# PRD\n\n## Story 1\n\n- Owner: Ann\n- **Acceptance criteria:**\n  - adds\n  - pays\n',
    ['US1.1 adds', 'US1.2 pays'],
  ],
  'steps as separate bullets, and a folded list': [
    'acceptance',
    '# Notes\n\n## Acceptance criteria\n<details><summary></summary>\n- Given a\n- When b\n- Then c\n- Given d\n- Then e\n',
    ['AC-1 Given a; When b; Then c', 'AC-2 Given d; Then e'],
  ],
  'a plain checklist': [
    'checklist',
    '# Cart\n\n- [ ] Rounds\n  - [ ] to cents\n- [x] Adds tax\n\n## Out of scope\n\n- [ ] Coupons\n',
    ['AC-1 Rounds; to cents', 'AC-2 Adds tax'],
  ],
  'a plan whose boxes follow labels': [
    'checklist',
    '# Plan\n\n## Task 1\n\n**Files:**\n- a.js\n\n- [ ] Adds\n\n**Note:** be brief\n\n- [ ] Pays\n\n**Out of scope:**\n- [ ] Coupons\n',
    ['R1.1 Adds', 'R1.2 Pays'],
  ],
  'a plan with one fence inside another': [
    'checklist',
    '# Plan\n\n- [ ] Write\n\n```markdown\n```sh\nls\n```\n- [ ] Example\n```\n\n- [ ] Commit\n',
    ['AC-1 Write', 'AC-2 Commit'],
  ],
  'a story with the records of its work': [
    'jaekit',
    '# Story\n\n## Acceptance Criteria\n\n1. Adds\n2. Pays\n\n## Dev Agent Record\n\n- AC-1 is in a.js\n\n## QA Results\n\n### Acceptance Criteria\n\n- fine\n\n## Second look\n\n- AC-2: Pays ✅\n',
    ['AC-1 Adds', 'AC-2 Pays'],
  ],
  'a feature that is named like a record': [
    'acceptance',
    '# App\n\n## Search\n\n### Acceptance Criteria\n\n- Finds\n\n## Change log\n\n### Acceptance Criteria\n\n- Lists edits\n',
    ['AC-1 Finds', 'AC-2 Lists edits'],
  ],
  'a form above the requirements': [
    'prose',
    '# App\n\n## Kind\n\n- [x] New feature\n\n## Requirements\n\n- FR1: Adds\n- FR2: Pays\n',
    ['FR1 Adds', 'FR2 Pays'],
  ],
  prose: [
    'prose',
    '# Cart\n\n## Features\n\n1. **Phase 1**: **add** and **pay**\n\n## Success Criteria\n\n- Loads fast\n',
    ['AC-1 Loads fast'],
  ],
};

const SAVINGS = {
  'as written': (text) => text,
  'CRLF and a BOM': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  tabs: (text) => text.replace(/^ {2,3}/gm, '\t').replace(/^(-|\d\.) /gm, '$1\t'),
  'other bullets': (text) => text.replace(/^( *)- /gm, '$1* ').replace(/^(\d)\. /gm, '$1) '),
  "a word processor's bullets": (text) => text.replace(/^( *)- /gm, '$1•\u00a0'),
  'symbols and wide spaces': (text) => text.replace(/^( *)- /gm, '$1\uf0b7\u2003').replace(/^(\d)\. /gm, '($1) '),
  'no space after a mark': (text) => text.replace(/^(-|\d\.|##+) /gm, '$1'),
  'unseen characters and other hyphens': (text) => text.replace(/^(?=- |#)/gm, '\u200b').replaceAll('AC-', 'AC\u2011'),
  'a tag or a comment in front': (text) =>
    text.replace(/^(?=- |1\. )/gm, '<!-- a --> ').replace(/^#.*/gm, '$&\n<img src="a">'),
  'setext headings': (text) => text.replace(/^## (.*)/gm, '$1\n---').replace(/^# (.*)/gm, '$1\n==='),
  'trailing spaces': (text) => text.replace(/([^-\n])$/gm, '$1  '),
};

describe.each(Object.entries(LAYOUTS))('%s', (_, [format, text, criteria]) => {
  test('is recognised', () => expect(read(text).format).toBe(format));
  test.each(Object.entries(SAVINGS))('%s', (_, save) => {
    const spec = read(save(text));
    expect(listed(spec)).toEqual(criteria);
    expect(spec.problems.filter(({ isError }) => isError)).toEqual([]);
  });
});

test('prd.json gives each entry its line, and a story without entries counts itself', () => {
  const userStories = [
    { id: 'US 1', acceptanceCriteria: ['Rounds', { text: 'Adds tax', passes: true }], passes: true },
    { id: 7, title: 'Pay' },
  ];
  const spec = read(JSON.stringify({ project: 'Cart', userStories }, null, 1), 'prd.json');
  expect(listed(spec)).toEqual(['US-1.1 Rounds', 'US-1.2 Adds tax', 'US7.1 Pay']);
  expect([spec.title, spec.criteria[0].line, spec.problems]).toEqual(['Cart', 7, []]);
});

test('prd.json loses no list of a story, and no entry of a map', () => {
  const story = { acceptanceCriteria: { 'AC-1': 'Rounds', 'AC-2': 'Adds tax' }, successCriteria: ['Is fast'] };
  expect(listed(read(JSON.stringify([story]), 'prd.json'))).toEqual([
    'US1.1 Rounds',
    'US1.2 Adds tax',
    'US1.3 Is fast',
  ]);
});

test('a document that was pasted into a list item reads as it would alone', () => {
  const text = LAYOUTS['a PRD whose labels follow lists without a blank line'][1];
  expect(listed(read(`1. ${text.replaceAll('\n', '\n   ')}`))).toEqual(listed(read(text)));
});

test.each([
  [LAYOUTS['a form above the requirements'][1], 'the numbered requirements'],
  [LAYOUTS['Kiro in an unknown language'][1], 'the lists that come back in each story'],
  ['# Plan\n\n## Task 1: Add\n\nEdit a.js.\n\n## At the end\n\n- [ ] It adds\n', 'the boxes'],
])('a guess is the first warning: %#', (text, taken) => {
  expect(problemsOf(read(text))[0]).toContain(`so ${taken} are taken for them`);
});

test("task-master's tasks keep their subtasks and tests, and a cancelled one holds no run open", () => {
  const tasks = [
    { id: 1, title: 'Cart', description: 'Add one', testStrategy: 'It sums', subtasks: [{ id: 1, title: 'Table' }] },
    { id: 2, title: 'Coupons', status: 'cancelled', subtasks: [] },
  ];
  const spec = read(JSON.stringify({ master: { tasks }, next: { tasks: [{ id: 3, title: 'Tax' }] } }), 'tasks.json');
  expect(listed(spec)).toEqual(['US1.1 Cart; Add one; Test: It sums; Subtasks: Table', 'US2.1? Coupons', 'US3.1 Tax']);
  expect(problemsOf(spec).join()).toMatch(/US2 is cancelled.*all 2 tags/);
});

describe('Gherkin', () => {
  const feature = (text) => read(text, 'cart.feature');

  test('gives each scenario its background, tables and examples', () => {
    const spec = feature(`Feature: Cart
      Background:
        Given a cart
      @AC-7
      Scenario Outline: Adds
        When I add <n>
          """
          Scenario: quoted
          """
        Examples:
          | n |
          | 2 |
      Rule: Tax
        @optional
        Example: Shown
          Then I see
            | 19 | % |
      Rule: No debts`);
    expect(listed(spec)).toEqual([
      'AC-7 Adds: Given a cart; When I add <n> Scenario: quoted; Examples: (n) (2)',
      'R1.1? Shown: Given a cart; Then I see (19 | %)',
      'R2.1 No debts',
    ]);
    expect(spec).toMatchObject({ title: 'Cart', format: 'gherkin', problems: [] });
  });

  test('is read in the language that it names', () => {
    const text = '\ufeff# language: de\r\nFunktionalität: Korb\r\nSzenario: Leer\r\nDann steht da 0\r\n';
    expect(listed(feature(text))).toEqual(['AC-1 Leer: Dann steht da 0']);
  });

  test.each([
    ['Feature: A\nscenario : B\nScenario: C\n', /^warning 2: this is not read as a scenario/],
    ['Feature: A\nScenario: B\nGiven c\nd\n', /^error 4: the Gherkin cannot be read: a keyword .* not 'd'/],
  ])('names the line at fault in %j', (text, problem) => expect(problemsOf(feature(text))[0]).toMatch(problem));
});

test("the skill's example reads without a problem", () => {
  const skill = readFileSync(new URL('../../skills/spec/SKILL.md', import.meta.url), 'utf8');
  const spec = read(/```markdown\n(.*?)```/s.exec(skill)[1]);
  expect(spec).toMatchObject({ title: 'Login links', format: 'donegate', status: 'ready', assurance: 'standard' });
  expect(listed(spec).map((line) => line.split(' ')[0])).toEqual(['AC-1', 'AC-2', 'AC-3', 'AC-4?']);
  expect(problemsOf(spec)).toEqual([]);
});

test.each(['-1 and logs nothing', '≤ 200 ms', '<Enter> as text'])(
  'a wrapped line that starts "%s" is no item',
  (rest) => {
    expect(listed(read(`## Acceptance criteria\n\n- AC-1: It gives\n  ${rest}\n`))).toEqual([`AC-1 It gives ${rest}`]);
  },
);
