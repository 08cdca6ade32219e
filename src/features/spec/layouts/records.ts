// Agents write their results into the spec that they worked from. What tells how the work went is no criterion.
import { findBlocks, isItem, type Section, sectionsIn } from '../outline.ts';
import { hasCriterionId, knownIdOf, namesAcceptance, WORDS } from '../words.ts';
import { criteriaIn, groupOf } from './parts.ts';

const VERDICT = /[✅✓✔❌]|\b(?:PASS(?:ED)?|VERIFIED|MET)\b/u;

/** A record follows what it is about, so before the first criterion, "Change log" is a topic like any other. */
export function dropRecords(root: Section): void {
  let isStated = false;
  /** The numbers of the criteria that the document lists for itself, outside any story. */
  let numbers: string[] = [];
  function keep(section: Section): boolean {
    if (isStated && section.level > 1 && (isNamedRecord(section) || givesVerdicts(section, numbers))) return false;
    isStated ||= findBlocks(section.blocks, ({ isCheckbox, text }) => isCheckbox || hasCriterionId(text)).length > 0;
    section.sections = section.sections.filter(keep);
    if (section.level > 1 && namesAcceptance(section.title)) {
      isStated = true;
      if (numbers.length === 0 && !groupOf(section))
        numbers = criteriaIn(section).map(({ text }, at) => numberOf(text) ?? String(at + 1));
    }
    return true;
  }
  keep(root);
}

/** Unless it is a part of the product with such a name, which has criteria of its own. */
function isNamedRecord(section: Section): boolean {
  const isOwn = ({ title, parent }: Section): boolean =>
    namesAcceptance(title) &&
    !WORDS.record.test(title) &&
    (WORDS.story.test(parent?.title ?? '') || (parent === section && !/^\P{L}*qa\b/iu.test(section.title)));
  return WORDS.record.test(section.title) && !sectionsIn(section).some(isOwn);
}

/** Under any title: a list that only names earlier criteria, each with a verdict. */
function givesVerdicts(section: Section, numbers: string[]): boolean {
  const items = section.blocks.filter(isItem);
  const isVerdict = ({ text }: { text: string }): boolean =>
    numbers.includes(numberOf(text) ?? '') && VERDICT.test(text);
  return (
    items.length > 0 &&
    section.sections.every((child) => !namesAcceptance(child.title)) &&
    !groupOf(section) &&
    items.every(isVerdict)
  );
}

function numberOf(text: string): string | undefined {
  return hasCriterionId(text) ? knownIdOf(text)?.replace(/^\D+0*/, '') : undefined;
}
