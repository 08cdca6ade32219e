// Decides which lines of a Markdown document are its criteria, and warns of those that nearly were.
import { findBlocks, LABEL_LEVEL, type Section, sectionsIn } from '../outline.ts';
import { type Found, type SpecProblem, warningAt } from '../spec.ts';
import { hasCriterionId, knownIdOf, WORDS } from '../words.ts';
import { findUnderAcceptance, isAcceptance } from './acceptance.ts';
import { findCheckboxes } from './checklist.ts';
import { findByIds } from './ids.ts';
import { findScenarios, isOpenSpec } from './openspec.ts';
import { bodyOf, groupOf, isScenarioLine } from './parts.ts';
import { findAllItems, findRequirements, findSuccess } from './prose.ts';
import { findRepeatedLists, findScenarioLists } from './stories.ts';

interface Layout {
  format: string;
  find: (root: Section) => Found[];
  isGuess?: boolean;
}

/** The first that finds anything decides. */
const LAYOUTS: Layout[] = [
  { format: 'openspec', find: findOpenSpec },
  { format: 'acceptance', find: findStated },
  { format: 'stories', find: findRepeatedLists },
  { format: 'checklist', find: findChecklist },
  { format: 'prose', find: findSuccess },
  { format: 'prose', find: findRequirements, isGuess: true },
  { format: 'prose', find: findAllItems, isGuess: true },
];

/** The tools whose documents state their criteria, told apart by their marks. */
const MAKERS: [string, RegExp][] = [
  ['backlog', /<!-- AC:BEGIN|^- \[.\] #\d/m],
  ['spec-kit', /^\W*(?:Feature Branch|Feature Specification)|\(Priority: P\d\)/m],
  ['jaekit', /^\s*[-*+]\s+\W{0,2}AC-\d/m],
  ['kiro', /^\d+[.)]\s.*\b(?:SHALL|WHEN|THEN)/m],
  ['checklist', /^\s*[-*+]\s+\[.\]/m],
];

export function chooseCriteria(
  root: Section,
  text: string,
): { format: string; found: Found[]; problems: SpecProblem[] } {
  for (const { format, find, isGuess } of LAYOUTS) {
    const found = find(root);
    const [first] = found;
    // A delta that only removes requirements has no criteria, and its lists are not to be guessed at.
    if (!first && !(format === 'openspec' && isOpenSpec(root))) continue;
    const maker = format === 'acceptance' ? MAKERS.find(([, mark]) => mark.test(text))?.[0] : undefined;
    const problems = warnOfUnread(root, found);
    if (isGuess && first) {
      problems.push(
        warningAt(first.line, 'no heading names the acceptance criteria, so these lists are taken for them'),
      );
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
  return merge(named, findByIds(root).filter(isNew), findScenarioLists(root).filter(isInUnreadStory));
}

function findChecklist(root: Section): Found[] {
  const boxes = findCheckboxes(root);
  return boxes.length > 0 ? merge(boxes, findSuccess(root)) : [];
}

function merge(...lists: Found[][]): Found[] {
  const byLine = new Map(lists.toReversed().flatMap((list) => list.map((found) => [found.line, found])));
  return [...byLine.values()].sort((a, b) => a.line - b.line);
}

/** One warning for each section that looks as if it held criteria, yet gave none. */
function warnOfUnread(root: Section, found: Found[]): SpecProblem[] {
  const lines = new Set(found.map(({ line }) => line));
  const groups = new Set(found.map(({ group }) => group));
  const isRead = ({ line }: { line: number }): boolean => lines.has(line);
  const gaveAny = (section: Section): boolean =>
    sectionsIn(section).some((part) => isRead(part) || findBlocks(part.blocks, isRead).length > 0);
  const inBody = new Set(bodyOf(root));
  return sectionsIn(root, (section) => isRead(section) || /^REMOVED\b/.test(section.title)).flatMap((section) => {
    const { title, line, blocks, sections } = section;
    if (WORDS.reviewList.test(`${section.parent?.title} ${title}`) || gaveAny(section)) return [];
    const [missed] = findBlocks(
      blocks,
      (block) => block.isCheckbox || (block.kind !== 'paragraph' && (!!knownIdOf(block.text) || isScenarioLine(block))),
    );
    if (missed) return warningAt(missed.line, `the list under "${title}" is not counted among the criteria`);
    const isStory = groups.size > 1 && section.level < LABEL_LEVEL && WORDS.story.test(title) && /\d/.test(title);
    const isEmpty = isAcceptance(section) && (section.level < LABEL_LEVEL || !groups.has(groupOf(section)));
    const isExpected = isStory || isEmpty || (WORDS.success.test(title) && sections.length === 0);
    return isExpected && inBody.has(section) ? warningAt(line, `no criterion was read under "${title}"`) : [];
  });
}
