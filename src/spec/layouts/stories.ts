// Spec Kit and Kiro by their shape alone: a numbered heading for each story, holding a numbered list.
import type { Section } from '../outline.ts';
import type { Found } from '../spec.ts';
import { bodyOf, groupOf, isScenarioLine, toFound } from './parts.ts';

/** Numbered lists of Given/When/Then or EARS sentences. */
export function findScenarioLists(root: Section): Found[] {
  return bodyOf(root)
    .filter(({ blocks }) => blocks.some((block) => block.kind === 'numbered' && isScenarioLine(block)))
    .flatMap(numberedItems);
}

/** Numbered lists under a title that comes back in every story, or under the one title below a story. */
export function findRepeatedLists(root: Section): Found[] {
  const lists = bodyOf(root).filter((section) => groupOf(section.parent) && numberedItems(section).length > 0);
  const counts = new Map<string, number>();
  for (const { title } of lists) counts.set(title, (counts.get(title) ?? 0) + 1);
  return lists.some(({ title }) => counts.get(title) !== 1) ? lists.flatMap(numberedItems) : [];
}

function numberedItems(section: Section): Found[] {
  const group = groupOf(section);
  return section.blocks.filter(({ kind }) => kind === 'numbered').map((block) => toFound(block, group));
}
