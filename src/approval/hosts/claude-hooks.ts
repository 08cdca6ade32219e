// An Elicitation hook can accept for the user, and an ElicitationResult hook can turn a no into a yes.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { claudeHome } from '../../hosts/claude/host.ts';
import { readJson, readLayers } from '../../hosts/claude/settings.ts';
import { findSetting, type Layer } from '../../hosts/doctor/settings.ts';
import { attempt } from '../../system/errors.ts';
import { decodeText } from '../../system/text/decode.ts';
import { readFrontMatter } from '../../system/text/front-matter.ts';
import { isRecord } from '../../system/text/json.ts';
import { isWithin } from '../../system/text/paths.ts';
import { listAncestors } from './config.ts';
import type { RouteContext } from './router.ts';

const EVENTS = ['Elicitation', 'ElicitationResult'];
const EVENT_KEY = /\bElicitation(Result)?["']?\s*:/;
/** Their Markdown files can declare hooks in front matter. */
const PROMPT_FOLDERS = ['skills', 'agents', 'commands'];

export function findAnswerers(server: string, { cwd, env, project }: RouteContext): string[] {
  // A conversation may start in any folder between here and the top.
  const folders = [...new Set([cwd, ...listAncestors(cwd).filter((dir) => isWithin(dir, project)), project])];
  const stacks = folders.map((dir) => readLayers({ cwd: dir, env }));
  const settings = new Set(stacks.flat().map(({ file }) => file));
  const plugins = listPlugins(claudeHome(env), stacks);
  const inJson = [...settings, ...plugins.flatMap(listHookFiles)].flatMap((file) =>
    EVENTS.filter((event) => declares(file, event, server)).map((event) => `an ${event} hook in ${file}`),
  );
  const inMarkdown = [...folders.map((dir) => join(dir, '.claude')), claudeHome(env), ...plugins]
    .flatMap((dir) => PROMPT_FOLDERS.flatMap((name) => listMarkdown(join(dir, name))))
    .filter(declaresInFrontMatter)
    .map((file) => `an elicitation hook in ${file}`);
  return [...new Set([...inJson, ...inMarkdown])];
}

function readKey(file: string, key: string): unknown {
  const values = readJson(file);
  return isRecord(values) ? values[key] : undefined;
}

function declares(file: string, event: string, server: string): boolean {
  // A plugin's manifest may hold the whole of a hooks file, or a list of them.
  const tables = [readKey(file, 'hooks')].flat().flatMap((table) => (isRecord(table) ? [table, table.hooks] : []));
  return tables
    .flatMap((table) => (isRecord(table) ? table[event] : []))
    .some((group) => isRecord(group) && [group.hooks ?? []].flat().length > 0 && mayMatch(group.matcher, server));
}

function mayMatch(matcher: unknown, server: string): boolean {
  if (typeof matcher !== 'string' || matcher.split(/\s*,\s*/).includes(server)) return true;
  return attempt(() => new RegExp(matcher).test(server)) ?? true;
}

/** The folders of the installed plugins, but for those that the settings of every folder turn off. */
function listPlugins(home: string, stacks: Layer[][]): string[] {
  const isOff = (id: string): boolean => stacks.every((layers) => findSetting(layers, ['enabledPlugins', id], false));
  const installed = readKey(join(home, 'plugins', 'installed_plugins.json'), 'plugins');
  return Object.entries(isRecord(installed) ? installed : {})
    .flatMap(([id, copies]) => (isOff(id) ? [] : copies))
    .flatMap((copy) => (isRecord(copy) && typeof copy.installPath === 'string' ? copy.installPath : []));
}

function listHookFiles(plugin: string): string[] {
  const manifest = join(plugin, '.claude-plugin', 'plugin.json');
  const named = [readKey(manifest, 'hooks')].flat().filter((path) => typeof path === 'string');
  return [manifest, ...['hooks/hooks.json', ...named].map((path) => resolve(plugin, path))];
}

function listMarkdown(dir: string): string[] {
  return (attempt(() => readdirSync(dir, { recursive: true, encoding: 'utf8' })) ?? [])
    .map((name) => join(dir, name))
    .filter((file) => file.endsWith('.md') && statSync(file, { throwIfNoEntry: false })?.isFile());
}

/** Where the front matter is not strict YAML the host may still read it, so then the whole file counts. */
function declaresInFrontMatter(file: string): boolean {
  const text = decodeText(readFileSync(file));
  const at = text.search(EVENT_KEY);
  return at >= 0 && at < text.length - (attempt(() => readFrontMatter(text).body.length) ?? 0);
}
