import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProject, PLUGIN } from '../support/project.mjs';
import { lacks } from '../support/tools.mjs';

const read = (path) => readFileSync(join(PLUGIN, path), 'utf8');
test.skipIf(lacks('actionlint'))("actionlint finds no fault in the workflows or in the docs' examples", () => {
  const own = readdirSync(join(PLUGIN, '.github/workflows')).map((name) => read(`.github/workflows/${name}`));
  // As a local action, its metadata and the inputs and outputs that the examples use are checked too.
  const examples = [...(read('docs/ci.md') + read('docs/lists.md')).matchAll(/^```yaml\n(.*?)^```/gms)].map(
    ([, text]) => text.replaceAll('OWNER/donegate@main', './'),
  );
  expect(examples).toHaveLength(3);
  const { dir } = makeProject({
    'action.yml': read('action.yml'),
    ...Object.fromEntries([...own, ...examples].map((text, at) => [`.github/workflows/${at}.yml`, text])),
  });
  const { status, stdout, stderr } = spawnSync('actionlint', [], { cwd: dir, encoding: 'utf8' });
  expect({ status, output: stdout + stderr }).toEqual({ status: 0, output: '' });
});
