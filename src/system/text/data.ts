// Manifests as plain data.
import { safeLoad } from 'js-yaml';
import { type ParseError, parse as parseJsonc } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { attempt } from '../errors.ts';
import { isRecord } from './json.ts';

/** The parts of a manifest that can affect the check, each under the name by which the user knows it. */
export type View = Record<string, unknown>;

/** Throws where the tool that reads the file would. */
export function parseData(path: string, text: string): unknown {
  if (text.trim() === '') return {};
  if (path.endsWith('.toml')) return parseToml(text, { integersAsBigInt: 'asNeeded' });
  if (/\.ya?ml$/.test(path)) return safeLoad(text);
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

/** INI as Python reads it, where an indented line continues a value. */
export function parseIni(text: string): Record<string, Record<string, string>> {
  const sections: Record<string, Record<string, string>> = {};
  let section: Record<string, string> = {};
  for (const entry of text
    .replace(/^\s*[#;].*/gm, '')
    .trim()
    .split(/\n(?=\S)/)) {
    const header = /^\[(.*)\][ \t]*(?:[#;].*)?(?:\n([\s\S]*))?$/.exec(entry);
    if (header) {
      section = { ...sections[header[1] ?? ''] };
      sections[header[1] ?? ''] = section;
    }
    const setting = (header ? (header[2] ?? '') : entry).trim();
    const [, key, value = ''] = /^([^=:]+?)\s*[=:]([\s\S]*)/.exec(setting) ?? [];
    if (key)
      section[key] = value
        .trim()
        .replace(/[ \t]+/g, ' ')
        .replace(/\s*\n\s*/g, '\n');
    else if (setting !== '') throw new SyntaxError(`"${setting}" is not a setting`);
  }
  return sections;
}

/** Equal for equal data, whatever the order of its keys. */
export function canonical(value: unknown): string {
  const sorted = (_: string, item: unknown): unknown => {
    if (typeof item === 'bigint') return String(item);
    return isRecord(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item;
  };
  return JSON.stringify(value, sorted) ?? '';
}
