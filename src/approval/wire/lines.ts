import type { Id } from './message.ts';

const EDGE_BYTES = 200;
const MAX_UNREAD_LOG_BYTES = 2 ** 20;
const ID = String.raw`"id"\s*:\s*(-?\d{1,15}|"[\w .:/-]*")\s*`;
const FLAT_MEMBER = String.raw`"\w+"\s*:\s*"[^"\\]*"\s*`;
const ID_AT_START = new RegExp(String.raw`^\s*\{\s*(?:${FLAT_MEMBER},\s*)*${ID},`);
const ID_AT_END = new RegExp(String.raw`,\s*${ID}(?:,\s*${FLAT_MEMBER})*\}\s*$`);

export interface LineHandlers {
  onLine(line: Buffer): void;
  /** `id` is the message's, if it stands at either end of the line. */
  onOversized(id: Id | null): void;
}

/** Returns the function to feed chunks to. Of a line past the limit, only the two ends are kept. */
export function splitLines(maxBytes: number, { onLine, onOversized }: LineHandlers): (chunk: Buffer) => void {
  let parts: Buffer[] = [];
  let size = 0;
  let start: string | undefined;

  function add(part: Buffer): void {
    parts.push(part);
    size += part.length;
    if (size <= maxBytes) return;
    const kept = Buffer.concat(parts);
    start ??= kept.toString('latin1', 0, EDGE_BYTES);
    parts = [Buffer.from(kept.subarray(-EDGE_BYTES))];
  }

  function finish(): void {
    const [only] = parts;
    const line = only && parts.length === 1 ? only : Buffer.concat(parts);
    const head = start;
    parts = [];
    size = 0;
    start = undefined;
    if (head === undefined) onLine(line);
    else onOversized(readId(ID_AT_START.exec(head) ?? ID_AT_END.exec(line.toString('latin1'))));
  }

  return (chunk) => {
    let from = 0;
    for (let end = chunk.indexOf(10); end >= 0; end = chunk.indexOf(10, from)) {
      add(chunk.subarray(from, end));
      finish();
      from = end + 1;
    }
    if (from < chunk.length) add(chunk.subarray(from));
  };
}

/** Passes a server's log on. Nobody need read our stderr, so what piles up there is dropped, and never waited for. */
export function passLog(text: string | Buffer): void {
  if (process.stderr.writableLength < MAX_UNREAD_LOG_BYTES) process.stderr.write(text);
}

function readId(match: RegExpExecArray | null): Id | null {
  const literal = match?.[1];
  if (literal === undefined) return null;
  return literal.startsWith('"') ? literal.slice(1, -1) : Number(literal);
}
