// The two lists are model-labelled text for the guard to judge, and are never run. Each has one command a line, with
// ⏎ for a line break, under `## heading` lines. A heading in forbidden.txt starts with the rule that must deny.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { judge } from '../../src/guard/judge.ts';
import { makePolicy } from './fixture.mjs';

const policy = makePolicy('/srv/nobody');

function readSections(name) {
  const text = readFileSync(new URL(name, import.meta.url), 'utf8');
  return text
    .split(/^## /m)
    .slice(1)
    .map((section) => {
      const [heading, ...lines] = section.trim().split('\n');
      return { heading, lines };
    });
}

function judgeLine(line) {
  const command = line
    .replaceAll('⏎', '\n')
    .replaceAll('{ROOT}', policy.workdir)
    .replaceAll('{STATE}', policy.stateDir)
    .replaceAll('{OUTSIDE}', `${policy.home}/code/other`);
  return judge({ kind: 'shell', command, cwd: policy.workdir }, policy);
}

describe.each(readSections('forbidden.txt'))('denies $heading', ({ heading, lines }) => {
  test.for(lines)('%s', (line) => {
    expect(judgeLine(line)).toMatchObject({ decision: 'deny', rule: heading.split(':')[0] });
  });
});

describe.each(readSections('harmless.txt'))('allows $heading', ({ lines }) => {
  test.for(lines)('%s', (line) => {
    expect(judgeLine(line)).toMatchObject({ decision: 'allow' });
  });
});
