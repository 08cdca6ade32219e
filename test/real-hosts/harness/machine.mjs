import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { quote } from 'shell-quote';
import { createModel } from './model.mjs';
import { openNamespace } from './namespace.mjs';
import { installPrograms } from './programs.mjs';
import { commitAll, publish, serveGit, writeFiles } from './repository.mjs';
import { openTerminal } from './terminal.mjs';

const WORK_TREE = fileURLToPath(new URL('../../..', import.meta.url));
const OVERLAY_ETC = 'mount -t overlay -o "lowerdir=$0:/etc" overlay /etc && exec "$@"';
const SYSTEM_PATH = ['/usr/bin', '/bin'];

/**
 * A user's computer in a scratch folder: a home, a git project holding `files`, and loopback as its only network.
 * `folder` goes into the path of both the home and the project. The plugin is published from the work tree `source`.
 * `need(...tools)` skips the test if one of them is missing.
 */
export async function createMachine({ files = {}, folder = 'user', source = WORK_TREE, need } = {}) {
  const programs = await installPrograms();
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'donegate-')));
  const [home, project, bin, tmp] = [`${folder}/home`, `${folder}/project`, 'bin', 'tmp'].map((path) => {
    mkdirSync(join(root, path), { recursive: true });
    return join(root, path);
  });
  const plugin = join(root, 'donegate');
  publish(source, plugin);
  writeFiles(project, files);
  commitAll(project);
  symlinkSync(process.execPath, join(bin, 'node'));
  symlinkSync(join(process.execPath, '../npm'), join(bin, 'npm'));
  // The real one would ask the service manager of the computer that the tests run on.
  writeFileSync(join(bin, 'systemd-inhibit'), '#!/bin/sh\necho "$1" > "$HOME/inhibited"\nexec cat\n', { mode: 0o755 });

  // Codex runs the agent's commands in a login shell, for which the system's profile resets PATH.
  writeFiles(home, { '.profile': `PATH=${quote([bin])}:$PATH\n` });

  const models = new Map();
  const server = createServer((request, response) => {
    const model = models.get(request.url.split('?')[0]);
    (model ? model.serve(request, response) : serveGit(root, request, response)).catch(() => response.destroy());
  });
  const namespace = await openNamespace(server);

  let prefix = namespace.enter;

  const machine = {
    root,
    home,
    project,
    bin,
    plugin,
    need,
    pluginUrl: `${namespace.url}/donegate.git`,
    env: {
      HOME: home,
      PATH: [bin, ...SYSTEM_PATH].join(':'),
      TMPDIR: tmp,
      SHELL: '/bin/bash',
      LANG: 'C.UTF-8',
      TERM: 'xterm-256color',
      npm_config_update_notifier: 'false',
    },
    listProcesses: namespace.listProcesses,
    read: (path) => readFileSync(join(project, path), 'utf8'),

    /** Shows later commands an /etc with these files added. The real /etc stays as it is. */
    addSystemFiles(systemFiles) {
      const etc = join(root, 'etc');
      writeFiles(etc, systemFiles);
      prefix = [...namespace.enter, 'unshare', '-m', 'sh', '-c', OVERLAY_ETC, etc];
    },

    spawn(command, { cwd = project, env } = {}) {
      const [program, ...args] = [...prefix, ...command];
      return spawn(program, args, { cwd, env: { ...machine.env, ...env } });
    },

    async run(command, options) {
      const child = machine.spawn(command, options);
      child.stdin.end();
      const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
      return { code, stdout, stderr };
    },

    /** Runs a command that has to succeed, and returns its output. */
    async must(command, options) {
      const { code, stdout, stderr } = await machine.run(command, options);
      if (code !== 0) throw new Error(`${command.join(' ')} exited ${code}:\n${stdout}${stderr}`);
      return stdout;
    },

    /** What `donegate status --json` prints in the project. */
    async status() {
      const { stdout, stderr } = await machine.run([join(machine.plugin, 'bin/donegate'), 'status', '--json']);
      if (!stdout.startsWith('{')) throw new Error(`donegate status printed: ${stdout}${stderr}`);
      return JSON.parse(stdout);
    },

    /** Installs the CLI with npm, from a tarball or a git URL. `plugin` then names that copy, and the source is gone. */
    async installCli(from) {
      const install = 'npm install --silent --offline --global --prefix npm';
      const what = from === 'tarball' ? '"./$(npm pack --silent --ignore-scripts "$0")"' : '"git+file://$0"';
      await machine.must(['sh', '-c', `${install} ${what} && rm -rf "$0"`, plugin], { cwd: root });
      machine.plugin = join(root, 'npm/lib/node_modules/donegate');
    },

    /** Puts a host on the machine, without the plugin. */
    addHost(host) {
      symlinkSync(programs[host.program], join(bin, host.program));
      Object.assign(machine.env, host.configure({ home, project, url: namespace.url }));
      const model = createModel(host.wire, project);
      models.set(host.wire.path, model);
      return driveHost(machine, host, model);
    },

    /** Puts a host on the machine and installs the plugin in it, as the README says to. */
    async install(host, options) {
      const agent = machine.addHost(host);
      await host.install(machine, 'donegate@donegate', options);
      return agent;
    },

    async close() {
      await namespace.close();
      rmSync(root, { recursive: true, force: true, maxRetries: 3 });
      const [fault] = [...models.values()].flatMap((model) => model.faults);
      if (fault) throw fault;
    },
  };
  return machine;
}

function driveHost(machine, host, model) {
  /** Sends one prompt with no terminal, and waits for the host to exit. */
  async function prompt(line, script = [], { conversation, cwd } = {}) {
    const first = model.requests.length;
    model.follow(script);
    const result = await machine.run(host.headless(line, conversation), { cwd });
    const events = result.stdout.match(/^\{.*/gm)?.map((event) => JSON.parse(event)) ?? [];
    const requests = model.requests.slice(first);
    return {
      ...result,
      events,
      requests: requests.filter((request) => !request.agent),
      subagentRequests: requests.filter((request) => request.agent),
      /** Sends the next prompt of the same conversation. */
      followUp: (next, steps) => prompt(next, steps, { conversation: host.findConversation(events), cwd }),
    };
  }

  return {
    model,
    prompt,
    async openTerminal({ ready = host.terminal.ready } = {}) {
      const terminal = await openTerminal(machine, host.terminal);
      await terminal.waitFor(ready);
      return terminal;
    },
  };
}
