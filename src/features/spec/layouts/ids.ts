// Lines and headings that carry an AC-n id, under a heading in any language.
import { findBlocks, findSections, type Section, sectionText } from '../outline.ts';
import type { Found } from '../spec.ts';
import { hasCriterionId } from '../words.ts';
import { bodyOf, criteriaIn, groupOf, isAside, isOneCriterion, toFound } from './parts.ts';

export function findByIds(root: Section): Found[] {
  const isWhole = (section: Section): boolean => hasCriterionId(section.title) && isOneCriterion(section);
  const headings = findSections(root, (section) => isWhole(section) || isAside(section))
    .filter(isWhole)
    .map((section) => ({ text: sectionText(section), line: section.line, group: groupOf(section.parent) }));
  const lines = bodyOf(root).flatMap((section) => {
    const group = groupOf(section);
    // An item without an id counts too where its neighbours have one.
    const isList = section.blocks.some(({ kind, text }) => kind !== 'paragraph' && hasCriterionId(text));
    if (isList) return criteriaIn({ ...section, sections: [] }, group);
    return findBlocks(section.blocks, ({ text }) => hasCriterionId(text)).map((block) => toFound(block, group));
  });
  return [...headings, ...lines];
}
