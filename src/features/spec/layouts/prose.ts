// Plain lists: checkboxes, or the bullets of a PRD that say what success is or what is required.
import { findBlocks, findSections, isItem, LABEL_LEVEL, type Section } from '../outline.ts';
import type { Found } from '../spec.ts';
import { knownIdOf, WORDS } from '../words.ts';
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

/** Boxes that all stand before the requirements are a form that was filled in, and no work to do. */
export function findRequirementsAfterBoxes(root: Section): Found[] {
  const numbered = findRequirements(root).filter(({ text }) => knownIdOf(text));
  const last = findCheckboxes(root).at(-1);
  return last && numbered.every(({ line }) => line > last.line) ? numbered : [];
}

/** Whether a numbered task, or a list of requirements, has no box that stands for it. */
export function hasWorkWithoutBoxes(root: Section): boolean {
  const isWork = ({ title, level }: Section): boolean =>
    level > 1 && level < LABEL_LEVEL && /^\P{L}*(?:task \d|(?:functional )?requirements\P{L}*$)/iu.test(title);
  return findSections(root, isWork).some((section) => findCheckboxes(section).length === 0);
}
