// prd.json and task-master's tasks.json.
import { type Node, parseTree } from 'jsonc-parser';
import { InputError } from '../../system/errors.ts';
import { isRecord } from '../../system/text/json.ts';
import { readJsonObject } from '../../system/text/jsonc.ts';
import { type Entries, type Entry, refusalAt } from './task.ts';

/** Keys are compared in lower case, without `_` and `-`. */
const LIST_KEYS = ['userstories', 'stories', 'tasks', 'features', 'items'];
const LINK_KEYS = ['dependencies', 'dependson', 'blockedby', 'after'];
const PARTS = { acceptancecriteria: 'Acceptance criteria', subtasks: 'Steps', teststrategy: 'How to test it' };
const CLOSED = /^(done|completed?|cancell?ed|deferred)$/i;

type Fields = Map<string, unknown>;

export function readTaskFile(file: string, text: string): Entries {
  const root = fieldsOf(readJsonObject(file, text));
  // task-master keeps one list for each tag.
  const tags = [...root.keys()].filter((key) => listKeyOf(fieldsOf(root.get(key))));
  const tag = listKeyOf(root) ? undefined : tags.length === 1 ? tags[0] : tags.find((key) => key === 'master');
  const holder = tag ? fieldsOf(root.get(tag)) : root;
  const key = listKeyOf(holder);
  if (!key) throw new InputError(`${file} has no list under "userStories", "tasks" or "master". Put the tasks there.`);
  const nodes = [tag ?? [], key].flat().reduce(childOf, parseTree(text, [], { allowTrailingComma: true }))?.children;
  const tasks = [holder.get(key)].flat().map((task, at) => ({
    fields: fieldsOf(isRecord(task) ? task : { title: task }),
    place: `${file}:${text.slice(0, nodes?.[at]?.offset).split('\n').length}`,
    position: at + 1,
  }));
  if (tasks.every(({ fields }) => typeof fields.get('priority') === 'number'))
    tasks.sort((a, b) => Number(a.fields.get('priority')) - Number(b.fields.get('priority')));
  const entries = tasks.map(({ fields, place, position }) => entryOf(fields, place, position));
  // Stories that name no dependencies are written to be built one upon the other.
  const isChain = !tasks.some(({ fields }) => LINK_KEYS.some((link) => fields.has(link)));
  const others = tag ? tags.filter((other) => other !== tag) : [];
  return {
    entries: isChain
      ? entries.map((entry, at) => ({ ...entry, after: [entries[at - 1]?.name ?? []].flat() }))
      : entries,
    notes: others.length > 0 ? [`${file}: only the tag ${tag} is read, not ${others.join(', ')}`] : [],
  };
}

function entryOf(fields: Fields, place: string, position: number): Entry {
  const prose = ['title', 'name', 'description', 'details', 'notes'].flatMap((key) => linesOf(fields.get(key)));
  if (prose.length === 0) throw refusalAt(place, 'this task has no "title" and no "description". Give it one.');
  const parts = Object.entries(PARTS).flatMap(([key, title]) => {
    const lines = linesOf(fields.get(key));
    return lines.length > 0 ? [`${title}:`, ...lines.map((line) => `- ${line}`)] : [];
  });
  return {
    place,
    name: nameOf(fields.get('id') ?? position),
    text: [...prose, ...parts].join('\n'),
    isTicked: isClosed(fields),
    after: LINK_KEYS.flatMap((key) => fields.get(key) ?? []).map(nameOf),
  };
}

/** A dependency on the subtask 3.2 is one on the task 3. */
function nameOf(id: unknown): string {
  return String(id)
    .trim()
    .replace(/^(\d+)(\.\d+)?$/, typeof id === 'string' || Number.isInteger(id) ? 'task-$1' : '$&')
    .replace(/[^\p{L}\p{N}.-]+/gu, '-');
}

function isClosed(fields: Fields): boolean {
  return /^true$/i.test(String(fields.get('passes'))) || CLOSED.test(String(fields.get('status')).trim());
}

function linesOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(linesOf);
  if (!isRecord(value)) return [String(value ?? '').trim()].filter(Boolean);
  const fields = fieldsOf(value);
  const words = ['title', 'text', 'criterion', 'description', 'details'].flatMap((key) => linesOf(fields.get(key)));
  return isClosed(fields) ? [] : [words.join('. ') || JSON.stringify(value)];
}

function plainKey(key: unknown): string {
  return String(key).toLowerCase().replace(/[-_ ]/g, '');
}

function fieldsOf(value: unknown): Fields {
  return new Map(isRecord(value) ? Object.entries(value).map(([key, field]) => [plainKey(key), field]) : []);
}

function listKeyOf(fields: Fields): string | undefined {
  return LIST_KEYS.find((key) => Array.isArray(fields.get(key)));
}

function childOf(node: Node | undefined, key: string): Node | undefined {
  return node?.children?.find(({ children }) => plainKey(children?.[0]?.value) === key)?.children?.[1];
}
