// One app, launched for one case of a scenario, on a free port and with a scratch folder of its own.
import { once } from 'node:events';
import { closeSync, existsSync, fstatSync, mkdirSync, openSync, readSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { quote } from 'shell-quote';
import type { DriveResult } from '../../core/behavior.ts';
import { formatDuration } from '../../core/phrases.ts';
import { messageOf } from '../../system/errors.ts';
import {
  type Background,
  type Ending,
  runCommand,
  SHUTDOWN_MS,
  startCommand,
} from '../../system/process/run-command.ts';
import type { Scratch } from '../../system/process/scratch.ts';
import { expand } from './drivers/surface.ts';
import type { App } from './format.ts';

const HOST = '127.0.0.1';
const POLL_MS = 200;
const TAIL_LINES = 10;
const TAIL_BYTES = 16 * 1024;

/** Ends a drive. */
export class Setback extends Error {
  readonly result: DriveResult;
  readonly lines: string[];

  constructor(result: DriveResult, detail: string, lines: string[] = []) {
    super(detail);
    this.result = result;
    this.lines = lines;
  }
}

export interface Instance {
  app: App;
  cwd: string;
  port: number;
  url: string;
  /** Its own variables, on top of the user's. */
  env: Record<string, string>;
  inherited: NodeJS.ProcessEnv;
  scratch: Scratch;
  server?: Background;
}

/** Gives each app its port and its variables. Every app knows the others, as WEB_URL, WEB_PORT and WEB_SCRATCH. */
export async function placeApps(
  apps: App[],
  root: string,
  scratch: Scratch,
  shared: Record<string, string>,
  inherited = process.env,
): Promise<Instance[]> {
  const holders = apps.map((app) => ({ app, server: createServer().listen(0, HOST) }));
  await Promise.all(holders.map(({ server }) => once(server, 'listening')));
  const places = holders.map(({ app, server }) => {
    const { port } = server.address() as AddressInfo;
    const own = { PORT: `${port}`, URL: `http://${HOST}:${port}`, SCRATCH: join(scratch.dir, 'state', app.name) };
    mkdirSync(own.SCRATCH, { recursive: true });
    return { app, port, own };
  });
  await Promise.all(holders.map(({ server }) => once(server.close(), 'close')));
  const named = places.flatMap(({ app, own }) =>
    Object.entries(own).map(([name, value]) => [`${app.name.toUpperCase().replaceAll('-', '_')}_${name}`, value]),
  );
  return places.map(({ app, port, own }) => {
    const scripts = join(scratch.dir, 'verifier', app.name, 'scripts');
    const given = { ...shared, ...Object.fromEntries(named), ...own, HOST, ROOT: root, SCRIPTS: scripts };
    const wished = Object.entries(app.env).map(([name, value]) => [name, expand(value, { ...inherited, ...given })]);
    const env = { ...given, ...Object.fromEntries(wished), ...own };
    return { app, cwd: join(root, app.dir), port, url: own.URL, env, inherited, scratch };
  });
}

export async function launch(instance: Instance): Promise<void> {
  const { app, cwd, env, inherited, scratch } = instance;
  for (const [service, command] of Object.entries(app.services)) {
    const { problem, lines } = await runIn(instance, 'service', command);
    if (problem) throw new Setback('blocked', `the service ${service}`, lines);
  }
  if (app.cleanup) {
    const differing = Object.entries(inherited).filter(
      ([name, value]) => /^[a-z_]\w*$/i.test(name) && value !== process.env[name],
    );
    const exports = [...differing, ...Object.entries(env)].map(
      ([name, value = '']) => `export ${name}=${quote([value])}`,
    );
    scratch.defer([...exports, `cd ${quote([cwd])}`, `/bin/sh -c ${quote([app.cleanup])}`].join(' && '));
  }
  if (app.prepare) {
    const { problem, lines } = await runIn(instance, 'prepare', app.prepare);
    if (problem) throw unwell(`preparing ${app.name} ${problem}`, lines);
  }
  if (app.launch) instance.server = startCommand(app.launch, cwd, { ...inherited, ...env }, logOf(instance, 'launch'));
  for (const deadline = Date.now() + app.timeout; ; await sleep(POLL_MS)) {
    const setback = await examine(instance);
    if (!setback) return;
    if (!instance.server || instance.server.exitCode() !== undefined || Date.now() > deadline) throw setback;
  }
}

/** Doctor: gives what is wrong with the instance, if anything is. */
export async function examine(instance: Instance): Promise<Setback | undefined> {
  const { app, server, url } = instance;
  const served = (): string[] => tailOf(logOf(instance, 'launch'));
  const [, route] = /^GET (\/\S*)$/.exec(app.doctor) ?? [];
  const { problem, lines } = route ? await ask(url + route, app.timeout) : await runIn(instance, 'doctor', app.doctor);
  // Asked last, since the app may end while the Doctor waits for it.
  const code = server?.exitCode();
  if (code !== undefined) return unwell(`${app.name} ended with ${code}`, served());
  return problem ? unwell(`the Doctor of ${app.name}, ${app.doctor}, ${problem}`, [...served(), ...lines]) : undefined;
}

export function isListening(port: number): Promise<boolean> {
  const socket = connect(port, HOST);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

interface Answer {
  problem?: string;
  lines: string[];
}

export async function runIn(instance: Instance, job: string, command: string, more = {}): Promise<Answer> {
  const { app, cwd } = instance;
  const outputFile = logOf(instance, job);
  const env = { ...instance.inherited, ...instance.env, ...more };
  // `prepare` may start a database that the app needs, and that its `cleanup` stops.
  const keepsDaemons = app.cleanup !== undefined;
  const { ending } = await runCommand({
    command,
    cwd,
    env,
    timeoutMs: app.timeout,
    outputFile,
    keepsDaemons,
    graceMs: SHUTDOWN_MS,
  });
  return { problem: describeEnding(ending, app.timeout), lines: tailOf(outputFile) };
}

export function logOf({ app, scratch }: Instance, job: string): string {
  return join(scratch.dir, 'evidence', `${app.name}-${job}.log`);
}

async function ask(url: string, timeoutMs: number): Promise<Answer> {
  try {
    const { status, body } = await fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(timeoutMs) });
    await body?.cancel();
    return { problem: status < 400 ? undefined : `got the status ${status}`, lines: [] };
  } catch (error) {
    return { problem: `got no answer on $PORT (${messageOf(error)})`, lines: [] };
  }
}

function describeEnding(ending: Ending, timeoutMs: number): string | undefined {
  if (ending.kind === 'exited') return ending.code === 0 ? undefined : `ended with ${ending.code}`;
  if (ending.kind === 'timed-out') return `took over ${formatDuration(timeoutMs)}`;
  return ending.kind === 'killed' ? 'was killed' : `did not start (${ending.reason})`;
}

function unwell(detail: string, lines: string[]): Setback {
  const [, tool] = /([^\s:]+): (?:command )?not found$/m.exec(lines.join('\n')) ?? [];
  const isToolMissing = tool && detail.endsWith('ended with 127');
  return isToolMissing ? new Setback('blocked', `the tool ${tool}`, lines) : new Setback('unhealthy', detail, lines);
}

function tailOf(file: string): string[] {
  if (!existsSync(file)) return [];
  const fd = openSync(file, 'r');
  const start = Math.max(0, fstatSync(fd).size - TAIL_BYTES);
  const tail = Buffer.alloc(TAIL_BYTES);
  const text = tail.toString('utf8', 0, readSync(fd, tail, 0, TAIL_BYTES, start));
  closeSync(fd);
  // A line that was cut could hold a part of a secret, which masking would miss.
  const lines = text.split('\n').slice(start > 0 ? 1 : 0);
  return lines.filter((line) => line.trim() !== '').slice(-TAIL_LINES);
}
