// Turns the marks that editors and word processors leave into Markdown's own. Every line keeps its number.
import { stripVTControlCharacters } from 'node:util';

/** A line that ends in a colon is a label with a picture in front, and no item. */
const NO_LABEL = '(?!.*[:：][*_ ]*$)';
const SYMBOL = String.raw`(?![\0-\x7f≤≥≠≈±❌✗✘🚫⛔⚠\p{Sc}])[\p{S}\p{Pd}\p{Co}·§»]\ufe0f?`;

const REPAIRS: [RegExp, string][] = [
  [/[\u200b\u2060\ufeff]/g, ''],
  [/\p{Zs}/gu, ' '],
  [/[\u2010\u2011]|(?<=[A-Z])–(?=\d)/g, '-'],
  // Markdown takes a line that starts with a tag or a comment for HTML, and a tag also hides the lines below it.
  [/^([ \t]*)(?:<[ou]l>)?<li>(.*?)(?:<\/li>)?$/gim, '$1- $2'],
  [/^[ \t]*(?:<\/?(?:details|summary|div|section|p|br|[ou]l|span|a|img|b|strong)(?:[ /][^<>\n]*)?>)+/gim, ''],
  [/^([ \t]*)<!--.*?--> *(?=\S)/gm, '$1'],
  [/^(#{2,6})(?=\p{L})/gmu, '$1 '],
  [/^([ \t]*)[☐☑☒][ \t]*/gm, '$1- [ ] '],
  [/^([ \t]*)(?:[•◦▪‣⁃●○■・][ \t]*|\\[-*][ \t]+|-(?=[^\s\d|:>-]))/gm, '$1- '],
  [new RegExp(String.raw`^([ \t]*)${SYMBOL}[ \t]${NO_LABEL}`, 'gmu'), '$1- '],
  [/^([ \t]*)[(（]?(\d+)(?:[、．）][ \t]*|\\?[.)](?:[ \t]|(?=\p{L}|\*\*)))/gmu, '$1$2. '],
  [/^(?:\(?[a-z]\)|[a-z]\.)[ \t]/gm, '1. '],
];

export function tidyMarkdown(text: string): string {
  return REPAIRS.reduce(
    (tidied, [mark, markdown]) => tidied.replace(mark, markdown),
    flattenFences(stripVTControlCharacters(text)),
  );
}

/** Writers put one code fence inside another. Markdown would end the outer one early, and then hide the text after it. */
function flattenFences(text: string): string {
  let depth = 0;
  let outer = '';
  const flat = text.replace(/^[ \t]*(`{3,})([^`\n]*)$/gm, (line, mark: string, info: string) => {
    if (depth === 0) outer = mark;
    if (mark.length < outer.length) return line;
    const isOpening = depth === 0 || info.trim() !== '';
    depth += isOpening ? 1 : -1;
    return depth > Number(isOpening) ? '' : line;
  });
  return depth === 0 ? flat : text;
}
