// Turns a list's entries into tasks: their flags, names and order. Every refusal names its line.
import { existsSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { levelOf } from '../../core/levels.ts';
import { orderTasks } from '../../features/list/order.ts';
import { type Entry, refusalAt, type Task } from '../../features/list/task.ts';
import { InputError } from '../../system/errors.ts';
import { digest } from '../../system/ledger/digest.ts';
import { nameFor } from '../commands/run-name.ts';
import { CONTROLS } from '../control.ts';
import { type Flags, optionsOf, readFlags } from '../typed/flags.ts';
import { splitTypedLine, type Typed } from '../typed/line.ts';
import { checkFlags, type GivenFlag, type Options } from '../typed/options.ts';
import { parseName } from '../typed/values.ts';

const LOOP_FLAGS = CONTROLS.get('loop')?.flags ?? [];
const OPTIONS: Options = { ...optionsOf(LOOP_FLAGS), after: { value: 'NAME', isRepeatable: true } };
const KNOWN = Object.keys(OPTIONS);
const HAS_FLAG = new RegExp(`^\\s*--[a-z]|(?:^|\\s)(?:--|[–—])(?:${KNOWN.join('|')})(?![\\w-])`, 'i');

export interface Setting {
  cwd: string;
  /** The command's flags, which hold for every task. */
  shared: GivenFlag[];
  /** Hides secrets, since a name goes into a branch. */
  mask: (text: string) => string;
}

export function flagsOfTask(task: Task): Flags {
  return readFlags(task, LOOP_FLAGS);
}

/** The tasks that are not ticked, in the order of work. */
export function planTasks(entries: Entry[], setting: Setting): Task[] {
  const drafts = entries.map((entry) => atPlace(entry.place, () => draftOf(entry, setting)));
  const taken = new Map<string, string>();
  for (const { given, place, isTicked } of drafts) {
    const other = given && taken.get(given.toLowerCase());
    if (other && !isTicked) throw refusalAt(place, `the task at ${other} is named ${given} too. Rename one.`);
    if (given && !isTicked) taken.set(given.toLowerCase(), place);
  }
  const named = drafts.map(({ given, ...draft }) => {
    const wanted = nameFor(draft.skill === 'seal' ? parse(draft.text).name : setting.mask(draft.text));
    let name = given ?? wanted;
    for (let n = 2; !given && taken.has(name); n++) name = `${wanted}-${n}`;
    taken.set(name.toLowerCase(), draft.place);
    return { ...draft, name };
  });
  const open = named.filter(({ isTicked }) => !isTicked);
  const known = new Map([...named, ...open].map((task) => [task.name.toLowerCase(), task]));
  // What came before a ticked task may still be open.
  const openOnes = (names: string[], seen = new Set<string>()): string[] =>
    names.flatMap((name) => {
      if (seen.has(name.toLowerCase())) return [];
      seen.add(name.toLowerCase());
      const task = known.get(name.toLowerCase());
      return task?.isTicked ? openOnes(task.after, seen) : (task?.name ?? name);
    });
  const tasks = orderTasks(open.map(({ isTicked: _, ...task }) => ({ ...task, after: openOnes(task.after) })));
  refuseMisfits(tasks);
  return tasks;
}

/** Gives a refusal its place in the list. */
export function atPlace<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? refusalAt(place, error.message) : error;
  }
}

function draftOf(entry: Entry, { cwd, shared }: Setting): Omit<Task, 'name'> & { given?: string; isTicked: boolean } {
  const { place, isTicked } = entry;
  const { text, flags } = entry.name || entry.isSpec ? { text: entry.text, flags: [] } : splitEntry(entry);
  const valuesOf = (name: string): string[] => flags.flatMap((flag) => (flag.name === name && flag.value) || []);
  const own = flags.filter(({ name }) => name !== 'after' && name !== 'name');
  // A line's flag takes the place of the command's. Checks add up, so that none is lost.
  const kept = shared.filter(({ name }) => name === 'until' || !own.some((flag) => flag.name === name));
  const path = text.replace(/^`(.*)`$|^\[.*\]\((.*)\)$|^@/, '$1$2');
  const isSpec =
    entry.isSpec ||
    /^\S+\.(md|markdown|json)$/i.test(path) ||
    (/^\S*\/\S*$/.test(path) && existsSync(resolve(cwd, path)));
  const given = entry.name ?? valuesOf('name')[0];
  const task = { place, text: isSpec ? path : text, flags: [...kept, ...own] };
  if (!isTicked) {
    checkFlags(flags, OPTIONS);
    if (text === '') throw new InputError('the goal is missing. It comes before the flags.');
    if (given) parseName('--name', given);
    readFlags(task, LOOP_FLAGS);
  }
  return {
    ...task,
    skill: isSpec ? 'seal' : 'loop',
    key: digest(JSON.stringify([task.text.replace(/\s+/g, ' '), given])).slice(0, 16),
    after: entry.after ?? valuesOf('after').flatMap((names) => names.split(/[\s,]+/).filter(Boolean)),
    given,
    isTicked,
  };
}

/** Flags stand on the task's own line. A line below it is prose, unless it opens with a flag or has one of ours. */
function splitEntry({ text, isTicked }: Entry): Typed {
  let isCode = false;
  const parts = text.split('\n').map((line, at): Typed => {
    if (/^\s*(```|~~~)/.test(line)) isCode = !isCode;
    try {
      if (at === 0 || (!isCode && HAS_FLAG.test(line))) return splitTypedLine(line, KNOWN);
    } catch (error) {
      if (!isTicked) throw error;
    }
    return { text: line, flags: [] };
  });
  const prose = parts.filter((part) => part.text !== '' || part.flags.length === 0).map((part) => part.text);
  return { text: prose.join('\n').trim(), flags: parts.flatMap(({ flags }) => flags) };
}

function refuseMisfits(tasks: Task[]): void {
  const places = new Map<string, string>();
  const kept = new Set<string>();
  for (const task of tasks) {
    const { key, place, name, after } = task;
    const twin = places.get(key);
    if (twin) throw refusalAt(place, `this task is also at ${twin}. Remove one, or give each a --name.`);
    places.set(key, place);
    const { isDelivered, mayEdit } = levelOf(flagsOfTask(task));
    const earlier = isDelivered && after.find((other) => kept.has(other));
    if (earlier)
      throw refusalAt(
        place,
        `delivering ${name} would publish ${earlier}, which has no --level deliver. Give both one level.`,
      );
    if (!isDelivered && (mayEdit || after.some((other) => kept.has(other)))) kept.add(name);
  }
}
