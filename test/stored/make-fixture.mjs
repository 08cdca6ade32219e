// Makes the fixture of stored.test.mjs: runs, a receipt and an approval route, as a released build leaves them.
//   git worktree add ../released 687ab68
//   node test/stored/make-fixture.mjs ../released test/stored/687ab68.tar.gz
// The archive holds a signing key that was made for it, and that signs nothing else.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { makeProject, QUIZ, UNTIL_QUIZ } from '../support/project.mjs';

const [release, archive] = process.argv.slice(2).map((path) => resolve(path));
const scratch = realpathSync(mkdtempSync('/tmp/donegate-stored-'));
const plugin = join(scratch, 'plugin');
for (const part of ['bin', 'dist', 'hooks', 'skills', 'package.json'])
  cpSync(join(release, part), join(plugin, part), { recursive: true });
const open = (folder, files = QUIZ) => makeProject(files, { folder, plugin, scratch });
const verdicts = {};
const note = (folder, project) => Object.assign(verdicts, { [folder]: project.verdict() });

const done = open('done', { ...QUIZ, '.gitignore': '.env\n', '.env': 'KEY=tulipBulb\n' });
const first = done.start();
done.write('answer.txt', '42\n');
first.stop();
done.write('../receipt.json', done.cli(['receipt']).stdout);
note('done', done);

const waiting = open('waiting');
waiting.start(`${UNTIL_QUIZ} --max-passes 1`, 'codex').stop();
note('waiting', waiting);

const sealed = open('sealed', {
  ...QUIZ,
  'specs/quiz/SPEC.md': '# Quiz\n\n## Acceptance criteria\n\n- AC1: The answer is 42.\n',
});
const planner = sealed.converse();
planner.type('seal', 'specs/quiz --assurance light');
const plan = 'donegate: 1\nscope: [answer.txt]\ncriteria:\n  AC1:\n    kind: change\n    command: sh check.sh';
sealed.write('specs/quiz/PLAN.md', `---\n${plan}\n---\n`);
planner.stop();
note('sealed', sealed);

const worktree = open('worktree');
const worker = worktree.start(`${UNTIL_QUIZ} --worktree`);
worktree.write('.donegate/.worktrees/find-answer/answer.txt', '41\n');
worker.stop();
worker.type('stop');
note('worktree', worktree);

const route = open('route', {
  '.mcp.json': JSON.stringify({ mcpServers: { notes: { command: 'node', args: ['${SERVER}'] } } }),
});
const inTests = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
route.write('../bin/claude', `#!/bin/sh\nexec node '${inTests('approval/fake-claude.mjs')}' "$@"\n`);
route.sh('chmod +x ../bin/claude');
const env = {
  ...route.env,
  PATH: `${scratch}/bin:${process.env.PATH}`,
  SERVER: inTests('approval/notes-server.mjs'),
  NOTES_DIR: scratch,
};
const { status, stderr } = route.cli(['protect', 'notes', '--guard', 'delete_all_notes', '--host', 'claude'], { env });
if (status !== 0) throw new Error(stderr);

writeFileSync(join(scratch, 'made.json'), JSON.stringify({ root: scratch, verdicts }));
// The build itself stays out, with the route's copy of it and its compiled code.
route.sh('cd .. && rm -rf plugin bin received state/cache state/approval/routes/*/*/dist */.git/hooks');
execFileSync('tar', ['-czf', archive, '.'], { cwd: scratch, env: { ...process.env, COPYFILE_DISABLE: '1' } });
rmSync(scratch, { recursive: true });
console.log(verdicts);
