// A server's tools, as it lists them.
import * as v from 'valibot';
import { digest } from '../ledger/digest.ts';
import { canonicalJson } from '../signing/canonical.ts';
import type { Ask } from './wire/asker.ts';
import { isRecord } from './wire/message.ts';

const MAX_PAGES = 1000;
const PINNED_PARTS = ['title', 'description', 'inputSchema', 'outputSchema', 'annotations'];

const Tool = v.looseObject({ name: v.string() });
const Page = v.object({ tools: v.array(v.unknown()), nextCursor: v.nullish(v.string()) });

export type Tool = v.InferOutput<typeof Tool>;

export function readTools(result: unknown): Tool[] {
  return v.is(Page, result) ? result.tools.filter((tool) => v.is(Tool, tool)) : [];
}

export async function listTools(ask: Ask): Promise<Tool[]> {
  const pages: Tool[][] = [];
  let cursor: string | undefined;
  do {
    if (pages.length === MAX_PAGES) throw new Error(`tools/list has more than ${MAX_PAGES} pages`);
    const page = await ask('tools/list', { cursor });
    if (!v.is(Page, page)) throw new Error('tools/list gave no list of tools');
    pages.push(readTools(page));
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return pages.flat();
}

export function isReadOnly({ annotations }: Tool): boolean {
  return isRecord(annotations) && annotations.readOnlyHint === true;
}

export function fingerprint(tool: Tool): string {
  const parts = PINNED_PARTS.map((part) => tool[part]);
  try {
    return digest(canonicalJson(parts));
  } catch {
    // A description that was cut through an emoji has no canonical form.
    return digest(JSON.stringify(parts));
  }
}
