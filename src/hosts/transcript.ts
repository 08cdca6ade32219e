// Hosts keep transcripts as JSON lines. They can be large, and their last line can be half written.
import { closeSync, createReadStream, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import { createInterface } from 'node:readline';
import * as v from 'valibot';
import type { Tokens } from '../gate/caller.ts';

export function rowsIn<Row>(lines: string[], schema: v.GenericSchema<unknown, Row>): Row[] {
  const json = v.pipe(v.string(), v.parseJson(), schema);
  return lines.flatMap((line) => {
    const parsed = v.safeParse(json, line);
    return parsed.success ? [parsed.output] : [];
  });
}

export async function readRows<Row>(
  file: string,
  marker: string,
  schema: v.GenericSchema<unknown, Row>,
): Promise<Row[]> {
  const rows: Row[] = [];
  if (!existsSync(file)) return rows;
  for await (const line of createInterface({ input: createReadStream(file) }))
    if (line.includes(marker)) rows.push(...rowsIn([line], schema));
  return rows;
}

/** The lines in the first or, for a negative length, the last bytes of a file. */
export function readEdge(file: string, bytes: number): string[] {
  if (!existsSync(file)) return [];
  const descriptor = openSync(file, 'r');
  try {
    const { size } = fstatSync(descriptor);
    const part = Buffer.allocUnsafe(Math.min(size, Math.abs(bytes)));
    return part
      .toString('utf8', 0, readSync(descriptor, part, 0, part.length, bytes < 0 ? size - part.length : 0))
      .split('\n');
  } finally {
    closeSync(descriptor);
  }
}

export function sumTokens(uses: (Tokens & { timestamp: string })[], from: number, to: number): Tokens | undefined {
  const inRun = uses.filter(({ timestamp }) => Date.parse(timestamp) >= from && Date.parse(timestamp) <= to);
  const sum = (key: keyof Tokens): number => inRun.reduce((total, use) => total + use[key], 0);
  return inRun.length > 0 ? { input: sum('input'), cachedInput: sum('cachedInput'), output: sum('output') } : undefined;
}
