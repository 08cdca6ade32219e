// Spec Kit and Kiro by their shape alone: a numbered heading for each story, holding a numbered list.
import { NUMBERED_LINE } from '../markdown.ts';
import type { Block, Section } from '../outline.ts';
import type { Found } from '../spec.ts';
import { bodyOf, groupOf, isScenarioLine, toFound } from './parts.ts';

/** Numbered lists of Given/When/Then or EARS sentences. */
export function findScenarioLists(root: Section): Found[] {
  return bodyOf(root)
    .filter(({ blocks }) => blocks.some((block) => isNumbered(block) && isScenarioLine(block)))
    .flatMap(numberedItems);
}

/** Numbered lists under a title that comes back in every story. */
export function findRepeatedLists(root: Section): Found[] {
  const lists = bodyOf(root).filter((section) => groupOf(section.parent) && numberedItems(section).length > 0);
  const counts = new Map<string, number>();
  for (const { title } of lists) counts.set(title, (counts.get(title) ?? 0) + 1);
  return lists.some(({ title }) => counts.get(title) !== 1) ? lists.flatMap(numberedItems) : [];
}

/** Kiro's bug fixes number their lines 2.1, 2.2. Those without SHALL describe the bug. */
function isNumbered({ kind, text }: Block): boolean {
  return kind === 'numbered' || (NUMBERED_LINE.test(text) && /\bSHALL\b/.test(text));
}

function numberedItems(section: Section): Found[] {
  const group = groupOf(section);
  return section.blocks.filter(isNumbered).map((block) => toFound(block, group));
}
