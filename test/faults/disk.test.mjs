// The state folder on a small disk of its own, which really fills up or turns read-only.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { makeProject, makeScratch, QUIZ } from '../support/project.mjs';
import { lacks } from '../support/tools.mjs';

const canMount = process.platform === 'linux' && !lacks('namespaces');

async function startOnOwnDisk() {
  const scratch = makeScratch();
  mkdirSync(join(scratch, 'state'));
  const script = 'mount -t tmpfs -o size=16m tmpfs state && echo mounted && read -r _';
  const holder = spawn('unshare', ['-rm', 'sh', '-c', script], { cwd: scratch });
  onTestFinished(() => holder.kill());
  await once(holder.stdout, 'data');
  const enter = [
    'nsenter',
    `-t${holder.pid}`,
    '-U',
    '-m',
    '--preserve-credentials',
    'env',
    '-C',
    join(scratch, 'shop'),
  ];
  const project = makeProject(QUIZ, { scratch, enter });
  const chat = project.start();
  project.write('answer.md', '41\n');
  chat.stop();
  return { project, chat };
}

const fill = (spareKb) =>
  `cd ../state; head -c ${spareKb * 1024} /dev/zero >spare; cat /dev/zero >filler 2>/dev/null || rm spare`;

test.runIf(canMount).each([
  ['full', fill(0), 'rm ../state/filler', 'Free some disk space'],
  ['read-only', 'mount -o remount,bind,ro ../state', 'mount -o remount,bind,rw ../state', 'Make that folder writable'],
])('a %s disk is no done, holds no one, says what to do, and loses nothing', async (_, harm, cure, advice) => {
  const { project, chat } = await startOnOwnDisk();
  project.sh(harm);
  project.write('answer.md', '42\n');

  expect(chat.shell('ls').denial).toBeUndefined();
  expect(chat.shell('git push').denial).toContain('denied');
  expect(chat.stop()).toMatchObject({ toAgent: undefined, toUser: expect.stringContaining(advice) });
  expect(project.status()).toMatchObject({ state: expect.stringMatching(/running|waiting/), pass: 1 });
  expect(chat.type('stop').toAgent).toBeUndefined();

  project.sh(cure);
  chat.type('resume');
  expect(chat.stop().toUser).toContain('done in 2 passes');
});

test.runIf(canMount).each([8, 16, 32, 48, 64])('a disk with %i kB left never shows a red run as done', async (kb) => {
  const { project, chat } = await startOnOwnDisk();
  project.sh(fill(kb));
  project.write('answer.md', '43\n');
  chat.stop();
  expect(project.verdict().join()).not.toMatch(/done|record_integrity/);

  project.sh('rm ../state/filler');
  project.write('answer.md', '42\n');
  chat.type('resume');
  expect(chat.stop().toUser).toContain('done in');
});
