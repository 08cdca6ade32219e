// A real repository in a scratch folder, with the real hooks and CLI pointed at it. Only the model is missing.
import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { quote } from 'shell-quote';
import { onTestFinished } from 'vitest';
import { HOSTS } from './payloads.mjs';

export const PLUGIN = realpathSync(fileURLToPath(new URL('../..', import.meta.url)));

/** A project whose check is quick and names no tests. It passes once answer.md says 42. */
export const QUIZ = {
  'answer.md': '0\n',
  'check.sh': 'got=$(cat answer.md)\n[ "$got" = 42 ] || { echo "Error: expected 42, got $got"; exit 1; }\n',
};
export const UNTIL_QUIZ = 'find the answer --until "sh check.sh" --assurance light';

export function makeScratch() {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'donegate-test-')));
  onTestFinished(() => rmSync(scratch, { recursive: true, force: true }));
  return scratch;
}

export function makeProject(files = QUIZ, { commit = true, ...place } = {}) {
  const project = openProject(place);
  const { dir, env } = project;
  mkdirSync(dir, { recursive: true });
  mkdirSync(env.HOME, { recursive: true });
  writeFileSync(join(env.HOME, '.gitconfig'), '[user]\nname = Test\nemail = test@example.com\n');
  for (const [path, content] of Object.entries(files)) project.write(path, content);
  project.sh(commit ? 'git init -q . && git add -A && git commit -q --allow-empty -m start' : 'git init -q .');
  return project;
}

/** A project that is there already. `enter` is a command, such as nsenter, through which every program is run. */
export function openProject({ folder = 'shop', plugin = PLUGIN, scratch = makeScratch(), enter = [] }) {
  const dir = join(scratch, folder);
  const env = {
    PATH: process.env.PATH,
    HOME: join(scratch, 'home'),
    DONEGATE_HOME: join(scratch, 'state'),
    // The toolchains stay where they are, though HOME moves.
    RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup'),
    PYENV_ROOT: process.env.PYENV_ROOT ?? join(homedir(), '.pyenv'),
    GOCACHE: join(tmpdir(), 'donegate-test-go-cache'),
    npm_config_update_notifier: 'false',
  };
  const run = (program, args, options) => {
    const [first, ...rest] = [...enter, program, ...args];
    return spawnSync(first, rest, { cwd: dir, env, encoding: 'utf8', ...options });
  };
  const project = {
    dir,
    scratch,
    env,
    plugin,
    run,
    read: (path) => readFileSync(join(dir, path), 'utf8'),
    write(path, content) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      writeFileSync(join(dir, path), content);
    },
    replace(path, from, to) {
      const text = project.read(path);
      if (!text.includes(from)) throw new Error(`${path} does not hold ${from}`);
      project.write(
        path,
        text.replace(from, () => to),
      );
    },
    sh(script) {
      const { status, stdout, stderr } = run('sh', ['-ec', script]);
      if (status !== 0) throw new Error(`${script} failed: ${stdout}${stderr}`);
      return stdout;
    },
    cli: (args, options) => run(process.execPath, [join(plugin, 'bin/donegate'), ...args], options),
    /** Runs the CLI on a pseudo-terminal, as a user would. */
    terminal(args, options) {
      const command = [process.execPath, join(plugin, 'bin/donegate'), ...args];
      const flags =
        process.platform === 'darwin' ? ['-q', '/dev/null', ...command] : ['-qec', quote(command), '/dev/null'];
      return run('script', flags, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
    },
    status: (...args) => JSON.parse(project.cli(['status', ...args, '--json']).stdout),
    /** The state, then the code of each reason. */
    verdict() {
      const { state, reasons } = project.status();
      return [state, ...reasons.map(({ code }) => code)];
    },
    /** The private folder of the project's only run. */
    runDir() {
      const only = (parent) =>
        join(
          parent,
          readdirSync(parent).find((name) => !name.endsWith('.lock')),
        );
      return only(join(only(join(env.DONEGATE_HOME, 'projects')), 'runs'));
    },
    converse: (host = 'claude', session = randomUUID()) => makeConversation(project, host, session),
    /** Opens a conversation and starts a run in it. */
    start(line = UNTIL_QUIZ, host = 'claude') {
      const chat = project.converse(host);
      const { toAgent, toUser } = chat.type('loop', line.includes('--assurance') ? line : `${line} --assurance light`);
      if (!toAgent) throw new Error(`The run did not start: ${toUser}`);
      return chat;
    },
  };
  return project;
}

function makeConversation(project, hostId, session) {
  const host = HOSTS[hostId];
  const transcript = join(project.scratch, `${hostId}-transcript.jsonl`);
  const { hooks } = JSON.parse(readFileSync(join(project.plugin, host.hooksFile), 'utf8'));
  const prepare = (event, fields, extraEnv) => {
    const payload = { session_id: session, transcript_path: transcript, cwd: project.dir, hook_event_name: event };
    const hostEnv =
      hostId === 'claude' ? { CLAUDE_PROJECT_DIR: project.dir, CLAUDECODE: '1' } : { PLUGIN_ROOT: project.plugin };
    return {
      command: hooks[event]?.[0].hooks[0].command ?? 'true',
      input: JSON.stringify({ ...payload, ...host.common, ...fields }),
      env: { ...project.env, CLAUDE_PLUGIN_ROOT: project.plugin, ...hostEnv, ...extraEnv },
    };
  };
  const chat = {
    session,
    transcript,
    prefix: host.prefix,
    prepare,
    fire(event, fields, extraEnv) {
      const { command, input, env } = prepare(event, fields, extraEnv);
      return interpret(event, project.run('/bin/sh', ['-c', command], { env, input }));
    },
    /** Fires a hook without waiting, and gives its process and its coming reply. */
    launch(event, fields) {
      const { command, input, env } = prepare(event, fields);
      const child = spawn('/bin/sh', ['-c', command], { cwd: project.dir, env, detached: true });
      child.stdin.end(input);
      const chunks = [];
      child.stdout.on('data', (chunk) => chunks.push(chunk));
      const reply = new Promise((resolve) =>
        child.on('close', (status) => resolve(interpret(event, { status, stdout: chunks.join('') }))),
      );
      return { child, reply };
    },
    type: (name, line = '', fields = {}, env = {}) => {
      const [event, typed] = host.typed(name, line);
      return chat.fire(event, { ...typed, ...fields }, env);
    },
    stop: (message = 'Done.', fields = {}) =>
      chat.fire('Stop', { ...host.stop, last_assistant_message: message, ...fields }),
    shell: (command) => chat.fire(...host.shell(command)),
    write: (path) => chat.fire(...host.write(path, project.dir)),
  };
  return chat;
}

/** What the host would make of a hook's output. */
function interpret(event, { status, stdout, stderr }) {
  const output = JSON.parse(stdout || '{}');
  const { additionalContext, permissionDecision, permissionDecisionReason } = output.hookSpecificOutput ?? {};
  const blocked = output.decision === 'block' ? output.reason : undefined;
  return {
    output,
    status,
    isSilent: status === 0 && stdout === '',
    toAgent: additionalContext ?? (event === 'Stop' ? blocked : undefined),
    toUser: output.systemMessage ?? (event === 'Stop' ? undefined : blocked),
    denial: status === 2 ? stderr : permissionDecision === 'deny' ? permissionDecisionReason : undefined,
  };
}
