// A dropped criterion would let a run end early, so whatever looks like one and was not counted gets a warning.
import { type Block, findBlocks, isItem, LABEL_LEVEL, type Section, sectionsIn } from '../outline.ts';
import { type Found, type SpecProblem, warningAt } from '../spec.ts';
import { knownIdOf, WORDS } from '../words.ts';
import { isAcceptance } from './acceptance.ts';
import { groupOf, isScenarioLine } from './parts.ts';

export function warnOfUnread(root: Section, found: Found[]): SpecProblem[] {
  const lines = new Map(found.map((one) => [one.line, one]));
  const groups = new Set(found.map(({ group }) => group));
  const ids = new Set(found.map(({ text }) => knownIdOf(text)));
  const isRead = ({ line }: { line: number }): boolean => lines.has(line);
  const gaveAny = (section: Section): boolean => isRead(section) || findBlocks(section.blocks, isRead).length > 0;
  const isSettled = (section: Section): boolean =>
    section !== root && (isRead(section) || /^REMOVED\b/.test(section.title) || WORDS.reviewList.test(section.title));

  function looksLikeCriterion(block: Block): boolean {
    const id = knownIdOf(block.text);
    return id ? !ids.has(id) : block.isCheckbox || (block.kind !== 'paragraph' && isScenarioLine(block));
  }

  function shouldHoldCriteria(section: Section): boolean {
    const { title, level, sections } = section;
    // A label's criteria may stand under the labels that follow it.
    if (isAcceptance(section)) return level < LABEL_LEVEL || !groups.has(groupOf(section));
    if (WORDS.success.test(title)) return sections.length === 0;
    return level > 1 && level < LABEL_LEVEL && /\d/.test(title) && WORDS.story.test(title);
  }

  const sections = sectionsIn(root, isSettled);
  const besideCriteria = new Set(sections.filter(isAcceptance).flatMap(({ sections }) => sections));
  return sections.flatMap((section) => {
    if (gaveAny(section)) return warnBeside(section.blocks, lines);
    const [missed] = findBlocks(section.blocks, besideCriteria.has(section) ? isItem : looksLikeCriterion);
    if (missed) return warningAt(missed.line, `the list under "${section.title}" is not counted among the criteria`);
    const isEmpty = shouldHoldCriteria(section) && !sectionsIn(section).some(gaveAny);
    return isEmpty ? warningAt(section.line, `no criterion was read under "${section.title}"`) : [];
  });
}

/** Among the criteria of one section: lines that were passed over, and lines that were run together. */
function warnBeside(blocks: Block[], found: Map<number, Found>): SpecProblem[] {
  let last: Found | undefined;
  const problems = blocks.flatMap((block) => {
    const { line, kind, text, source } = block;
    last = found.get(line) ?? last;
    if (kind === 'paragraph' && found.has(line) && isBareList(source))
      return warningAt(line, 'these lines are read as one criterion. If they are several, start each with "- "');
    const isRead = last?.text.includes(text) || findBlocks([block], (each) => found.has(each.line)).length > 0;
    const isIntroduction = kind === 'paragraph' && (!last || /[:：]$/.test(text));
    return isRead || isIntroduction ? [] : warningAt(line, 'this stands among the criteria, and is not counted as one');
  });
  return problems.slice(0, 1);
}

/** Wrapped prose has lines that start in lower case, and a scenario has steps. */
function isBareList(source: string): boolean {
  const [, ...later] = source.split('\n').map((line) => line.trim());
  return later.length > 0 && later.every((line) => !/^\p{Ll}/u.test(line) && !WORDS.step.test(line));
}
