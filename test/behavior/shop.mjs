// The example monorepo, and a way to drive runs in it.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { makeProject, PLUGIN } from '../support/project.mjs';

export const VERIFIER = '.agents/skills/verify-behavior/references';
export const DRAFT = '.donegate/proof/verifier';
export const NODE_PATH = join(PLUGIN, 'node_modules');

export function readFolder(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(paths.sort().map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

export const SHOP = readFolder(join(PLUGIN, 'examples/shop'));
export const page = (path) => SHOP[`${VERIFIER}/${path}`];
export const without = (start) => Object.fromEntries(Object.entries(SHOP).filter(([path]) => !path.startsWith(start)));

/** A feature's page with these steps. */
export function feature(steps, more = '') {
  const promise =
    'behavior: It does its job.\nproves: The result shows.\nfalsifier: No result shows.\nsource: README.md';
  const body = '## Reach\n\nDirectly.\n\n## Gotchas\n\nNone known.\n';
  return `---\n${promise}\n${more}steps:\n${steps.map((step) => `  - ${step}\n`).join('')}---\n\n${body}`;
}

/** An app's page with this front matter. */
export function app(head) {
  const body = ['Launch', 'Doctor', 'Drive', 'Evidence', 'Cleanup'].map((title) => `## ${title}\n\nAs above.\n`);
  return `---\nsummary: A small app.\n${head}\n---\n\n${body.join('\n')}`;
}

export function makeShop(files = SHOP) {
  const project = makeProject(files);
  Object.assign(project.env, { NODE_PATH, TMPDIR: join(project.scratch, 'tmp') });
  project.sh('mkdir "$TMPDIR"');
  const output = () => join(project.runDir(), 'output');
  const records = () =>
    readFileSync(join(project.runDir(), 'ledger.jsonl'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return Object.assign(project, {
    verify(goal, flags = '--name proof --assurance light') {
      const chat = project.converse();
      const { toAgent, toUser } = chat.type('verify-behavior', `${goal} ${flags}`);
      if (!toAgent) throw new Error(`The run did not start: ${toUser}`);
      return Object.assign(chat, { briefing: toAgent });
    },
    /** Starts a run, ends the first turn, and accepts what the gate would run. */
    prove(goal, flags) {
      const chat = project.verify(goal, flags);
      chat.stop();
      return Object.assign(chat, { reply: chat.type('accept', 'verifier') });
    },
    choose: (head) => project.write('.donegate/proof/scenario.md', `---\n${head}\n---\n`),
    draft: (path, content = page(path)) => project.write(`${DRAFT}/${path}`, content),
    verifier: () => readFolder(join(project.dir, VERIFIER)),
    drives: () => records().flatMap(({ drive }) => drive ?? []),
    evidence: (file, drive = project.drives().at(-1)) => readFileSync(join(output(), drive.folder, file)),
    transcript: () => project.evidence('transcript.txt').toString(),
    scratchFolders: () => readdirSync(project.env.TMPDIR).filter((name) => name.startsWith('donegate-drive-')),
  });
}
