import { expect, test } from 'vitest';
import { createProject } from './project.mjs';

const FILES = {
  'lint.sh': 'echo "error: no port"; exit 3',
  // More than a pipe holds, so that a reader that leaves early would cut it off.
  'loud.sh':
    'i=0; while [ $i -lt 3000 ]; do echo "line $i ........................................"; i=$((i+1)); done; exit $1',
  'endless.cjs': 'for (;;) require("fs").writeSync(1, "y\\n".repeat(9000));',
  'package.json': '{"scripts":{"lint":"sh lint.sh | tail -20"}}',
};
const project = createProject(FILES);

test.each([
  ['sh lint.sh 2>&1 | tail -20', 'sh lint.sh 2>&1'],
  ['echo | sh lint.sh | cat | sort && true', 'sh lint.sh'],
  ['sh loud.sh 3 | head -1', 'sh loud.sh 3'],
  ['sh lint.sh | grep -q port', 'sh lint.sh'],
  ['sh lint.sh | tail || exit 1; echo done', 'sh lint.sh'],
  ['set -e; for n in 1; do { echo "it\'s"; sh lint.sh | cat; } | tee log; done # | no step', 'sh lint.sh'],
  ['sh - <<END | tail\nexit 3\nEND', 'sh - <<END'],
  [`sh -c 'sh lint.sh | tail'`, 'sh lint.sh'],
  ['npm run lint', 'sh lint.sh'],
])('a step that fails in `%s` fails the check', async (command, step) => {
  expect(await project.run(command)).toMatchObject({
    result: 'fail',
    problem: `\`${step}\` fails with exit code 3, in a pipeline`,
  });
});

test.each([
  'sh loud.sh 0 | head -1',
  'sh loud.sh 0 | grep -q "line 1 "',
  'yes | tr y n | head -1',
  'node endless.cjs | head -1',
  'while true; do echo a; sleep 0.1; done | head -1',
  '{ sleep 100 & echo ready; } | grep -q ready',
  '! grep TODO lint.sh | grep .',
  'grep TODO lint.sh | wc -l | grep -q 0',
  'sh lint.sh 2>&1 | grep -q "no port"',
  'sh lint.sh | tail || true',
  '{ sh lint.sh || true; } | tail',
  'if sh lint.sh | grep -q none; then exit 1; fi',
  'for n in 3 0; do sh loud.sh $n | wc -l | grep -q 3000 && break; done',
  'test "$(echo a | cat)" = a && echo "a | b" | cat',
])('`%s` is innocent', async (command) => {
  expect((await project.run(command)).result).toBe('pass');
});

test('a pipeline keeps the status that the script goes by', async () => {
  expect(await project.run('sh lint.sh | grep error && exit 7 || exit 0')).toMatchObject({ exitCode: 7 });
  expect(await project.run('echo a | grep b')).toMatchObject({ result: 'fail', exitCode: 1 });
  expect(await project.run('no-such-linter | tail')).toMatchObject({ result: 'error' });
});

test('a failure counts in the part of a long output that is not kept', async () => {
  const flood = 'yes "# $(printf %0999d 0)" | head -n';
  const outcome = await project.run(`echo TAP version 13; ${flood} 16000; echo 'not ok 1 - adds'; ${flood} 2000`);
  expect(outcome).toMatchObject({ result: 'fail', problem: 'exited with 0, but printed "not ok 1 - adds"' });
});
