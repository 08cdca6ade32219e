// A server's tools, as it lists them.

import * as v from 'valibot';
import { attempt } from '../system/errors.ts';
import { digest } from '../system/ledger/digest.ts';
import { canonicalJson } from '../system/signing/statement.ts';
import { isRecord } from '../system/text/json.ts';
import type { Ask } from './wire/asker.ts';

const MAX_PAGES = 1000;
const PINNED_PARTS = ['title', 'description', 'inputSchema', 'outputSchema', 'annotations'];

const Tool = v.looseObject({ name: v.string() });
const Page = v.object({ tools: v.array(v.unknown()), nextCursor: v.nullish(v.string()) });

export type Tool = v.InferOutput<typeof Tool>;

export function readTools(result: unknown): Tool[] {
  return v.is(Page, result) ? result.tools.filter((tool) => v.is(Tool, tool)) : [];
}

/** An empty cursor is a cursor too. Some servers mean it as the end, so a repeat or a refusal of it ends the list. */
export async function listTools(ask: Ask): Promise<Tool[]> {
  const tools = new Map<string, Tool>();
  const cursors = new Set<string | undefined>();
  let cursor: string | undefined;
  while (!cursors.has(cursor)) {
    if (cursors.add(cursor).size > MAX_PAGES) throw new Error(`tools/list has more than ${MAX_PAGES} pages`);
    const asked = ask('tools/list', { cursor });
    const page = await (cursor === '' ? asked.catch(() => ({ tools: [] })) : asked);
    if (!v.is(Page, page)) throw new Error('tools/list gave no list of tools');
    for (const tool of readTools(page)) tools.set(JSON.stringify(tool), tool);
    cursor = page.nextCursor ?? undefined;
  }
  return [...tools.values()];
}

export function isReadOnly({ annotations }: Tool): boolean {
  return isRecord(annotations) && annotations.readOnlyHint === true;
}

export function fingerprint(tool: Tool): string {
  const parts = PINNED_PARTS.map((part) => tool[part]);
  // A description that was cut through an emoji has no canonical form.
  return digest(attempt(() => canonicalJson(parts)) ?? JSON.stringify(parts));
}
