// Decides which lines of a Markdown document are its criteria.
import type { Section } from '../outline.ts';
import { type Found, type SpecProblem, warningAt } from '../spec.ts';
import { hasCriterionId, knownIdOf } from '../words.ts';
import { findByIds, findUnderAcceptance } from './acceptance.ts';
import { findScenarios, isOpenSpec } from './openspec.ts';
import {
  findAllItems,
  findCheckboxes,
  findRequirements,
  findRequirementsAfterBoxes,
  findSuccess,
  hasWorkWithoutBoxes,
} from './prose.ts';
import { dropRecords } from './records.ts';
import { findRepeatedLists, findScenarioLists } from './stories.ts';
import { warnOfUnread } from './unread.ts';

interface Layout {
  format: string;
  find: (root: Section) => Found[];
  /** What is taken for the criteria, if that is a guess. */
  guess?: (root: Section) => string | undefined;
}

/** The first that finds anything decides. */
const LAYOUTS: Layout[] = [
  { format: 'openspec', find: findOpenSpec },
  { format: 'acceptance', find: findStated },
  { format: 'prose', find: findRequirementsAfterBoxes, guess: () => 'the numbered requirements' },
  { format: 'checklist', find: findChecklist, guess: (root) => (hasWorkWithoutBoxes(root) ? 'the boxes' : undefined) },
  { format: 'stories', find: findRepeatedLists, guess: () => 'the lists that come back in each story' },
  { format: 'prose', find: findSuccess },
  { format: 'prose', find: findRequirements, guess: () => 'these lists' },
  { format: 'prose', find: findAllItems, guess: () => 'these lists' },
];

/** The tools whose documents state their criteria, told apart by their marks. */
const MAKERS: [string, RegExp][] = [
  ['backlog', /<!-- AC:BEGIN|^- \[.\] #\d/m],
  ['spec-kit', /^[#* ]*(?:Feature Branch|Feature Specification)|\(Priority: P\d\)/m],
  ['jaekit', /^[ \t]*[-*+][ \t]+\W{0,2}AC-\d/m],
  ['kiro', /^\d+[.)]\d*\s.*\b(?:SHALL|WHEN|THEN)/m],
  ['checklist', /^[ \t]*[-*+][ \t]+\[.\]/m],
];

export function chooseCriteria(
  root: Section,
  text: string,
): { format: string; found: Found[]; problems: SpecProblem[] } {
  dropRecords(root);
  for (const { format, find, guess } of LAYOUTS) {
    const found = find(root);
    const [first] = found;
    // A delta that only removes requirements has no criteria, and its lists are not to be guessed at.
    if (!first && !(format === 'openspec' && isOpenSpec(root))) continue;
    const maker = format === 'acceptance' ? MAKERS.find(([, mark]) => mark.test(text))?.[0] : undefined;
    const problems = warnOfUnread(root, found);
    const taken = guess?.(root);
    if (taken && first) {
      const message = `no heading names the acceptance criteria, so ${taken} are taken for them`;
      // The start shows only the first few warnings.
      problems.unshift(warningAt(Math.min(first.line, ...problems.map(({ line }) => line)), message));
    }
    return { format: maker ?? format, found, problems };
  }
  return { format: 'prose', found: [], problems: [] };
}

function findOpenSpec(root: Section): Found[] {
  return isOpenSpec(root) ? merge(findScenarios(root), findUnderAcceptance(root)) : [];
}

function findStated(root: Section): Found[] {
  const named = findUnderAcceptance(root);
  const ids = new Set(named.map(({ text }) => knownIdOf(text)));
  const groups = new Set(named.map(({ group }) => group));
  // Elsewhere in the document, a known id refers to its criterion.
  const isNew = ({ text }: Found): boolean => named.length === 0 || (hasCriterionId(text) && !ids.has(knownIdOf(text)));
  const isInUnreadStory = ({ group }: Found): boolean => named.length === 0 || (!!group && !groups.has(group));
  const scenarios = findScenarioLists(root).filter(isInUnreadStory);
  // Where only their shape gives some lists away, the like lists of the other stories count too.
  const alike = named.length === 0 && scenarios.length > 0 ? findRepeatedLists(root) : [];
  return merge(named, findByIds(root).filter(isNew), scenarios, alike);
}

function findChecklist(root: Section): Found[] {
  const boxes = findCheckboxes(root);
  return boxes.length > 0 ? merge(boxes, findSuccess(root), findRepeatedLists(root)) : [];
}

function merge(...lists: Found[][]): Found[] {
  const byLine = new Map(lists.toReversed().flatMap((list) => list.map((found) => [found.line, found])));
  return [...byLine.values()].sort((a, b) => a.line - b.line);
}
