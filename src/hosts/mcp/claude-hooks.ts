// An Elicitation hook can accept for the user, and an ElicitationResult hook can turn a no into a yes.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isRecord } from '../../approval/wire/message.ts';
import { homeDir } from '../../ledger/places.ts';
import { decodeText } from '../../text/decode.ts';
import { listAncestors, readConfig } from './config.ts';
import type { Site } from './router.ts';

const EVENTS = ['Elicitation', 'ElicitationResult'];
const MANAGED_FOLDER = process.platform === 'darwin' ? '/Library/Application Support/ClaudeCode' : '/etc/claude-code';
/** Their Markdown files can declare hooks in front matter. */
const PROMPT_FOLDERS = ['skills', 'agents', 'commands'];

export function findAnswerers(server: string, { cwd, env, project }: Site): string[] {
  const home = env.CLAUDE_CONFIG_DIR || join(env.HOME || homeDir(), '.claude');
  const inProject = listAncestors(cwd).filter((dir) => dir === cwd || dir.startsWith(`${project}/`));
  const folders = [...[...inProject, project].map((dir) => join(dir, '.claude')), home];
  const settings = [
    join(MANAGED_FOLDER, 'managed-settings.json'),
    ...listFiles(join(MANAGED_FOLDER, 'managed-settings.d'), '.json'),
    ...folders.flatMap((dir) => [join(dir, 'settings.local.json'), join(dir, 'settings.json')]),
  ];
  const plugins = listPlugins(home, settings);
  const inJson = [...settings, ...plugins.flatMap(listHookFiles)].flatMap((file) =>
    EVENTS.filter((event) => declares(file, event, server)).map((event) => `an ${event} hook in ${file}`),
  );
  const inMarkdown = [...folders, ...plugins]
    .flatMap((dir) => PROMPT_FOLDERS.flatMap((name) => listFiles(join(dir, name), '.md')))
    .filter((file) => /\bElicitation(Result)?["']?\s*:/.test(readFrontMatter(file)))
    .map((file) => `an elicitation hook in ${file}`);
  return [...new Set([...inJson, ...inMarkdown])];
}

function declares(file: string, event: string, server: string): boolean {
  // A plugin's manifest may hold the whole of a hooks file, or a list of them.
  const tables = [read(file, ['hooks'])].flat().flatMap((table) => (isRecord(table) ? [table, table.hooks] : []));
  return tables
    .flatMap((table) => (isRecord(table) ? table[event] : []))
    .some((group) => isRecord(group) && [group.hooks ?? []].flat().length > 0 && mayMatch(group.matcher, server));
}

function mayMatch(matcher: unknown, server: string): boolean {
  if (typeof matcher !== 'string') return true;
  try {
    return matcher.split(/\s*,\s*/).includes(server) || new RegExp(matcher).test(server);
  } catch {
    return true;
  }
}

/** The folders of the installed plugins, but for those that the settings turn off. */
function listPlugins(home: string, settings: string[]): string[] {
  const installed = read(join(home, 'plugins', 'installed_plugins.json'), ['plugins']);
  const isOff = (id: string): boolean =>
    settings.map((file) => read(file, ['enabledPlugins', id])).find((value) => value !== undefined) === false;
  return Object.entries(isRecord(installed) ? installed : {})
    .flatMap(([id, copies]) => (isOff(id) ? [] : copies))
    .flatMap((copy) => (isRecord(copy) && typeof copy.installPath === 'string' ? copy.installPath : []));
}

function listHookFiles(plugin: string): string[] {
  const manifest = join(plugin, '.claude-plugin', 'plugin.json');
  const named = [read(manifest, ['hooks'])].flat().filter((path) => typeof path === 'string');
  return [manifest, ...['hooks/hooks.json', ...named].map((path) => resolve(plugin, path))];
}

function listFiles(dir: string, ending: string): string[] {
  return (existsSync(dir) ? readdirSync(dir, { recursive: true, encoding: 'utf8' }) : [])
    .map((name) => join(dir, name))
    .filter((file) => file.endsWith(ending) && statSync(file, { throwIfNoEntry: false })?.isFile());
}

function readFrontMatter(file: string): string {
  return /^\s*---\n.*?\n---/s.exec(decodeText(readFileSync(file)))?.[0] ?? '';
}

/** Claude Code passes over a file that it cannot read. */
function read(file: string, path: string[]): unknown {
  try {
    return readConfig(file, path);
  } catch {
    return undefined;
  }
}
