// A check's output or report may be many megabytes, so it is read a block at a time and never held whole.
import { closeSync, openSync, readSync } from 'node:fs';
import { decodeText } from './decode.ts';

/** Blocks of text, which can be gone through any number of times. Each ends with a line, unless that is too long. */
export type LongText = Iterable<string>;

const BLOCK_BYTES = 2 ** 16;
/** What a block ends with, the best first. XML may come as one line. */
const ENDINGS = ['\n', '\r', '>'];
const isStartOfCharacter = (byte: number): boolean => byte >> 6 !== 0b10;

export function openText(path: string): LongText {
  return { [Symbol.iterator]: () => readBlocks(path) };
}

function* readBlocks(path: string): Generator<string> {
  const fd = openSync(path, 'r');
  const buffer = Buffer.allocUnsafe(BLOCK_BYTES);
  try {
    for (let position = 0, size = BLOCK_BYTES; size === BLOCK_BYTES; ) {
      size = readSync(fd, buffer, 0, BLOCK_BYTES, position);
      const end = size < BLOCK_BYTES ? size : findCut(buffer);
      yield decodeText(buffer.subarray(0, end));
      position += end;
    }
  } finally {
    closeSync(fd);
  }
}

function findCut(buffer: Buffer): number {
  const cut =
    ENDINGS.reduce((found, ending) => found || buffer.lastIndexOf(ending) + 1, 0) ||
    buffer.findLastIndex(isStartOfCharacter);
  return cut > 0 ? cut : buffer.length;
}

/** A line that is longer than a block is cut to its first part. */
export function* linesOf(text: LongText): Generator<string> {
  let isInLine = false;
  for (const block of text) {
    const lines = block.split('\n');
    const isOpen = lines.at(-1) !== '';
    yield* lines.slice(Number(isInLine), isOpen ? undefined : -1);
    isInLine = isOpen;
  }
}

export function shows(text: LongText, pattern: RegExp): boolean {
  for (const block of text) if (pattern.test(block)) return true;
  return false;
}

/** All of a short text, and so many characters from each end of a long one. */
export function endsOf(text: LongText, length: number): string {
  let head = '';
  const tail: string[] = [];
  let tailLength = 0;
  for (const block of text) {
    if (head.length < length) head += block;
    else {
      tail.push(block);
      tailLength += block.length;
    }
    while (tailLength - (tail[0]?.length ?? 0) > length) tailLength -= tail.shift()?.length ?? 0;
  }
  return head + tail.join('');
}
