import { parse } from 'jsonc-parser';
import { parseJson } from '../system/text/json.ts';

/** The fields of a parsed value, or none where it is not an object. Manifests and lockfiles may hold anything. */
export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/** Some hold comments or trailing commas. The parser that takes those is several times slower. */
export function parseManifest(text: string): Record<string, unknown> {
  return fieldsOf(parseJson(text) ?? parse(text, [], { allowTrailingComma: true }));
}

/** What a package.json depends on, as name and range. */
export function listDependencies(manifest: Record<string, unknown>, ...moreFields: string[]): [string, unknown][] {
  const fields = ['dependencies', 'optionalDependencies', 'peerDependencies', ...moreFields];
  return fields.flatMap((field) => Object.entries(fieldsOf(manifest[field])));
}

/** The name that a Python requirement starts with, in the form in which names are compared. */
export function pythonNameOf(requirement: string): string {
  return (/^\s*([a-z\d][\w.-]*)/i.exec(requirement)?.[1] ?? '').toLowerCase().replace(/[-_.]+/g, '-');
}
