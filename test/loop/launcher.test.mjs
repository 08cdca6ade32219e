import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { HOSTS } from '../support/payloads.mjs';
import { makeProject, makeScratch, PLUGIN, QUIZ, UNTIL_QUIZ } from '../support/project.mjs';

function script(file, body) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return file;
}

function copyPlugin(target) {
  for (const part of ['.gitattributes', 'bin', 'dist', 'hooks', 'package.json'])
    cpSync(join(PLUGIN, part), join(target, part), { recursive: true });
  return target;
}

/** A PATH with the tools that a run needs, and no Node. */
function pathWithoutNode(scratch) {
  const bin = join(scratch, 'bare-bin');
  mkdirSync(bin);
  for (const tool of ['sh', 'git', 'cat', 'sleep']) {
    symlinkSync(spawnSync('sh', ['-c', `command -v ${tool}`], { encoding: 'utf8' }).stdout.trim(), join(bin, tool));
  }
  return bin;
}

test.each(['claude', 'codex'])('with no live run, no hook of %s starts Node', (host) => {
  const project = makeProject();
  project.start();
  const witness = join(project.scratch, 'started');
  const env = { DONEGATE_NODE: script(join(project.scratch, 'node'), `touch "${witness}"`) };
  const chat = project.converse(host);
  for (const event of Object.keys(JSON.parse(readFileSync(join(PLUGIN, HOSTS[host].hooksFile))).hooks)) {
    expect(chat.fire(event, { prompt: 'about $donegate:loop', command_name: 'other:loop' }, env).isSilent).toBe(true);
  }
  expect(existsSync(witness)).toBe(false);
  chat.type('status', '', {}, env);
  expect(existsSync(witness)).toBe(true);
});

test("hooks find a version manager's Node, pass over an old one, and give it to the checks", () => {
  const project = makeProject();
  project.env.PATH = pathWithoutNode(project.scratch);
  script(join(project.env.PATH, 'node'), 'exit 75');
  const managed = join(project.env.HOME, '.nvm/versions/node/v20.1.0/bin/node');
  mkdirSync(dirname(managed), { recursive: true });
  symlinkSync(process.execPath, managed);
  expect(project.converse().type('loop', 'anything --until "node -e 0"').toUser).toContain('already green');
});

test('hooks never start a node that lies in the project', () => {
  const project = makeProject();
  project.env.PATH = `tools:${project.env.PATH}`;
  script(join(project.dir, 'tools/node'), 'touch started');
  expect(project.converse().type('status').toUser).toContain('no run');
  expect(existsSync(join(project.dir, 'started'))).toBe(false);
});

test('hooks that find no Node say so loudly, block calls in a run, and let the user out', () => {
  const scratch = makeScratch();
  const plugin = copyPlugin(join(scratch, 'plugin'));
  const project = makeProject(QUIZ, { scratch, plugin });
  const chat = project.start();
  // Every Node on this machine now turns the hook down as too old.
  writeFileSync(join(plugin, 'dist/load.cjs'), 'process.exit(75)');
  expect(chat.shell('ls').denial).toContain('found no Node 20');
  expect(project.cli(['why', '--crashes']).stdout).toContain('guard_crash · 1 call denied');
  expect(chat.type('stop').toUser).toContain('found no Node 20');
  expect([chat.shell('ls').isSilent, chat.stop().isSilent]).toEqual([true, true]);
  expect(project.converse('codex').type('loop', UNTIL_QUIZ).toUser).toContain('set DONEGATE_NODE');
});

test('a guard that hangs in a system call denies the call, before the host would let it through', () => {
  const project = makeProject();
  const chat = project.start();
  project.sh(`cd "${project.runDir()}" && rm marker.json && mkfifo marker.json`);
  expect(chat.shell('ls').denial).toMatch(/^donegate denied this \(guard_crash\): its hook took too long/);
  expect(chat.type('stop').toUser).toContain('stopped');
});

test('a Stop hook that crashes says that the run is not done', () => {
  const project = makeProject();
  const chat = project.start();
  const reply = chat.fire('Stop', {}, { DONEGATE_NODE: script(join(project.scratch, 'node'), 'exit 9') });
  expect(reply).toMatchObject({ toAgent: undefined, toUser: expect.stringContaining('the run is not done') });
});

test.each(['claude', 'codex'])('on %s, paths with spaces and accents work, from a clone with autocrlf', (host) => {
  const scratch = makeScratch();
  const plugin = join(scratch, "l'extension clonée");
  const source = makeProject({}, { scratch, folder: 'source' });
  copyPlugin(source.dir);
  source.sh(`git add -A && git commit -qm plugin && git clone -q -c core.autocrlf=true . "${plugin}"`);
  const project = makeProject(QUIZ, { scratch, plugin, folder: 'mon café' });
  project.env.DONEGATE_HOME = join(scratch, 'état privé');
  const chat = project.start(UNTIL_QUIZ, host);
  expect(chat.write('.env').denial).toContain('denied_path');
  project.write('answer.md', '42\n');
  chat.stop();
  expect(project.verdict()).toEqual(['done']);
});

test("a session's start marks the agent's shell on Claude Code", () => {
  const project = makeProject();
  const file = join(project.scratch, 'env');
  project.converse().fire('SessionStart', { source: 'startup' }, { CLAUDE_ENV_FILE: file });
  expect(readFileSync(file, 'utf8')).toBe('export DONEGATE_AGENT_SHELL=1\n');
});

test.each(['claude', 'codex'])('on native Windows, %s hears of WSL only for a typed skill', (host) => {
  const project = makeProject();
  project.env.OS = 'Windows_NT';
  const chat = project.converse(host);
  expect(chat.type('loop', UNTIL_QUIZ).toUser).toMatch(/^donegate needs WSL on Windows/);
  for (const event of Object.keys(JSON.parse(readFileSync(join(PLUGIN, HOSTS[host].hooksFile))).hooks))
    expect(chat.fire(event, { prompt: 'hello' }).isSilent).toBe(true);
});

test('on native Windows, doctor says that WSL is needed', () => {
  const project = makeProject();
  project.env.NODE_OPTIONS = `--import="data:text/javascript,Object.defineProperty(process,'platform',{value:'win32'})"`;
  expect(project.cli(['doctor'])).toMatchObject({ status: 1, stderr: expect.stringContaining('needs WSL') });
});
