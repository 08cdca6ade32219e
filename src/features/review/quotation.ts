// Whether a reviewer's quotation is really something that the user said.

/** These scripts put no space between words, so each character counts as one. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}';
const WORD = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`, 'gu');
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const SENTENCE_END = /[.!?;](?=\s|$)|[。！？；]|\n\s*\n|\n(?=\s*(?:[-*+#]|\d+[.)]))/;
const ELLIPSIS = /\[?(?:\.{3}|…)\]?/;
const FILLERS = new Set(
  'a an the and or but of to in on at by for from with as is are be it its this that these those so if then i we you please'.split(
    ' ',
  ),
);
const NEGATIONS = new Set(['not', 'never', 'dont', 'without', 'mustnt', 'shouldnt', 'cannot', 'cant']);
/** A word counts as one, and a character of an unspaced script as a half. */
const MIN_WEIGHT = 2;

/** Case, spacing, punctuation and markup do not count. An ellipsis may join pieces that would each do alone. */
export function isQuotation(words: string, sources: string[]): boolean {
  const pieces = words
    .split(ELLIPSIS)
    .map(wordsOf)
    .filter((piece) => piece.length > 0);
  if (pieces.length === 0) return false;
  const sentences = sources.map((source) => source.split(SENTENCE_END).map(wordsOf));
  return pieces.every((piece) => sentences.some((source) => says(source, piece)));
}

function says(sentences: string[][], piece: string[]): boolean {
  const weight = piece.reduce((sum, word) => sum + (FILLERS.has(word) ? 0 : IS_UNSPACED.test(word) ? 0.5 : 1), 0);
  // One word is a scrap, unless it is all of a sentence, as in "Refactor."
  if (weight < MIN_WEIGHT) return weight > 0 && sentences.some((words) => words.join(' ') === piece.join(' '));
  const all = sentences.flatMap((words) => words.map((word, at) => ({ word, before: words[at - 1] ?? '' })));
  // "update the tests" is not what someone said who said "do not update the tests".
  return all.some(({ before }, at) => !NEGATIONS.has(before) && piece.every((word, i) => all[at + i]?.word === word));
}

function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/(?<=\p{L})['’‘ʼ](?=\p{L})/gu, '')
      .match(WORD) ?? []
  );
}
