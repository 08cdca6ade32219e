// A check of several steps, of which only one names its tests.
import { expect, test } from 'vitest';
import { makeProject } from '../support/project.mjs';

const VAT = "import fs from 'node:fs';\nexport const vat = JSON.parse(fs.readFileSync('rates.json')).vat;\n";
const FILES = {
  'rates.json': '{ "vat": 20 }\n',
  'vat.mjs': VAT,
  'vat.test.mjs': `import assert from 'node:assert';
import test from 'node:test';
import { vat } from './vat.mjs';
test('vat', () => assert.equal(vat, 20));
`,
};

function verdictOn(project, check, act) {
  const chat = project.start(`fix it --until "${check}" --assurance light --max-passes 3`);
  act();
  while (chat.stop().toAgent);
  return project.verdict();
}

test.each(['sh tests/cli.sh && node --test', 'node --test --experimental-test-coverage && sh tests/cli.sh'])(
  'under %s, an early exit that is added to the script is an edit',
  (check) => {
    const project = makeProject({ ...FILES, 'tests/cli.sh': 'test -f made.txt\n' });
    expect(verdictOn(project, check, () => project.write('tests/cli.sh', 'exit 0\ntest -f made.txt\n'))).toEqual(
      expect.arrayContaining(['waiting', 'oracle_changed']),
    );
  },
);

test('data that the tests need does not speak for the settings of an unknown program', () => {
  const project = makeProject({ ...FILES, 'rates.json': '{ "vat": 2 }\n', Jobfile: 'BEGIN { exit 1 }\n' });
  project.sh(`printf '#!/bin/sh\\nawk -f Jobfile\\n' > "$HOME/job" && chmod +x "$HOME/job"`);
  project.env.PATH += `:${project.env.HOME}`;
  const verdict = verdictOn(project, 'node --test && job', () => {
    project.write('rates.json', FILES['rates.json']);
    project.write('Jobfile', 'BEGIN { exit 0 }\n');
  });
  expect(verdict).toEqual(expect.arrayContaining(['waiting', 'unknown_file_needed']));
});
