import type { Caller } from '../caller.ts';
import { lookUp } from '../find-run.ts';
import { splitFirstWord } from '../typed/line.ts';

/** Reads `[RUN] [WORDS]`. A lone word is always a run's name, so that a misspelt one is noticed. */
export function splitRunName({ cwd }: Caller, text: string): { name?: string; words?: string } {
  if (text === '') return {};
  const [first, rest] = splitFirstWord(text);
  if (rest === '' && !/\s/.test(first)) return { name: first };
  return lookUp(cwd, first) ? { name: first, words: rest } : { words: text };
}
