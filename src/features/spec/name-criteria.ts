// Gives each criterion its id: the document's own, or its number within its story.
import { errorAt, type Found, type Reading, type SpecCriterion, type SpecProblem, warningAt } from './spec.ts';
import { knownIdOf, LEADING_ID, WORDS } from './words.ts';

const MARK = `[*_]*[([（]${WORDS.optional}[)\\]）][*_]*`;
const LEADING_MARK = new RegExp(`^(?:${MARK}|${WORDS.optional}[:：])[\\s:：]*`, 'iu');
const TRAILING_MARK = new RegExp(` ${MARK}\\.?$`, 'iu');
const SEPARATOR = /^(?:[\s:：|]|[.\-–—](?=\s))+/;
const PLACEHOLDER = /^(?:(?:tbd|todo|n\/a)\.?|\[[^\]]*\]|<[^>]*>)$|\[(?:initial state|expected outcome)\]/i;

type Named = Found & { ownId?: string };

export function nameCriteria(found: Found[]): Pick<Reading, 'criteria' | 'problems'> {
  const named = found.map(splitId);
  const groupsOfId = new Map<string | undefined, Set<string | undefined>>();
  for (const { ownId, group } of named) groupsOfId.set(ownId, (groupsOfId.get(ownId) ?? new Set()).add(group));
  const restartsInStories = [...groupsOfId].some(([id, groups]) => id !== undefined && groups.size > 1);
  const fullId = ({ ownId, group }: Named): string | undefined =>
    ownId && restartsInStories && group ? `${typeable(group)}.${ownId}` : ownId;

  const taken = new Set(named.map((one) => fullId(one)?.toLowerCase()));
  const counts = new Map<string, number>();
  function nextId(group: string | undefined): string {
    const prefix = group ? `${typeable(group)}.` : 'AC-';
    let id: string;
    do {
      counts.set(prefix, (counts.get(prefix) ?? 0) + 1);
      id = `${prefix}${counts.get(prefix)}`;
    } while (taken.has(id.toLowerCase()));
    taken.add(id.toLowerCase());
    return id;
  }

  const problems: SpecProblem[] = [];
  const firstLines = new Map<string, number>();
  const criteria = named.map((one): SpecCriterion => {
    const { line } = one;
    const id = fullId(one) ?? nextId(one.group);
    const first = firstLines.get(id);
    if (first) problems.push(errorAt(line, `the id ${id} is already used on line ${first}. Give this one a new id`));
    else firstLines.set(id, line);

    // In "has a phone field (optional)" the mark may be about the field, so there it counts only beside an id.
    const hasTrailingMark = one.ownId !== undefined && TRAILING_MARK.test(one.text);
    if (hasTrailingMark)
      problems.push(warningAt(line, `${id} ends with a mark that makes it optional: it never blocks`));
    const text = one.text.replace(LEADING_MARK, '');
    if (isPlaceholder(text)) problems.push(warningAt(line, `${id} is empty or a placeholder`));
    return { id, text, isOptional: Boolean(one.isOptional) || hasTrailingMark || text !== one.text, line };
  });
  return { criteria, problems };
}

function splitId(found: Found): Named {
  const { text } = found;
  // Backlog.md numbers its criteria #1, #2.
  const numbered = /^#(\d+)(?: |$)/.exec(text);
  const match = numbered ?? LEADING_ID.exec(text);
  if (!match) return found;
  const rest = text.slice(match[0].length);
  const isSetOff = /-\d/.test(match[0]) && /^(?:[:：]| \|)/.test(rest);
  const ownId = numbered ? `AC-${numbered[1]}` : (knownIdOf(text) ?? (isSetOff ? match[1] : undefined));
  return ownId ? { ...found, ownId, text: rest.replace(SEPARATOR, '') } : found;
}

function isPlaceholder(text: string): boolean {
  return !/[\p{L}\p{N}]/u.test(text) || PLACEHOLDER.test(text);
}

export function typeable(name: string): string {
  return name.replace(/[^\p{L}\p{N}._-]+/gu, '-');
}
