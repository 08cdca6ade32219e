// prd.json: stories that each list their acceptance criteria. A story's `passes` proves nothing.
import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { repeatedKeys } from '../../../system/text/jsonc.ts';
import { nameCriteria } from '../name-criteria.ts';
import { errorAt, type Found, type Reading, type SpecProblem, warningAt } from '../spec.ts';

/** Keys are compared in lower case, without `_` and `-`. Of the text's keys, earlier ones win. */
const CRITERIA_KEYS = ['acceptancecriteria', 'acceptance', 'criteria', 'ac', 'successcriteria', 'acceptancetests'];
const STORY_KEYS = ['userstories', 'stories', 'tasks', 'features', 'requirements', 'items'];
const TEXT_KEYS = ['text', 'criterion', 'description', 'title', 'name', 'story', 'task', 'feature'];
/** What else task-master asks of a task. */
const EXTRAS = [
  ['teststrategy', 'Test'],
  ['subtasks', 'Subtasks'],
] as const;
const MAX_DEPTH = 100;

export function readPrdJson(saved: string): Reading {
  const text = saved.replaceAll('\u00a0', ' ');
  const lineAt = lineFinder(text);
  const broken = (offset: number, reason: string): Reading => ({
    format: 'prd-json',
    criteria: [],
    problems: [errorAt(lineAt(offset), `the JSON cannot be read: ${reason}`)],
  });
  if (depthOf(text) > MAX_DEPTH) return broken(0, `it is nested more than ${MAX_DEPTH} deep`);
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error || !root) return broken(error?.offset ?? 0, error ? describeError(error, text) : 'it is empty');
  // Lists of criteria and of stories are all read, but of a text only one could be.
  const repeated = repeatedKeys(root).find(({ value }) => TEXT_KEYS.includes(String(value).toLowerCase()));
  if (repeated) return broken(repeated.offset, `"${repeated.value}" is given a second time. Join the two`);

  const notes: SpecProblem[] = [];
  let stories = 0;
  function findIn(node: Node, isStory: boolean): Found[] {
    if (node.type === 'array') return (node.children ?? []).flatMap((child) => findIn(child, isStory));
    const fields = fieldsOf(node);
    const lists = fields.filter(([key]) => CRITERIA_KEYS.includes(key)).map(([, value]) => value);
    const below = fields.flatMap(([key, value]) =>
      lists.includes(value) || !value.children ? [] : findIn(value, value.type === 'array' && STORY_KEYS.includes(key)),
    );
    const entries = lists.flatMap(entriesOf);
    // A story without criteria still has to be built.
    const isBare = entries.length === 0 && below.length === 0 && (isStory || pick(fields, ['passes']) !== undefined);
    if (entries.length === 0 && !isBare) return below;
    stories += 1;
    const group = String(pick(fields, ['id'])?.value ?? stories).replace(/^(?=\d)/, 'US');
    const status = pick(fields, ['status']);
    const isOptional = /^(?:cancell?ed|deferred)$/i.test(status?.value);
    if (isOptional) notes.push(warningAt(lineAt(node.offset), `${group} is ${status?.value}, so it is optional`));
    const own = (isBare ? [node] : entries).map((entry) => ({
      text: wordsOf(entry),
      line: lineAt(entry.offset),
      group,
      isOptional,
    }));
    return [...own, ...below];
  }

  const found = findIn(root, root.type === 'array').sort((a, b) => a.line - b.line);
  const title = pick(fieldsOf(root), ['title', 'name', 'project', 'projectname'])?.value;
  const tags = fieldsOf(root).filter(([, value]) => pick(fieldsOf(value), ['tasks'])?.children?.length);
  if (tags.length > 1) notes.push(warningAt(1, `the tasks of all ${tags.length} tags are taken for the criteria`));
  const { criteria, problems } = nameCriteria(found);
  return {
    format: 'prd-json',
    title: typeof title === 'string' ? title : undefined,
    criteria,
    problems: [...problems, ...notes],
  };
}

/** A list's items, the values of a map from ids to criteria, or one criterion. */
function entriesOf(list: Node): Node[] {
  if (list.type === 'array') return list.children ?? [];
  const fields = fieldsOf(list);
  if (fields.length > 0 && fields.every(([key]) => /\d$/.test(key))) return fields.map(([, value]) => value);
  return list.value || fields.length > 0 ? [list] : [];
}

function fieldsOf({ type, children = [] }: Node): [string, Node][] {
  if (type !== 'object') return [];
  return children.flatMap(({ children: [key, value] = [] }): [string, Node][] =>
    value ? [[String(key?.value).toLowerCase().replace(/[-_ ]/g, ''), value]] : [],
  );
}

function pick(fields: [string, Node][], keys: string[]): Node | undefined {
  return keys.map((key) => fields.find(([name]) => name === key)?.[1]).find((node) => node !== undefined);
}

function wordsOf(node: Node): string {
  if (!node.children)
    return String(node.value ?? '')
      .replace(/\s+/g, ' ')
      .trim();
  const fields = fieldsOf(node);
  const main = pick(fields, TEXT_KEYS);
  const others = node.type === 'array' ? node.children : fields.map(([, value]) => value);
  const title = main === pick(fields, ['description']) ? pick(fields, ['title']) : undefined;
  const parts = main ? [title, main, pick(fields, ['steps'])] : others.filter(({ type }) => type !== 'boolean');
  const extras = EXTRAS.map(([key, label]) => {
    const extra = main && pick(fields, [key]);
    return extra && wordsOf(extra) ? `${label}: ${wordsOf(extra)}` : '';
  });
  const words = [...parts.map((part) => (part ? wordsOf(part) : '')), ...extras].filter(Boolean).join('; ');
  const id = pick(fields, ['id'])?.value;
  return main && /^AC/.test(id) ? `${id} ${words}` : words;
}

function describeError({ error, offset }: ParseError, text: string): string {
  const words = printParseErrorCode(error).replace(/\B(?=[A-Z])/g, ' ');
  return `${words.toLowerCase()} at ${text.slice(offset, offset + 20).split('\n', 1)[0] || 'the end'}`;
}

/** The parser recurses, so depth is measured first. */
function depthOf(text: string): number {
  let depth = 0;
  let deepest = 0;
  for (const [mark] of text.matchAll(/"(?:[^"\\\n]|\\.)*"?|[[\]{}]/g)) {
    if (mark === '[' || mark === '{') deepest = Math.max(deepest, ++depth);
    else if (mark === ']' || mark === '}') depth = Math.max(0, depth - 1);
  }
  return deepest;
}

function lineFinder(text: string): (offset: number) => number {
  const lines = new Uint32Array(text.length + 1);
  for (let at = 0, line = 1; at <= text.length; line += Number(text[at++] === '\n')) lines[at] = line;
  return (offset) => lines[offset] ?? 1;
}
