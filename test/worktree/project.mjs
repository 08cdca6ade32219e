// A project with a run in a worktree, and a bare remote beside it.
import { chmodSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { quote } from 'shell-quote';
import { UNTIL_QUIZ } from '../support/project.mjs';

const STAND_IN = fileURLToPath(new URL('gh.mjs', import.meta.url));

export function startInWorktree(project, flags = '--worktree', { line = UNTIL_QUIZ, host = 'claude' } = {}) {
  const chat = project.converse(host);
  const reply = chat.type('loop', `${line} ${flags}`);
  if (!reply.toAgent) throw new Error(`The run did not start: ${reply.toUser}`);
  const { run: name, workdir } = project.status();
  return {
    chat,
    reply,
    name,
    workdir,
    branch: `donegate/${name}`,
    read: (path) => readFileSync(join(workdir, path), 'utf8'),
    write(path, content) {
      mkdirSync(dirname(join(workdir, path)), { recursive: true });
      writeFileSync(join(workdir, path), content);
    },
    sh: (script) => project.sh(`cd ${quote([workdir])}\n${script}`),
    solve() {
      this.write('answer.md', '42\n');
      return chat.stop();
    },
  };
}

/** Gives the project an `origin`, and returns a way to run git there. */
export function addRemote(project, name = 'origin') {
  project.sh(`git init -q --bare ../${name}.git && git branch -M main`);
  project.sh(`git remote add ${name} ../${name}.git && git push -q -u ${name} main`);
  return (args) => project.sh(`git -C ../${name}.git ${args}`);
}

/** Puts the stand-in for gh first on PATH. `trouble` makes it fail as gh does. */
export function addGh(project) {
  const folder = join(project.scratch, 'gh');
  const file = join(folder, 'state.json');
  mkdirSync(folder);
  writeFileSync(join(folder, 'gh'), `#!/bin/sh\nexec '${process.execPath}' '${STAND_IN}' '${file}' "$@"\n`);
  chmodSync(join(folder, 'gh'), 0o755);
  project.env.PATH = `${folder}:${project.env.PATH}`;
  const read = () => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : { pulls: [] });
  return {
    pulls: () => read().pulls,
    setTrouble: (trouble) => writeFileSync(file, JSON.stringify({ ...read(), trouble })),
  };
}

/** Leaves only what a run needs on PATH, since the machine may have a real gh. */
export function removeGh(project) {
  const folder = join(project.scratch, 'tools');
  mkdirSync(folder);
  for (const tool of ['git', 'sh', 'cat', 'rm', 'find', 'chmod'])
    symlinkSync(project.sh(`command -v ${tool}`).trim(), join(folder, tool));
  symlinkSync(process.execPath, join(folder, 'node'));
  project.env.PATH = folder;
}
