// Criteria that a heading, a label, a list item or an id names as such: jaekit, Spec Kit, Kiro, Backlog.md and most PRDs.
import { type Block, findBlocks, findSections, isItem, LABEL_LEVEL, type Section, sectionText } from '../outline.ts';
import type { Found } from '../spec.ts';
import { hasCriterionId, namesAcceptance } from '../words.ts';
import { bodyOf, criteriaIn, groupOf, isAside, isOneCriterion, isScenarioLine, partsOf, toFound } from './parts.ts';

export function findUnderAcceptance(section: Section): Found[] {
  const group = groupOf(section);
  const found = findBlocks(section.blocks, isLabelItem).flatMap((item) =>
    item.children.length > 0 ? item.children.map((child) => toFound(child, group)) : toFound(item, group),
  );
  // Labels have no levels, so those after an acceptance label may be its parts or the next topic.
  let label: Section | undefined;
  const below = section.sections.flatMap((child) => {
    if (child.level < LABEL_LEVEL || isAside(child)) label = undefined;
    if (isAside(child)) return [];
    if (isAcceptance(child)) {
      if (child.level === LABEL_LEVEL) label = child;
      return criteriaIn(child, group);
    }
    return label && belongsTo(label, child) ? partsOf(child, group) : findUnderAcceptance(child);
  });
  return [...found, ...below];
}

/** "User stories and acceptance criteria" only holds the sections that count. */
export function isAcceptance(section: Section): boolean {
  return namesAcceptance(section.title) && !holdsAcceptance(section);
}

function holdsAcceptance({ sections }: Section): boolean {
  return sections.some((child) => child.sections.some(({ title }) => namesAcceptance(title)) || holdsAcceptance(child));
}

function isLabelItem({ text, children, isCheckbox }: Block): boolean {
  const [, label = '', rest] = /^([^:：]{1,40})(?:[:：](.*))?$/.exec(text) ?? [];
  return !isCheckbox && label.split(' ').length <= 4 && namesAcceptance(label) && (children.length > 0 || !!rest);
}

function belongsTo(label: Section, next: Section): boolean {
  if (isOneCriterion(next) || next.blocks.some((block) => block.isCheckbox || isScenarioLine(block))) return true;
  return !label.blocks.some(isItem) && next.blocks.some(isItem);
}

/** Lines and headings that carry an AC-n id, under a heading in any language. */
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
