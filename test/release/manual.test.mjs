// The docs, the skills and the layers say only what the code does.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { flagsOf } from '../../src/cli/command.ts';
import { loadCommand, NAMES } from '../../src/cli/commands.ts';
import { REASONS } from '../../src/core/reasons.ts';
import { parsePlan } from '../../src/features/spec/plan.ts';
import { CONTROLS } from '../../src/gate/control.ts';
import { PLUGIN } from '../support/project.mjs';

const read = (path) => readFileSync(join(PLUGIN, path), 'utf8');
const filesIn = (folder, ending) =>
  readdirSync(join(PLUGIN, folder), { recursive: true })
    .filter((path) => path.endsWith(ending))
    .map((path) => join(folder, path));
const PAGES = ['README.md', ...['docs', 'skills', 'agents'].flatMap((folder) => filesIn(folder, '.md'))];
const FLAGS_OF = new Map();
for (const name of NAMES)
  FLAGS_OF.set(
    name,
    Object.keys(flagsOf(await loadCommand(name))).map((flag) => `--${flag}`),
  );
const SKILLS = readdirSync(join(PLUGIN, 'skills'));
const firstColumn = (path) => [...read(path).matchAll(/^\| `([\w-]+)[` ]/gm)].map(([, name]) => name);

test('the listed reasons are the reasons of the code', () => {
  expect(firstColumn('docs/reasons.md').sort()).toEqual(Object.keys(REASONS).sort());
  const readers = {
    agent: 'agent',
    'agent-first': 'agent, then you',
    user: 'you, at the end',
    'user-now': 'you, at once',
  };
  for (const [code, { audience }] of Object.entries(REASONS)) {
    expect(read('docs/reasons.md')).toContain(`| \`${code}\` | ${readers[audience]} |`);
  }
});

test.each(NAMES)('the usage and examples of %s name only flags that it declares', async (name) => {
  const { usage, examples } = await loadCommand(name);
  const named = [...usage, ...examples].flatMap((line) => line.split(' -- ')[0].match(/--[a-z-]+/g) ?? []);
  expect(named.filter((flag) => !FLAGS_OF.get(name).includes(flag))).toEqual([]);
});

test.each(PAGES)('%s names only commands, flags, skills and files that exist', (page) => {
  const text = read(page);
  const code = [...text.matchAll(/```[\s\S]*?```|`[^`\n]+`/g)].flatMap(([span]) =>
    span.replaceAll('`', '').split('\n'),
  );
  const unknown = code.flatMap((line) => {
    const [, how, name, rest] =
      /(?:^|\$ |bin\/|[/$](?=donegate:))donegate([ :])([a-z][\w-]*)(.*)/.exec(line.trim()) ?? [];
    if (!name || /^(denied|ticket|reviewer|hunter|challenger)$/.test(name)) return [];
    const known = FLAGS_OF.get(name);
    if (how === ':' ? !SKILLS.includes(name) : !known) return [name];
    const flags = rest.replace(/"[^"]*"|'[^']*'| -- .*| [|#].*/g, '').match(/--[a-z][\w-]*/g) ?? [];
    return flags.filter((flag) => flag !== '--help' && !known?.includes(flag)).map((flag) => `${name} ${flag}`);
  });
  const links = [...text.replace(/```[\s\S]*?```|`[^`\n]+`/g, '').matchAll(/\]\((?!\w+:|#)([^)#]+)/g)].map(
    ([, target]) => target,
  );
  expect([...unknown, ...links.filter((target) => !existsSync(join(PLUGIN, dirname(page), target)))]).toEqual([]);
});

test.each(SKILLS)('the skill %s is short, and only the user can invoke it if it controls a run', (name) => {
  const text = read(`skills/${name}/SKILL.md`);
  const policy = `skills/${name}/agents/openai.yaml`;
  const isHidden = existsSync(join(PLUGIN, policy)) && read(policy).includes('allow_implicit_invocation: false');
  expect(text.split(/\s+/).length).toBeLessThan(650);
  expect([text.includes('disable-model-invocation: true'), isHidden]).toEqual([CONTROLS.has(name), CONTROLS.has(name)]);
});

test("the seal skill's example is a valid plan", () => {
  expect(parsePlan(/```markdown\n([\s\S]*?)```/.exec(read('skills/seal/SKILL.md'))[1]).problems).toEqual([]);
});

test('a folder imports only from the layers below it, and the core imports nothing', () => {
  const layers = /```text\n([\s\S]*?)```/
    .exec(read('docs/architecture.md').split('## Layers')[1])[1]
    .trim()
    .split('\n');
  const depthOf = (folder) => layers.findIndex((line) => line.split(/ {2,}/)[0].split(' ').includes(`${folder}/`));
  const upward = filesIn('src', '.ts').flatMap((file) => {
    const folder = file.split('/')[1];
    return [...read(file).matchAll(/(?:from |import\()'([^']+)'/g)].flatMap(([, target]) => {
      const [top, other] = relative('.', join(dirname(file), target)).split('/');
      const isAllowed = target.startsWith('.')
        ? top !== 'src' || other === folder || depthOf(other) > depthOf(folder)
        : folder !== 'core';
      return isAllowed && depthOf(folder) >= 0 ? [] : `${file} -> ${target}`;
    });
  });
  expect(upward).toEqual([]);
});
