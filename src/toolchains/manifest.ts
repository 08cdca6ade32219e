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
