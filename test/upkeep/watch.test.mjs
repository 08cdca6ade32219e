import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { HOSTS } from '../support/payloads.mjs';
import { makeProject, QUIZ, UNTIL_QUIZ } from '../support/project.mjs';

function watch(project) {
  const child = spawn(process.execPath, [join(project.plugin, 'bin/donegate'), 'watch'], {
    cwd: project.dir,
    env: project.env,
  });
  onTestFinished(() => child.kill());
  const watcher = { text: '', exit: once(child, 'close').then(([code]) => code) };
  child.stdout.on('data', (chunk) => {
    watcher.text += chunk;
  });
  watcher.sees = (words) => expect.poll(() => watcher.text, { timeout: 30_000 }).toContain(words);
  return watcher;
}

test("watch shows a check's output while it runs, never a hold-out's, and ends with the run", async () => {
  const slow = 'printf "\\033[31mthinking\\033[0m\\n"\nwhile [ -e "$HOME/hold" ]; do sleep 0.1; done\n';
  const project = makeProject({ ...QUIZ, 'check.sh': slow + QUIZ['check.sh'] });
  project.write('../holdout/check.sh', `echo hunter2\n${QUIZ['check.sh']}`);
  const chat = project.start(`${UNTIL_QUIZ} --holdout ../holdout`);
  const watcher = watch(project);
  await watcher.sees('▸ find-answer · pass 0/50');

  project.sh('touch "$HOME/hold"; echo 41 > answer.md');
  const { reply } = chat.launch('Stop', HOSTS.claude.stop);
  await watcher.sees('\n  │ thinking\n');
  expect(watcher.text).not.toContain('expected 42');
  project.sh('rm "$HOME/hold"');
  await reply;
  await watcher.sees(
    '  │ Error: expected 42, got 41\nsh check.sh (current): fails with exit code 1\n▸ find-answer · pass 1/50',
  );
  expect(project.cli(['status', '--line'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^▸ find-answer · pass 1\/50 · \d+s · sh check.sh: fails with exit code 1\n$/),
  });

  project.write('answer.md', '42\n');
  chat.stop();
  expect(await watcher.exit).toBe(0);
  expect(watcher.text).toContain('sh check.sh (room): passes\n✔ find-answer · done in 2 passes');
  expect(watcher.text).not.toContain('hunter2');
  expect(project.cli(['status', '--line']).stdout).toMatch(/^✔ find-answer · done · 2 passes · \d+s\n$/);
});

test('a run whose host has gone is shown as such, until another takes it up', async () => {
  const project = makeProject();
  const [event, fields] = HOSTS.claude.typed('loop', UNTIL_QUIZ);
  const { command, input, env } = project.converse().prepare(event, fields);
  // A host that fires one hook and exits.
  const host = 'child_process.execSync(process.argv[1], { stdio: "inherit" })';
  spawnSync(process.execPath, ['-e', host, command], { cwd: project.dir, env, input });

  expect(project.status()).toMatchObject({ state: 'running', hostGone: true });
  expect(project.cli(['status']).stdout).toContain('No one is checking this run');
  expect(project.cli(['status', '--line']).stdout).toContain('· host gone ·');
  expect(project.cli(['list']).stdout).toContain('running, host gone');
  const watcher = watch(project);
  await watcher.sees('No one is checking this run');

  const chat = project.converse();
  chat.type('resume');
  expect(project.status()).toMatchObject({ state: 'running', hostGone: false });
  chat.type('stop');
  expect(await watcher.exit).toBe(2);
});
