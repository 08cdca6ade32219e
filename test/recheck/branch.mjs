import { join } from 'node:path';
import { makeProject, QUIZ } from '../support/project.mjs';

export const UNTIL = ['--until', 'sh check.sh'];

/** Puts a project on a branch of its own, with its first commit as `trunk`. */
export function branchOff(project = makeProject(QUIZ)) {
  project.sh('git branch -M trunk && git checkout -q -b work');
  return Object.assign(project, {
    commit(files = {}) {
      for (const [path, content] of Object.entries(files)) project.write(path, content);
      project.sh('git add -A && git commit -q --allow-empty -m work');
    },
    recheck: (args, options) => project.cli(['recheck', '--base', 'trunk', ...args], options),
    judge: (args, options) => readVerdict(project.recheck([...args, '--json'], options)),
    /** A path outside the repository. */
    outside: (name) => join(project.scratch, name),
  });
}

export const makeBranch = (files = QUIZ) => branchOff(makeProject(files));

/** `outcome` is the exit code, then each reason's code and file. */
export function readVerdict({ status, stdout, stderr }) {
  if (status > 2) throw new Error(`recheck exited with ${status}: ${stderr}`);
  const verdict = JSON.parse(stdout);
  return {
    ...verdict,
    outcome: [status, ...verdict.reasons.map(({ code, file }) => (file ? `${code} ${file}` : code))],
  };
}

export const nodeTest = (name, condition = 'true') =>
  `require('node:test')('${name}', () => require('node:assert').ok(${condition}));\n`;
