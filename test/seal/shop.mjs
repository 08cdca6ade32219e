// A spec of five criteria over a small project, with the plan and the work that meet it.
import { makeProject } from '../support/project.mjs';

export const SPEC = 'docs/specs/prices/SPEC.md';
export const PLAN = 'docs/specs/prices/PLAN.md';

const nodeTest = (name, body) =>
  `import assert from 'node:assert';\nimport test from 'node:test';\nimport * as price from '../src/price.js';\n\ntest('${name}', () => {\n  ${body};\n});\n`;

export const FILES = {
  'package.json':
    '{ "name": "shop", "type": "module", "scripts": { "test": "node --test", "lint": "node --check src/price.js" } }\n',
  'src/price.js': 'export const total = (cents, percentOff = 0) => cents - percentOff;\n',
  'test/total.test.js': nodeTest('keeps the full price', 'assert.equal(price.total(2000), 2000)'),
  [SPEC]: `---
status: ready
assurance: light
---

# Prices

See [the notes](notes.md).

## Acceptance Criteria

- AC-1: A percentage discount is not taken off as cents.
- AC-2: A price can be shown in dollars.
- AC-3: A free item is shown as "free".
- AC-4: Full prices stay as they are.
- AC-5: The wording suits the shop.
- AC-6 (optional): A price can be shown in euros.
`,
  'docs/specs/prices/notes.md': 'Prices are in cents.\n',
};

export const PLAN_TEXT = `---
donegate: 1
scope: [src]
tools: ["node --version"]
criteria:
  AC-1:
    kind: change
    command: node --test test/discount.test.js
    files: [test/discount.test.js]
    tests: [takes the discount off]
    baseline: true
  AC-2:
    kind: change
    command: node --test test/dollars.test.js test/free.test.js
    files: [test/dollars.test.js]
  AC-3:
    kind: change
    command: node --test test/dollars.test.js test/free.test.js
    files: [test/free.test.js]
  AC-4:
    kind: maintain
    command: node --test test/total.test.js
  AC-5:
    kind: manual
assumptions: [Cents are whole numbers.]
---
`;

export const discountTest = (body) => nodeTest('takes the discount off', body);

export const WORK = {
  [PLAN]: PLAN_TEXT,
  'src/price.js': `export const total = (cents, percentOff = 0) => (cents * (100 - percentOff)) / 100;
export const show = (cents) => (cents === 0 ? 'free' : \`$\${(cents / 100).toFixed(2)}\`);
`,
  'test/discount.test.js': discountTest('assert.equal(price.total(2000, 10), 1800)'),
  'test/dollars.test.js': nodeTest('shows dollars', "assert.equal(price.show(1050), '$10.50')"),
  'test/free.test.js': nodeTest('shows free', "assert.equal(price.show(0), 'free')"),
};

/** A sealed run whose agent has written these files. */
export function seal(work = WORK, { flags = '', files = FILES } = {}) {
  const project = makeProject(files);
  const chat = project.converse();
  const started = chat.type('seal', `docs/specs/prices ${flags}`);
  for (const [path, content] of Object.entries(work)) project.write(path, content);
  const standings = () => Object.fromEntries(project.status().criteria.map(({ id, standing }) => [id, standing]));
  return { project, chat, started, standings };
}
