import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProject, makeScratch, PLUGIN, QUIZ, UNTIL_QUIZ } from '../support/project.mjs';

const ruleOf = ({ denial }) => denial && /\((\w+)\)/.exec(denial)[1];

test.for(['claude', 'codex'])('on %s, the agent cannot undo the approval gate', (host) => {
  const project = makeProject();
  const chat = project.start(UNTIL_QUIZ, host);
  const route = join(project.env.DONEGATE_HOME, 'approval/routes/everywhere/codex-notes');
  expect(ruleOf(chat.write('.mcp.json'))).toBeUndefined();

  mkdirSync(route, { recursive: true });
  const replies = [chat.write('.mcp.json'), chat.shell(`cat ${route}/route.json`), chat.shell(`${route}/launch`)];
  expect(replies.map(ruleOf)).toEqual(['host_settings', 'hidden', 'run_control']);
  expect(ruleOf(chat.shell('cat .mcp.json'))).toBeUndefined();

  rmSync(route, { recursive: true });
  expect(ruleOf(chat.write('.mcp.json'))).toBeUndefined();
});

test('a run that only reports is read-only until it waits', () => {
  const chat = makeProject().start(`${UNTIL_QUIZ} --level report --name quiz`);
  const commands = ['git log', 'mkdir -p .donegate/quiz', 'git commit -am x'];
  expect(commands.map((command) => ruleOf(chat.shell(command)))).toEqual([undefined, undefined, 'read_only']);
  chat.type('stop');
  expect(ruleOf(chat.shell('git commit -am x'))).toBeUndefined();
});

test('making or losing the code cache changes no verdict, and logs no extra call', () => {
  const project = makeProject();
  const chat = project.start();
  const cache = join(project.env.DONEGATE_HOME, 'cache');
  expect([chat.shell('git push'), chat.shell('git push')].map(ruleOf)).toEqual(['git_push', 'git_push']);
  const files = readdirSync(cache).filter((name) => name.startsWith('guard-'));
  expect(files).toHaveLength(1);
  writeFileSync(join(cache, files[0]), 'torn');
  expect([chat.shell('ls'), chat.shell('git push')].map(ruleOf)).toEqual([undefined, 'git_push']);
  expect(project.sh(`grep -c . '${project.runDir()}/decisions.jsonl'`)).toBe('4\n');
});

test('a guard that never answers denies by itself, before Codex would let the call through', () => {
  const plugin = makeScratch();
  for (const part of ['bin', 'dist', 'hooks', 'agents'])
    cpSync(join(PLUGIN, part), join(plugin, part), { recursive: true });
  const chat = makeProject(QUIZ, { plugin }).start(UNTIL_QUIZ, 'codex');
  writeFileSync(
    join(plugin, 'dist/guard.cjs'),
    '//stuck\nAtomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30000)',
  );
  const reply = chat.shell('ls');
  expect([reply.status, ruleOf(reply)]).toEqual([2, 'guard_crash']);
}, 60_000);
