import { FrontMatterError, readFrontMatter } from '../../system/text/front-matter.ts';
import { chooseCriteria } from './layouts/choose.ts';
import { parseMarkdown, type Token } from './markdown.ts';
import { nameCriteria } from './name-criteria.ts';
import { outlineOf } from './outline.ts';
import { errorAt, type Reading, type SpecProblem, warningAt } from './spec.ts';
import { tidyMarkdown } from './tidy.ts';

export const SPEC_VERSION = 1;
const OWN_KEYS = ['version', 'status', 'assurance'];

export function readMarkdown(saved: string): Reading {
  const text = saved.replaceAll('\u00a0', ' ');
  const { data, body, problems } = splitFrontMatter(text);
  const tokens = parseMarkdown(tidyMarkdown(body));
  const root = outlineOf(tokens);
  const chosen = chooseCriteria(root, body);
  const named = nameCriteria(chosen.found);

  const lines = text.split('\n');
  // Front matter below a title reads as a heading, since a line of dashes follows it.
  const secondHeading = tokens.find(
    ({ type, tag, map }) => type === 'heading_open' && tag !== 'h1' && !/^\w+: /.test(lines[map?.[0] ?? 0] ?? ''),
  );
  const header = lines.slice(0, secondHeading?.map?.[0]);
  const status = readField('status', data, header);
  const assurance = readField('assurance', data, header);
  const version = readField('version', data, header);
  // Others use `version` for the document's own revision.
  const isOurs = 'assurance' in data && 'version' in data;
  if (isOurs && version && Number(version.value) > SPEC_VERSION) {
    const message = `this spec has version ${version.value}, and this donegate reads version ${SPEC_VERSION}. Upgrade donegate`;
    problems.push(errorAt(version.line, message));
  }
  if (status?.value === 'draft') problems.push(warningAt(status.line, 'the spec is still a draft'));

  return {
    title: typeof data.title === 'string' ? data.title : root.sections.find(({ level }) => level === 1)?.title,
    format: isOurs && Object.keys(data).every((key) => OWN_KEYS.includes(key)) ? 'donegate' : chosen.format,
    status: status?.value,
    assurance: assurance?.value,
    criteria: named.criteria,
    problems: [...problems, ...chosen.problems, ...named.problems, ...warnOfMarks(tokens, lines)],
  };
}

/** The body keeps its line numbers: blank lines stand where the front matter was. */
function splitFrontMatter(text: string): { data: Record<string, unknown>; body: string; problems: SpecProblem[] } {
  try {
    const { data, body, bodyOffset } = readFrontMatter(text);
    const fields = Object.entries(data).map(([key, value]) => [key.toLowerCase(), value]);
    const problems = ['status', 'assurance', 'version'].flatMap((key) => {
      const [first, second] = fields.filter(([name]) => name === key);
      const line = text.split('\n', bodyOffset).findLastIndex((each) => each.toLowerCase().startsWith(key)) + 1;
      if (second) return errorAt(line, `the front matter gives "${key}" twice. Keep one`);
      return key === 'assurance' && first?.[1] && typeof first[1] !== 'string'
        ? errorAt(line, 'assurance is one word')
        : [];
    });
    return { data: Object.fromEntries(fields), body: '\n'.repeat(bodyOffset) + body, problems };
  } catch (error) {
    if (!(error instanceof FrontMatterError)) throw error;
    return { data: {}, body: text, problems: [errorAt(error.line, error.message)] };
  }
}

/** A key of the front matter, or a line such as `**Status**: Draft` above the first section. */
function readField(
  key: string,
  data: Record<string, unknown>,
  header: string[],
): { value: string; line: number } | undefined {
  const pattern = new RegExp(`^(?:[-*+>] )?[*_]*${key}[*_]* ?[:：][*_]*(.*)`, 'i');
  const index = header.findIndex((line) => pattern.test(line));
  const written = data[key] ?? pattern.exec(header[index] ?? '')?.[1]?.replace(/[*`]/g, '');
  const value = typeof written === 'string' ? written.trim().toLowerCase() : '';
  return value ? { value, line: Math.max(index + 1, 1) } : undefined;
}

function warnOfMarks(tokens: Token[], lines: string[]): SpecProblem[] {
  return tokens.flatMap(({ type, map, content, markup }) => {
    const [start, end] = map ?? [0, 0];
    const isOpenFence = type === 'fence' && !(end - start > 1 && lines[end - 1]?.includes(markup));
    const isOpenComment = type === 'html_block' && /^\s*<!--/.test(content) && !content.includes('-->');
    if (isOpenFence || isOpenComment) {
      return warningAt(
        start + 1,
        `this ${isOpenFence ? 'code fence' : 'comment'} is never closed, so it hides what follows`,
      );
    }
    const at = type === 'inline' ? content.search(/\[NEEDS CLARIFICATION(?!\] marker)/i) : -1;
    if (at === -1) return [];
    return warningAt(start + content.slice(0, at).split('\n').length, 'a [NEEDS CLARIFICATION] mark is still open');
  });
}
