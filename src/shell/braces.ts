import { type Budget, MAX_BRACE_WORDS, TooComplexError } from './limits.ts';

const OPEN = '\uFDD4';
const COMMA = '\uFDD5';
const CLOSE = '\uFDD6';
const INNERMOST = /\uFDD4([^\uFDD4\uFDD6]*)\uFDD6/;
const LONGEST_LISTED_RANGE = 12;

/** Marks unquoted braces and commas, which alone take part in the expansion. */
export function markBraces(text: string): string {
  return text.replaceAll('{', OPEN).replaceAll(',', COMMA).replaceAll('}', CLOSE);
}

/** A long range of numbers is stood in for by its two ends, but counts in full towards the limit. */
export function expandBraces(text: string, budget: Budget): string[] {
  const words = new Set<string>();
  const pending = [{ word: text, weight: 1 }];
  let total = 0;
  for (let item = pending.pop(); item; item = pending.pop()) {
    const { word, weight } = item;
    budget.spend(1);
    const group = INNERMOST.exec(budget.spendOn(word));
    if (!group) {
      words.add(word.replaceAll(OPEN, '{').replaceAll(COMMA, ',').replaceAll(CLOSE, '}'));
      total += weight;
      if (total > MAX_BRACE_WORDS) throw new TooComplexError(`expands to more than ${MAX_BRACE_WORDS} words`);
      continue;
    }
    const { choices, count = choices.length } = readGroup(group[1] ?? '');
    const [before, after] = [word.slice(0, group.index), word.slice(group.index + group[0].length)];
    for (const choice of choices.reverse()) {
      pending.push({ word: before + choice + after, weight: (weight * count) / choices.length });
    }
  }
  return [...words];
}

function readGroup(body: string): { choices: string[]; count?: number } {
  if (body.includes(COMMA)) return { choices: body.split(COMMA) };
  const range = /^(?:(-?\d+)\.\.(-?\d+)|([a-z])\.\.([a-z]))(?:\.\.-?(\d+))?$/i.exec(body);
  if (!range) return { choices: [`{${body}}`] };
  const [, firstNumber, lastNumber = '', firstLetter = '', lastLetter = '', stride] = range;
  const first = firstNumber ? Number(firstNumber) : firstLetter.charCodeAt(0);
  const last = firstNumber ? Number(lastNumber) : lastLetter.charCodeAt(0);
  const step = (Number(stride) || 1) * (last < first ? -1 : 1);
  const count = Math.floor((last - first) / step) + 1;
  if (firstNumber && !(count <= LONGEST_LISTED_RANGE)) return { choices: [firstNumber, lastNumber], count };
  const values = Array.from({ length: count }, (_, index) => first + index * step);
  return { choices: values.map((value) => (firstNumber ? String(value) : String.fromCharCode(value))) };
}
