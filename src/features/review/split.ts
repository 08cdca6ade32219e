// Cuts what a reviewer must read into pieces that a host returns whole.

/**
 * Codex cuts the middle out of a command's output over 40,000 bytes. Claude Code's Read stops at 25,000 tokens, which
 * dense text reaches at about the same size. One size serves both, since a run can move from one host to the other.
 */
export const READ_SIZE = 36_000;
const MAX_PARTS = 60;

export interface FilePatch {
  path: string;
  /** Where it was before a rename. */
  oldPath?: string;
  patch: string;
}

export interface Split {
  parts: string[];
  unseen: string[];
  /** The part in which each file's patch starts. */
  partOf?: Map<string, number>;
}

/** The bytes as Codex escapes them, with room for the number that Claude Code puts before each of its 2,000 lines. */
export function sizeOf(text: string): number {
  return linesOf(text).reduce((size, line) => size + Math.max(19, Buffer.byteLength(JSON.stringify(line)) + 4), 0);
}

/** Packs patches into parts. One that is too large alone comes last, so that it crowds out no other. Nothing is dropped unnamed. */
export function splitDiff(patches: FilePatch[], partSize: number): Split {
  const parts = [''];
  const unseen = new Set<string>();
  const files = patches.map(({ path, patch }) => ({ path, pieces: cutToSize(patch, partSize) }));
  const partOf = new Map<string, number>();
  let used = 0;
  for (const { path, pieces } of files.sort((a, b) => a.pieces.length - b.pieces.length)) {
    for (const [index, piece] of pieces.entries()) {
      const text = index === 0 ? piece : `(${path}, continued)\n${piece}`;
      const size = sizeOf(text);
      if (used > 0 && used + size > partSize) {
        if (parts.length === MAX_PARTS) {
          unseen.add(path);
          break;
        }
        parts.push('');
        used = 0;
      }
      parts[parts.length - 1] += text;
      used += size;
      if (index === 0) partOf.set(path, parts.length - 1);
    }
  }
  return { parts, unseen: [...unseen], partOf };
}

/** Cuts between lines, and within a line only if it is very long. */
export function cutToSize(text: string, size: number): string[] {
  // An escaped character takes up to six bytes.
  const stretch = new RegExp(`[^]{1,${Math.ceil(size / 7)}}`, 'gu');
  const pieces: string[] = [];
  let used = Infinity;
  for (const line of linesOf(text).flatMap((whole) => whole.match(stretch) ?? [])) {
    const cost = sizeOf(line);
    if (used + cost > size) {
      pieces.push('');
      used = 0;
    }
    pieces[pieces.length - 1] += line;
    used += cost;
  }
  return pieces;
}

/** A fence longer than any run of backticks inside, so that the text cannot close it. */
export function fence(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 3);
  const marks = '`'.repeat(longest + 1);
  return `${marks}\n${text.trimEnd()}\n${marks}`;
}

function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
