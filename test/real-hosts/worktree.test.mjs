import { join } from 'node:path';
import { expect } from 'vitest';
import { claudeCode, HOSTS, say, shell, test, write, writeFiles } from './harness/index.mjs';
import { FAILING_TEST, files, fix, LOOP } from './shop.mjs';

// Edits inside the project and the project's tests are all that is allowed, so any further prompt is a refusal.
const sparing = {
  ...claudeCode,
  headless: (prompt) => [
    ...['claude', '-p', prompt, '--output-format', 'stream-json', '--verbose'],
    ...['--permission-mode', 'acceptEdits', '--allowedTools', 'Bash(npm test:*)'],
  ],
};

test.for(HOSTS.map((host) => (host === claudeCode ? sparing : host)))(
  '$name: a worktree needs no more permissions, and its branch is pushed while the checkout is being edited',
  async (host, { setUp }) => {
    const machine = await setUp({ files });
    const remote = join(machine.root, 'origin.git');
    await machine.must(['git', 'clone', '--quiet', '--bare', '.', remote]);
    await machine.must(['git', 'remote', 'add', 'origin', remote]);
    const workdir = join(machine.project, '.donegate/.worktrees/discount');
    const agent = await machine.install(host);
    const { events, requests } = await agent.prompt(host.skill(`${LOOP} --level deliver --name discount`), [
      fix,
      shell(`cd ${workdir}`),
      shell(host === sparing ? 'npm test' : `cd ${workdir} && npm test`),
      write(join(workdir, '.donegate/discount/backlog.md'), '- [ ] fix the sign\n'),
      () => writeFiles(machine.project, { 'src/price.js': 'half an edit' }),
      say('Planned.'),
      { ...fix, path: join(workdir, fix.path) },
      shell(`echo '- [x] fix the sign' > ${workdir}/.donegate/discount/backlog.md`),
      say('Fixed.'),
    ]);
    expect(requests[0].news).toContain(`Work only in ${workdir}`);
    expect(requests[1].news).toContain('outside_workdir');
    expect(requests[3].news).toContain('not ok');
    expect(requests[5].news).toContain(FAILING_TEST);
    // The only refusal is the guard's, of the edit in the checkout.
    expect(events.flatMap((event) => event.permission_denials ?? []).length).toBe(host === sparing ? 1 : 0);
    expect(await machine.status()).toMatchObject({ state: 'done', pass: 2, workdir });
    expect(await machine.must(['git', '-C', remote, 'show', 'donegate/discount:src/price.js'])).toContain(fix.to);
    expect(machine.read('src/price.js')).toBe('half an edit');
    expect(await machine.must(['git', 'status', '--porcelain'])).toBe(' M src/price.js\n');
  },
);
