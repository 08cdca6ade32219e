/** What one reader can take in with care. */
const PART_CHARACTERS = 120_000;
const MAX_PARTS = 12;

export interface FilePatch {
  path: string;
  patch: string;
}

/** Packs patches into parts in their order. One that is too large alone goes on in the next part. Nothing is dropped unnamed. */
export function splitDiff(
  patches: FilePatch[],
  partCharacters = PART_CHARACTERS,
): { parts: string[]; unseen: string[] } {
  const parts = [''];
  const unseen = new Set<string>();
  for (const { path, patch } of patches) {
    for (const [index, piece] of cutAtLines(patch, partCharacters).entries()) {
      const text = index === 0 ? piece : `(${path}, continued)\n${piece}`;
      const last = parts.at(-1) ?? '';
      if (last === '' || last.length + text.length <= partCharacters) parts[parts.length - 1] = last + text;
      else if (parts.length < MAX_PARTS) parts.push(text);
      else unseen.add(path);
    }
  }
  return { parts, unseen: [...unseen] };
}

function cutAtLines(text: string, size: number): string[] {
  const pieces: string[] = [];
  for (let from = 0; from < text.length; ) {
    const window = text.slice(from, from + size);
    const length = from + size >= text.length ? window.length : window.lastIndexOf('\n') + 1 || size;
    pieces.push(window.slice(0, length));
    from += length;
  }
  return pieces;
}
