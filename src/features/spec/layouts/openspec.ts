// OpenSpec: one criterion for each Scenario heading under a Requirement heading.
import { findSections, LABEL_LEVEL, type Section, sectionText } from '../outline.ts';
import type { Found } from '../spec.ts';
import { WORDS } from '../words.ts';

/** These keywords stay in English whatever the language of the spec. */
const GONE = /^(?:REMOVED|RENAMED)\b/i;
const REQUIREMENT = /^Requirement ?[:：]/i;

export function isOpenSpec(root: Section): boolean {
  const isMarked = (section: Section): boolean =>
    /^(?:ADDED|MODIFIED|REMOVED|RENAMED) Requirements/i.test(section.title) ||
    (section.level === 3 && section.sections.some(isScenario) && /^[^\d:：]+[:：]/.test(section.title));
  return findSections(root, isMarked).length > 0;
}

export function findScenarios(root: Section): Found[] {
  const isGone = ({ title, level }: Section): boolean => level <= 2 && GONE.test(title);
  const isRequirement = (section: Section): boolean =>
    REQUIREMENT.test(section.title) || (section.level > 1 && section.sections.some(isScenario));
  return findSections(root, (section) => isGone(section) || isRequirement(section))
    .filter((section) => !isGone(section))
    .flatMap((requirement, index) => {
      const scenarios = findSections(requirement, isScenario);
      // A requirement without a scenario still has to be met.
      return (scenarios.length > 0 ? scenarios : [requirement]).map((section) => ({
        text: sectionText(section).replace(/^(?:Scenario|Requirement) ?[:：] ?/i, ''),
        line: section.line,
        group: `R${index + 1}`,
      }));
    });
}

function isScenario({ title, level, parent, blocks }: Section): boolean {
  if (WORDS.scenario.test(title)) return level >= 4 && (level < LABEL_LEVEL || REQUIREMENT.test(parent?.title ?? ''));
  return level === 4 && /[:：]/.test(title) && blocks.some(({ text }) => /^(?:GIVEN|WHEN)\b/.test(text));
}
