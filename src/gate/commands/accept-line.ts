// Which offers a typed `accept` line means.
import { join } from 'node:path';
import { quoteId } from '../../report/view.ts';
import { InputError, UsageError } from '../../system/errors.ts';
import { oneLine } from '../../system/text/plain.ts';
import { splitFirstWord } from '../typed/line.ts';
import { CLOSERS } from '../typed/marks.ts';
import type { Offer } from './offers.ts';

export interface Menu {
  /** Where two have one name, the earlier is meant. */
  offers: Offer[];
  /** The offer to lift the guard for a path, which no list can hold. */
  liftPath: (path: string) => Offer | undefined;
  /** The offer to accept edits to a path or a glob in advance. */
  allowEdits?: (path: string) => Offer | undefined;
  isRunning?: boolean;
  name: string;
  workdir: string;
  prefix: string;
  /** Says what is open. */
  hint: string;
}

interface Taken {
  offer: Offer;
  rest: string;
}

const EXCEPTION = /^(except|but|not|without|apart|other than|besides)\b/i;
const EDITS_TO = /^edits\s+(?:(?:to|in)\s+)?/i;
const MAX_ID_LENGTH = 5000;

const isSetAside = ({ event }: Offer): boolean => event.type === 'tests_set_aside';

/** The line names one or more ids. What follows them is the user's words. */
export function chooseOffers(menu: Menu, text: string): { offers: Offer[]; words: string } {
  const { prefix, hint } = menu;
  if (text === '') throw new UsageError(`Say what you accept: ${prefix}accept PATH|ID|all. ${hint}`);
  const unknown = (rest: string, more = ''): InputError =>
    new InputError(
      `There is nothing named "${oneLine(splitFirstWord(rest)[0])}" to accept in ${menu.name}. ${more}${hint}`,
    );

  const [path, afterPath] = splitFirstWord(text);
  const named = createTaker(menu.offers, menu.workdir)(text);
  // A file that the guard protects is named to lift that, whatever tests it holds.
  const isTestFile = named && isSetAside(named.offer) && named.offer.isGroup && /[./]/.test(path);
  const lift = !named || isTestFile ? menu.liftPath(path) : undefined;
  const takePlace = (rest: string): Taken | undefined => {
    const [word, after] = splitFirstWord(rest);
    const offer = word ? menu.allowEdits?.(word.replace(/[,，、]$/, '')) : undefined;
    return offer && { offer, rest: after };
  };
  const [onlyEdits] = EDITS_TO.exec(text) ?? [];
  if (onlyEdits && !named && !takePlace(text.slice(onlyEdits.length))) throw unknown(text.slice(onlyEdits.length));
  const first = lift ? { offer: lift, rest: afterPath } : (named ?? takePlace(text.slice(onlyEdits?.length)));
  if (!first) throw unknown(text);

  // The reason for a consent may well name a test.
  const further = menu.offers.filter((offer) => offer.mayFollow && (isSetAside(first.offer) || !isSetAside(offer)));
  const take = createTaker(further, menu.workdir);
  // A plain word that follows opens the user's reason, even if a folder has that name.
  const takeNext = (rest: string): Taken | undefined =>
    first.offer.event.type === 'edits_accepted' && /^\S*(?:[*/]|\.\w)/.test(rest) ? takePlace(rest) : take(rest);
  const takeFurther = (rest: string): Taken | undefined => takeNext(rest) ?? takeNext(rest.replace(/^(and|&)\s+/i, ''));
  // While the agent works, a file with failing tests stands for both things. "edits" and "failing" each name one.
  const alsoEdits = isTestFile && !lift && menu.isRunning ? takePlace(text)?.offer : undefined;
  const offers = [...(alsoEdits ? [alsoEdits] : []), first.offer];
  let words = first.rest;
  for (let next = takeFurther(words); next; next = takeFurther(words)) {
    // A test that is named "works" may well open a sentence.
    const isPlainWord = /^[a-z]+\s+$/i.test(words.slice(0, -next.rest.length)) && !/.[A-Z]/.test(next.offer.id);
    if (isPlainWord && !takeFurther(next.rest)) break;
    offers.push(next.offer);
    words = next.rest;
  }

  const last = offers.at(-1) ?? first.offer;
  // With no test to set aside, "all" would take the rest of its other names for words.
  if (last.id === 'all' && /^(failing|that failed)\b/i.test(words))
    throw new InputError(`No test that failed at the start is left to set aside in ${menu.name}. ${hint}`);
  if (last.isGroup && EXCEPTION.test(words))
    throw new UsageError(`"${last.id}" takes no exception. Name the ones that you accept. ${hint}`);
  // A misspelt name must not pass for the user's words: after "failing" it would set aside every test.
  if (isSetAside(last) && (CLOSERS[words.charAt(0)] || /^\S*[./_:]\w/.test(words)))
    throw unknown(words, 'Nothing was set aside. If those are your own words, start them with a plain word. ');
  if (last.event.type === 'edits_accepted' && /^\S*[./_]\w/.test(words) && !/^(e\.g|i\.e)\b/i.test(words))
    throw unknown(words, 'Nothing was accepted. If those are your own words, start them with a plain word. ');
  if (/^(--|[—–])[a-z]/i.test(words))
    throw new UsageError(`accept takes no flags. For a limit or a check: ${prefix}resume ${oneLine(words)}`);
  const wordless = words === '' && offers.find(({ needsWords }) => needsWords);
  if (wordless)
    throw new UsageError(
      `${wordless.id} needs your answer, or your reason to leave it: ${prefix}accept ${wordless.id} WORDS`,
    );
  return { offers, words };
}

/** An id may hold spaces and may come unquoted, so the longest one that the text starts with wins. */
function createTaker(offers: Offer[], workdir: string): (text: string) => Taken | undefined {
  const spelt = offers
    .flatMap((offer) => [offer.id, `./${offer.id}`, join(workdir, offer.id)].map((name) => [name, offer] as const))
    .flatMap(([name, offer]) => [name, quoteId(name)].map((spelling) => [spelling, offer] as const))
    .reverse();
  const byName = new Map([...spelt.map(([name, offer]) => [name.toLowerCase(), offer] as const), ...spelt]);
  const find = (name: string): Offer | undefined => byName.get(name) ?? byName.get(name.toLowerCase());
  return (text) => {
    const ends = [...text.slice(0, MAX_ID_LENGTH).matchAll(/[,，、]|:(?=\s|$)|\s|(?<=[」』”])|$/g)];
    for (const { index } of ends.reverse()) {
      const name = text.slice(0, index);
      const isQuoted = CLOSERS[name.charAt(0)]?.includes(name.slice(-1));
      const offer = find(name) ?? (isQuoted ? find(name.slice(1, -1)) : undefined);
      if (offer) return { offer, rest: text.slice(index).replace(/^[,，、:]?\s*/, '') };
    }
    return undefined;
  };
}
