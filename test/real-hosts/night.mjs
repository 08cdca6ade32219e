// A night of six tasks under default settings, with a scripted agent and reviewer.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { verdictFor } from '../review/readers.mjs';
import { claudeCode, hang, say, shell, subagent, times, until, usageLimit, writeFiles } from './harness/index.mjs';

const LIST = `# Tonight
- [x] an old job
- [ ] add tea --name tea
- [ ] add cake --name cake
- [ ] add a menu --name menu --after tea
- [ ] add soup --name soup
- [ ] add bread --name bread
- [ ] add wine --name wine
`;
const DONE = ['tea', 'cake', 'menu', 'soup', 'bread'];
const RIGHTS = { claude: ['--allowedTools', 'Bash,Edit,Write,Read,Agent'], codex: [] };

/** tea and cake conflict, soup meets a usage limit, the supervisor is killed at bread, and wine is blocked. */
function scriptOf(addFeature, night) {
  const seen = new Set();
  const isFirst = (what) => !seen.has(what) && seen.add(what);
  const next = (request) => {
    const name = /\.worktrees\/(\w+)/.exec(request.text)?.[1];
    const inTask = (command) => shell(`cd .donegate/.worktrees/${name} 2>/dev/null; ${command}`);
    if (name === 'wine') return say('DONEGATE BLOCKED spec: red or white?');
    if (name === 'soup' && isFirst('limit')) return usageLimit(4)();
    if (name === 'bread' && isFirst('kill')) {
      night.isAtBread = true;
      return hang()();
    }
    if (isFirst(name)) return inTask(addFeature(name) + (/tea|cake/.test(name) ? `; echo ${name} > NEWS.md` : ''));
    if (request.text.includes('Resolve the conflicts') && isFirst('conflict')) return inTask('echo both > NEWS.md');
    if (!request.news.includes('needs 1 reviewer')) return say('Done.');
    const verdict = (brief) => say(verdictFor(brief.text, { summary: `The shop now has ${name}.` }));
    return subagent('Review.', [verdict], { type: 'donegate:reviewer' });
  };
  return times(10_000, () => next);
}

/** `addFeature(name)` is a command that writes a module and its test, and `check` runs the project's tests. */
export async function playNight(host, setUp, { files, addFeature, check }) {
  const machine = await setUp({ files: { ...files, 'tonight.md': LIST } });
  const { model } = await machine.install(host);
  if (host === claudeCode) claudeCode.signIn(machine);
  writeFiles(machine.home, { '.config/donegate/settings.json': { notify: 'echo $DONEGATE_RUN >> ~/told' } });
  const remote = join(machine.root, 'remote.git');
  await machine.must(['git', 'clone', '--quiet', '--bare', '.', remote]);
  await machine.must(['sh', '-c', 'git remote add origin "$0" && git fetch -q', remote]);
  const night = {};
  model.follow(scriptOf(addFeature, night));
  const flags = ['--level', 'deliver', '--host', host.program, '--json', '--', ...RIGHTS[host.program]];
  const command = [join(machine.plugin, 'bin/donegate'), 'run', '--each', 'tonight.md', ...flags];

  const first = machine.spawn(command);
  let told = '';
  for (const stream of [first.stdout, first.stderr])
    stream.on('data', (chunk) => {
      told += chunk;
    });
  while (!night.isAtBread && first.exitCode === null) await sleep(200);
  expect(first.exitCode, told).toBe(null);
  first.kill('SIGKILL');
  await once(first, 'exit');

  const { code, stdout, stderr } = await machine.run(command);
  const states = JSON.parse(stdout || '{}').tasks?.map(({ name, state }) => `${name} ${state}`);
  expect({ code, states }, told + stderr).toEqual({
    code: 2,
    states: [...DONE.map((name) => `${name} done`), 'wine waiting'],
  });
  expect(stderr).toMatch(/cake goes back to its agent: it conflicts with tea in NEWS.md.*red or white\?/s);
  expect(stderr).not.toMatch(/(tea|menu|soup) · (started|resumed)/);
  for (const name of DONE) {
    const clone = join(machine.root, name);
    await machine.must(['git', 'clone', '--quiet', '--branch', `donegate/${name}`, remote, clone]);
    await machine.must(['sh', '-c', `git ls-files | grep -q ${name} && ${check}`], { cwd: clone });
  }
  expect(await machine.must(['sh', '-c', 'git status --porcelain; ls .donegate/.worktrees'])).toBe('wine\n');
  const notices = join(machine.home, 'told');
  await until(() => existsSync(notices) && readFileSync(notices, 'utf8').includes('tonight.md'));
  expect(readFileSync(notices, 'utf8')).toBe('wine\ntonight.md\n');
  expect(readFileSync(join(machine.home, 'inhibited'), 'utf8')).toBe('--what=sleep\n');
  expect(machine.listProcesses()).toEqual([]);
  return { machine, output: told + stderr };
}
