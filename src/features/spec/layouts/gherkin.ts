// A Gherkin feature: one criterion for each scenario, with its background and its examples.
import { stripVTControlCharacters } from 'node:util';
import { AstBuilder, dialects, Errors, GherkinClassicTokenMatcher, Parser } from '@cucumber/gherkin';
import { nameCriteria } from '../name-criteria.ts';
import { joinText } from '../outline.ts';
import { errorAt, type Found, type Reading, warningAt } from '../spec.ts';
import { hasCriterionId } from '../words.ts';

type Feature = NonNullable<ReturnType<Parser<unknown>['parse']>['feature']>;
type Child = Feature['children'][number];
type Scenario = NonNullable<Child['scenario']>;
type Step = Scenario['steps'][number];

export function readGherkin(saved: string): Reading {
  const text = stripVTControlCharacters(saved)
    .replace(/\p{Zs}/gu, ' ')
    .replace(/[\u200b\u2060\ufeff]/g, '');
  try {
    const { feature } = new Parser(new AstBuilder(() => ''), new GherkinClassicTokenMatcher()).parse(text);
    const found = feature ? findIn(feature, [], false) : [];
    const { criteria, problems } = nameCriteria(found);
    const unread = warnOfUnread(text, feature?.language ?? 'en', found);
    return { format: 'gherkin', title: feature?.name, criteria, problems: [...problems, ...unread] };
  } catch (error) {
    if (!(error instanceof Errors.GherkinException)) throw error;
    const [, line = 1, reason = error.message] = /^\((\d+):-?\d+\): (.*)/m.exec(error.message) ?? [];
    const words = reason.replace(/^expected: .*?, got/, 'a keyword such as "Scenario:" or a step was expected, not');
    return {
      format: 'gherkin',
      criteria: [],
      problems: [errorAt(Number(line), `the Gherkin cannot be read: ${words}`)],
    };
  }
}

function findIn(
  { children, tags }: Pick<Feature, 'children' | 'tags'>,
  outerSteps: Step[],
  isInOptional: boolean,
  group?: string,
): Found[] {
  const before = [...outerSteps, ...children.flatMap(({ background }) => background?.steps ?? [])];
  const isOptional = isInOptional || isMarkedOptional(tags);
  let rules = 0;
  return children.flatMap(({ rule, scenario }) => {
    if (scenario) {
      const { location, tags } = scenario;
      return {
        text: wordsOf(scenario, before),
        line: location.line,
        group,
        isOptional: isOptional || isMarkedOptional(tags),
      };
    }
    if (!rule) return [];
    const own = { text: rule.name, line: rule.location.line, group: `R${++rules}` };
    const found = findIn(rule, before, isOptional, own.group);
    // A rule without a scenario still has to be met.
    return found.length > 0 ? found : { ...own, isOptional: isOptional || isMarkedOptional(rule.tags) };
  });
}

function isMarkedOptional(tags: Feature['tags']): boolean {
  return tags.some(({ name }) => name.toLowerCase() === '@optional');
}

function wordsOf({ name, description, steps, examples, tags }: Scenario, before: Step[]): string {
  const rowsOf = (rows: NonNullable<Step['dataTable']>['rows'] = []): string =>
    rows.map(({ cells }) => `(${cells.map(({ value }) => value).join(' | ')})`).join(' ');
  const body = joinText([
    description.trim(),
    ...[...before, ...steps].map(({ keyword, text, docString, dataTable }) =>
      `${keyword}${text} ${docString?.content ?? rowsOf(dataTable?.rows)}`.trim(),
    ),
    ...examples.map(
      ({ keyword, tableHeader, tableBody }) => `${keyword}: ${rowsOf(tableHeader && [tableHeader, ...tableBody])}`,
    ),
  ]);
  const id = tags.map((tag) => tag.name.slice(1)).find(hasCriterionId) ?? '';
  return `${id} ${[name, body].filter(Boolean).join(': ')}`.replace(/\s+/g, ' ').trim();
}

/** Gherkin takes a misspelt `scenario :` for a line of description, and its steps with it. */
function warnOfUnread(text: string, language: string, found: Found[]): Reading['problems'] {
  const { scenario = [], scenarioOutline = [] } = dialects[language] ?? {};
  const keywords = [...scenario, ...scenarioOutline].map((word) => word.toLowerCase());
  const lines = new Set(found.map(({ line }) => line));
  const outsideStrings = text.replace(/^[ \t]*("""|```).*?^[ \t]*\1/gms, (quoted) => quoted.replace(/.+/g, ''));
  return outsideStrings.split('\n').flatMap((words, index) => {
    const keyword = /^[^:：]+(?=[:：])/.exec(words)?.[0].trim().toLowerCase() ?? '';
    if (lines.has(index + 1) || !keywords.includes(keyword)) return [];
    return warningAt(index + 1, 'this is not read as a scenario. Check the spelling and case of its keyword');
  });
}
