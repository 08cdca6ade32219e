import type { Caller } from '../caller.ts';
import { findRun, lookUp } from '../find-run.ts';
import type { Flags } from '../typed/flags.ts';
import { splitFirstWord } from '../typed/line.ts';

export const FINDING_ID = /^L\d+(?=\s|$)/i;
const FILLER = new Set('a an and all fix for in it make of on please so that the this to with'.split(' '));

export function nameFor(goal: string): string {
  const words =
    goal
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}]{1,16}/gu) ?? [];
  return (
    words
      .filter((word) => !FILLER.has(word))
      .slice(0, 3)
      .join('-') || 'run'
  );
}

/** Reads `[RUN] [WORDS]`. A lone word is a run's name, so that a misspelt one is noticed, unless an agent awaits an answer. */
export function splitRunName(caller: Caller, text: string, flags: Flags): { name?: string; words?: string } {
  const { cwd } = caller;
  const given = flags.run ?? caller.runName;
  if (given) return { name: given, words: text || undefined };
  if (text === '') return {};
  const [first, rest] = splitFirstWord(text);
  if (rest === '' && FINDING_ID.test(first) && !lookUp(cwd, first)) return { words: first };
  const isAnswer = (): boolean => !lookUp(cwd, first) && findRun(caller).state.blocked !== undefined;
  if (rest === '' && !/\s/.test(first) && !isAnswer()) return { name: first };
  return lookUp(cwd, first) ? { name: first, words: rest } : { words: text };
}
