// What the Markdown layouts share: how a section falls into criteria, and which story holds it.
import { NUMBERED_LINE } from '../markdown.ts';
import {
  type Block,
  isItem,
  joinText,
  LABEL_LEVEL,
  type Section,
  sectionsIn,
  sectionText,
  wholeText,
} from '../outline.ts';
import type { Found } from '../spec.ts';
import { hasCriterionId, knownIdOf, LEADING_ID, WORDS } from '../words.ts';

const OPTIONAL_TITLE = new RegExp(`^\\P{L}*${WORDS.optional}(?: (?:acceptance )?criteria)?\\P{L}*$`, 'iu');

export function isAside({ title, level }: Section): boolean {
  return level > 1 && [WORDS.exclusion, WORDS.remark, WORDS.reviewList].some((words) => words.test(title));
}

/** Every section that may hold criteria. */
export const bodyOf = (root: Section): Section[] => sectionsIn(root, isAside);

/** The short name of the nearest numbered heading: US-001, US2 for a second user story, R3 for anything else. */
export function groupOf(section: Section | undefined): string | undefined {
  if (!section || section.level < 2) return undefined;
  const { title, level, parent } = section;
  const number = /^\D{0,30}?(\d+(?:\.\d+)*[a-z]?)(?![a-z])/i.exec(title)?.[1];
  if (number === undefined || (level === LABEL_LEVEL && !WORDS.story.test(title))) return groupOf(parent);
  return LEADING_ID.exec(title)?.[1]?.replace(' ', '-') ?? `${WORDS.story.test(title) ? 'US' : 'R'}${number}`;
}

export function toFound(block: Block, group?: string): Found {
  return { text: wholeText(block), line: block.line, group };
}

/** Given/When/Then or EARS, known by its keywords or by three bold words in any language. */
export function isScenarioLine({ text, source }: Block): boolean {
  const boldWords = source.match(/\*\*[\p{L}\p{M} ]{1,15}\*\*(?![:：])/gu) ?? [];
  const isInSteps = boldWords.length >= 3 && source.startsWith(boldWords[0] ?? '');
  return isInSteps || /\bSHALL\b|\bTHEN\b|^[Gg]iven\b.*\b[Tt]hen\b/.test(text);
}

/** A section that is one criterion as a whole: it has an id, or it is one scenario. */
export function isOneCriterion({ title, blocks, sections }: Section): boolean {
  const holdsIds = [...blocks.map(({ text }) => text), ...sections.map((child) => child.title)].some(hasCriterionId);
  if (holdsIds) return false;
  return hasCriterionId(title) || (WORDS.scenario.test(title) && blocks.filter(isScenarioLine).length < 2);
}

/** The criteria of a section that is known to hold them, and of the sections below it. */
export function criteriaIn(section: Section, group?: string): Found[] {
  const below = section.sections.flatMap((child) => partsOf(child, group));
  const found = [...splitBlocks(section.blocks, below.length > 0, group), ...below];
  return OPTIONAL_TITLE.test(section.title) ? found.map((one) => ({ ...one, isOptional: true })) : found;
}

export function partsOf(section: Section, group?: string): Found[] {
  if (isAside(section)) return [];
  const whole = { text: sectionText(section), line: section.line, group };
  if (isOneCriterion(section)) return [whole];
  const found = criteriaIn(section, group);
  const isOneParagraph = found.length === 1 && !section.blocks.some(isItem) && section.sections.length === 0;
  return isOneParagraph && !knownIdOf(found[0]?.text ?? '') ? [whole] : found;
}

function splitBlocks(blocks: Block[], hasMoreBelow: boolean, group?: string): Found[] {
  // Beside a list or a table, a plain paragraph is an introduction or a remark.
  const stated = blocks.filter((block) => block.kind !== 'paragraph' || isStatement(block));
  const runs: Block[][] = [];
  for (const block of stated.length > 0 || hasMoreBelow ? stated : blocks) {
    const run = runs.at(-1);
    if (run && continues(run, block)) run.push(block);
    else runs.push([block]);
  }
  return runs.flatMap((run) => {
    const [first] = run;
    if (!first) return [];
    const isHeader = !hasCriterionId(first.text) && first.children.some(({ text }) => hasCriterionId(text));
    if (isHeader) return run.flatMap(({ children }) => children.map((child) => toFound(child, group)));
    return { text: joinText(run.map(wholeText)), line: first.line, group };
  });
}

function isStatement(block: Block): boolean {
  const { text, isCheckbox } = block;
  return isCheckbox || NUMBERED_LINE.test(text) || WORDS.step.test(text) || !!knownIdOf(text) || isScenarioLine(block);
}

/** Whether a block is the next step of a scenario, or a detail of a paragraph that has an id. */
function continues(run: Block[], block: Block): boolean {
  const [first] = run;
  if (!first || block.kind === 'numbered' || block.isCheckbox || knownIdOf(block.text)) return false;
  if (first.kind === 'paragraph' && hasCriterionId(first.text)) return true;
  if (!WORDS.step.test(first.text)) return false;
  const step = WORDS.step.exec(block.text)?.[1]?.toLowerCase();
  if (step !== 'when') return step !== undefined && step !== 'given';
  return run.length < 20 && /^\W*given/i.test(first.text) && !run.some(({ text }) => /\b(?:when|then)\b/i.test(text));
}
