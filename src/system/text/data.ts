// Manifests as plain data.
import { type ParseError, parse as parseJsonc } from 'jsonc-parser';
import { attempt } from '../errors.ts';
import { isRecord, parseJson } from './json.ts';

/** The parts of a manifest that can affect the check, each under the name by which the user knows it. */
export type View = Record<string, unknown>;

/** Throws where the tool that reads the file would. */
export function parseData(path: string, text: string): unknown {
  if (text.trim() === '') return {};
  // These two parsers are loaded late, since most stops read no manifest.
  if (path.endsWith('.toml')) {
    const toml: typeof import('smol-toml') = require('smol-toml');
    return toml.parse(text, { integersAsBigInt: 'asNeeded' });
  }
  if (/\.ya?ml$/.test(path)) {
    const yaml: typeof import('js-yaml') = require('js-yaml');
    return yaml.safeLoad(text);
  }
  if (path.endsWith('package.json')) return JSON.parse(text);
  const errors: ParseError[] = [];
  const data: unknown = parseJsonc(text, errors, { allowTrailingComma: true });
  if (errors.length > 0) throw new SyntaxError(`${path} is not JSON`);
  return data;
}

/** As much as can be read. */
export function parseLoosely(path: string, text = ''): unknown {
  return attempt(() => (path.endsWith('.json') ? parseJsonc(text) : parseData(path, text)));
}

/** The fields of a parsed value, or none where it is not an object. Manifests and lockfiles may hold anything. */
export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/** Some hold comments or trailing commas. The parser that takes those is several times slower. */
export function parseManifest(text: string): Record<string, unknown> {
  return fieldsOf(parseJson(text) ?? parseJsonc(text, [], { allowTrailingComma: true }));
}

export function at(data: unknown, dotted: string): unknown {
  return dotted.split('.').reduce((value, key) => (isRecord(value) ? value[key] : undefined), data);
}

export function recordAt(data: unknown, dotted?: string): View {
  const value = dotted === undefined ? data : at(data, dotted);
  return isRecord(value) ? value : {};
}

export function listAt(data: unknown, dotted: string): unknown[] {
  const value = at(data, dotted);
  return Array.isArray(value) ? value : [];
}

export function stringsAt(data: unknown, dotted: string): string[] {
  return listAt(data, dotted).filter((item) => typeof item === 'string');
}

export function pick(data: unknown, keys: string[]): View {
  return Object.fromEntries(keys.map((key) => [key, at(data, key)]));
}

/** The entries of one table that pass a test, each under its full name. */
export function entriesAt(data: unknown, dotted: string, isKept: (key: string, value: unknown) => boolean): View {
  const entries = Object.entries(recordAt(data, dotted || undefined)).filter(([key, value]) => isKept(key, value));
  return Object.fromEntries(entries.map(([key, value]) => [dotted ? `${dotted}.${key}` : key, value]));
}

/** For a list that may grow freely: what it has lost since the base, and its exclusions. */
export function narrowing(data: unknown, base: unknown, dotted: string): View {
  const now = stringsAt(data, dotted);
  const lost = stringsAt(base, dotted).filter((item) => !now.includes(item));
  return { [dotted]: [...lost, ...now.filter((item) => item.startsWith('!'))].join(' ') || undefined };
}

/** Equal for equal data, whatever the order of its keys. */
export function canonical(value: unknown): string {
  const sorted = (_: string, item: unknown): unknown => {
    if (typeof item === 'bigint') return String(item);
    return isRecord(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item;
  };
  return JSON.stringify(value, sorted) ?? '';
}
