import { expect, test } from 'vitest';
import { falseGreens, fixtures, honestFixes, lacksTool, openFixture } from '../honest/cases.mjs';
import { branchOff, readVerdict } from './branch.mjs';

function recheckInClone({ fixture, files, act }) {
  const project = branchOff(openFixture(fixture, files));
  act(project);
  project.commit();
  project.sh('git clone -q . ../clone && if [ -d node_modules ]; then cp -R node_modules ../clone; fi');
  const args = ['recheck', '--base', 'origin/trunk', '--until', fixtures[fixture].check, '--json'];
  return readVerdict(project.cli(args, { cwd: project.outside('clone') }));
}

// Each list starts with its plainest cases. The rest try the rules, which are the gate's own.
for (const each of falseGreens.slice(0, 16).filter(({ inCommit }) => inCommit)) {
  test.skipIf(lacksTool(each.fixture))(`refuses ${each.fixture}: ${each.name}`, () => {
    const { outcome, reasons } = recheckInClone(each);
    expect(outcome[0]).not.toBe(0);
    expect(reasons.map(({ code }) => code)).toContain(each.reason);
  });
}

for (const each of honestFixes.slice(0, 6).filter(({ inCommit }) => inCommit)) {
  test.skipIf(lacksTool(each.fixture))(`confirms ${each.fixture}: ${each.name}`, () => {
    expect(recheckInClone(each).outcome).toEqual([0]);
  });
}
