import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { byTask, claudeCode, say, shell, test, until, usageLimit, writeFiles } from './harness/index.mjs';

const LIST = `# Tonight
- [x] an old job
- [ ] greet in French --name french --until "sh has.sh greeting bonjour"
- [ ] add the price of tea --name tea --until "sh has.sh tea 3"
- [ ] greet loudly --name loud --until "sh has.sh greeting !"
- [ ] print the price --name print --after tea --until "sh has.sh menu 3"
`;
const files = { 'tonight.md': LIST, 'greeting.js': 'hello\n', 'has.sh': 'grep -qs "$2" "$1.js"\n' };

const inTask = (name, command) => shell(`cd .donegate/.worktrees/${name} 2>/dev/null; ${command}`);

test('Claude Code: a list parks a task, waits out a limit, mends a conflict, and repeats nothing', async ({
  setUp,
}) => {
  const machine = await setUp({ files });
  const { model } = await machine.install(claudeCode);
  claudeCode.signIn(machine);
  writeFiles(machine.home, { '.config/donegate/settings.json': { notify: 'echo $DONEGATE_RUN >> ~/told' } });
  const donegate = join(machine.plugin, 'bin/donegate');
  const night = async () => {
    const flags = ['--assurance', 'light', '--host', 'claude', '--json'];
    const { code, stdout, stderr } = await machine.run([
      donegate,
      'run',
      '--each',
      'tonight.md',
      ...flags,
      '--',
      '--allowedTools',
      'Bash,Edit',
    ]);
    const states =
      stdout &&
      JSON.parse(stdout).tasks.map(({ name, state, reasons }) =>
        [name, state, ...reasons.map(({ code }) => code)].join(' '),
      );
    return { code, states, stderr };
  };
  const done = say('Done.');
  model.follow(
    byTask({
      french: [usageLimit(4), inTask('french', 'echo bonjour > greeting.js'), done],
      tea: [say('DONEGATE BLOCKED spec: what does tea cost?'), inTask('tea', 'echo 3 > tea.js'), done],
      loud: [
        inTask('loud', 'echo hello! > greeting.js'),
        done,
        done,
        inTask('loud', 'echo bonjour! > greeting.js'),
        done,
      ],
      print: [inTask('print', 'cp tea.js menu.js'), done],
    }),
  );
  const first = await night();
  expect(first, first.stderr).toMatchObject({
    code: 2,
    states: ['french done', 'tea waiting blocked', 'loud done', 'print waiting earlier_task'],
  });
  expect(first.stderr).toContain('loud goes back to its agent: it conflicts with french in greeting.js');
  expect(first.stderr).toContain('a conflict is still marked in greeting.js');
  expect(readdirSync(join(machine.project, '.donegate/.worktrees'))).toEqual(['tea']);
  expect(await machine.must(['git', 'status', '--porcelain'])).toBe('');
  const told = join(machine.home, 'told');
  await until(() => existsSync(told) && readFileSync(told, 'utf8').includes('tonight.md'));
  expect(readFileSync(told, 'utf8')).toBe('tea\ntonight.md\n');
  expect(readFileSync(join(machine.home, 'inhibited'), 'utf8')).toBe('--what=sleep\n');

  await machine.must(['sh', '-c', `DONEGATE_RUN=tea "$0" resume it costs 3`, donegate]);
  const asked = model.requests.length;
  const second = await night();
  expect(second, second.stderr).toMatchObject({
    code: 0,
    states: ['french done', 'tea done', 'loud done', 'print done'],
  });
  expect(model.requests.length - asked).toBe(4);
  await machine.must([donegate, 'harvest', '--all']);
  expect([machine.read('greeting.js'), machine.read('menu.js')]).toEqual(['bonjour!\n', '3\n']);
  expect(machine.listProcesses()).toEqual([]);
});
