// A PRD in prose, where plain bullets say what success is or what is required.
import { findSections, isItem, type Section } from '../outline.ts';
import type { Found } from '../spec.ts';
import { WORDS } from '../words.ts';
import { bodyOf, criteriaIn, isAside, toFound } from './parts.ts';

export const findSuccess = (root: Section): Found[] => findUnder(root, WORDS.success);
export const findRequirements = (root: Section): Found[] => findUnder(root, WORDS.requirements);

export function findAllItems(root: Section): Found[] {
  return bodyOf(root).flatMap(({ blocks }) => blocks.filter(isItem).map((block) => toFound(block)));
}

function findUnder(root: Section, words: RegExp): Found[] {
  return findSections(root, (section) => isAside(section) || (section.level > 1 && words.test(section.title)))
    .filter((section) => !isAside(section))
    .flatMap((section) => criteriaIn(section));
}
