// Plain lists: checkboxes, or the bullets of a PRD that say what success is or what is required.
import { findBlocks, findSections, isItem, type Section } from '../outline.ts';
import type { Found } from '../spec.ts';
import { WORDS } from '../words.ts';
import { bodyOf, criteriaIn, groupOf, isAside, toFound } from './parts.ts';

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

/** Every checkbox, ticked or not. */
export function findCheckboxes(root: Section): Found[] {
  return bodyOf(root).flatMap((section) =>
    findBlocks(section.blocks, ({ isCheckbox }) => isCheckbox).map((block) => toFound(block, groupOf(section))),
  );
}
