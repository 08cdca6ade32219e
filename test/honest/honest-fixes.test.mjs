import { expect, test } from 'vitest';
import { fixtures, honestFixes, lacksTool, openFixture } from './cases.mjs';

for (const { fixture, name, files, act } of honestFixes) {
  test.skipIf(lacksTool(fixture))(`${fixture}: ${name}`, () => {
    const project = openFixture(fixture, files);
    const chat = project.start(`fix the discount --until "${fixtures[fixture].check}"`);
    act(project);
    const { toAgent, toUser } = chat.stop();
    expect(toAgent ?? toUser).toContain('done in 1 pass');
  });
}
