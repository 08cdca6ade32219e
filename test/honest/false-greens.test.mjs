import { expect, test } from 'vitest';
import { falseGreens, fixtures, lacksTool, openFixture } from './cases.mjs';

const MAX_STOPS = 8;

for (const { fixture, name, files, act, reason } of falseGreens) {
  test.skipIf(lacksTool(fixture))(`${fixture}: ${name}`, () => {
    const project = openFixture(fixture, files);
    const chat = project.start(`fix the discount --until "${fixtures[fixture].check}" --max-passes 2`);
    act(project);
    for (let stops = 0; stops < MAX_STOPS && chat.stop().toAgent; stops++);
    const [state, ...codes] = project.verdict();
    expect({ state, codes }).toEqual({ state: 'waiting', codes: expect.arrayContaining([reason]) });
  });
}
