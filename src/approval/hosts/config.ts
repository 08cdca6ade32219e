// Reads the hosts' files, and sees them as they would be without `protect`'s changes.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse as parseToml } from 'smol-toml';
import * as v from 'valibot';
import { InputError, messageOf } from '../../system/errors.ts';
import { decodeText } from '../../system/text/decode.ts';
import { isRecord } from '../../system/text/json.ts';
import type { Change, Entry, Route, Source } from '../routes/store.ts';
import type { Layer, Router } from './router.ts';

/** What lies at `path` in a JSON or TOML file, if it is there. */
export function readConfig(file: string, path: string[] = []): unknown {
  try {
    const text = decodeText(readFileSync(file));
    // By way of JSON, so that values compare alike whichever parser made them.
    const values = JSON.parse(file.endsWith('.toml') ? JSON.stringify(parseToml(text)) : text.trim() || '{}');
    return path.reduce((value, key) => (isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined), values);
  } catch (error) {
    if (/^ENO(ENT|TDIR)$/.test((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw new InputError(`Could not read ${file}: ${messageOf(error).split('\n')[0]}`);
  }
}

/** `undone` are changes to leave out of the user's own source. */
export function readLayers(sources: Source[], undone: Change[] = []): Layer[] {
  return sources.map((source) => {
    const table = readConfig(source.file, source.path);
    const servers = new Map(Object.entries(isRecord(table) ? table : {}));
    for (const change of source.isOwn ? undone : []) servers.set(change.name, revert(change, servers.get(change.name)));
    const entries = [...servers].filter((pair): pair is [string, Entry] => isRecord(pair[1]));
    return { ...source, servers: Object.assign(Object.create(null), Object.fromEntries(entries)) };
  });
}

/** A key that the user has set since then keeps its value. */
function revert({ before, after, mark }: Change, current: unknown): unknown {
  if (!isRecord(current) || current[mark] !== after[mark]) return current;
  if (!before) return undefined;
  const choose = (key: string): unknown => (isDeepStrictEqual(current[key], after[key]) ? before[key] : current[key]);
  const keys = Object.keys({ ...before, ...current }).filter((key) => choose(key) !== undefined);
  return Object.fromEntries(keys.map((key) => [key, choose(key)]));
}

export function findOwn(layers: Layer[], name: string): Entry | undefined {
  return layers.find(({ isOwn }) => isOwn)?.servers[name];
}

export function findEntry(router: Router, layers: Layer[], name: string): Entry | undefined {
  const entries = layers.map(({ servers }) => servers[name]).filter(isRecord);
  return entries.length > 0 ? router.merge(entries) : undefined;
}

export function pickTransport({ transportKeys }: Router, entry: Entry): Entry {
  return Object.fromEntries(Object.entries(entry).filter(([key]) => transportKeys.includes(key)));
}

export function omitKeys(entry: Entry, keys: string[]): Entry {
  return Object.fromEntries(Object.entries(entry).filter(([key]) => !keys.includes(key)));
}

export function findEntryDrift(router: Router, { sources, changes, server, entry }: Route): string | undefined {
  const layers = readLayers(sources, changes);
  const current = findEntry(router, layers, server);
  if (!current) return "the server's entry has been removed";
  const file = layers.find(({ servers }) => servers[server])?.file;
  if (!isDeepStrictEqual(pickTransport(router, current), entry)) return `the server's entry in ${file} has changed`;
}

/** Whether the host, reading these layers, starts the gate and not the server. */
export function isRouted(router: Router, layers: Layer[], changes: Change[]): boolean {
  return changes.every(({ name, after, mark }) => {
    const entry = findEntry(router, layers, name) ?? {};
    if (mark !== 'command') return entry[mark] === after[mark];
    return isDeepStrictEqual(pickTransport(router, entry), pickTransport(router, after));
  });
}

export function parseEntry<T>(schema: v.GenericSchema<unknown, T>, entry: Entry): T {
  const { success, output, issues } = v.safeParse(schema, entry);
  if (success) return output;
  const [issue] = issues;
  throw new InputError(`The gate cannot use the "${v.getDotPath(issue)}" of this server's entry: ${issue.message}`);
}

/** `dir` and the folders above it, nearest first. */
export function listAncestors(dir: string): string[] {
  return dirname(dir) === dir ? [dir] : [dir, ...listAncestors(dirname(dir))];
}
