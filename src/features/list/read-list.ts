import { join, relative } from 'node:path';
import { some } from '../../core/phrases.ts';
import { listFolder, statThroughLinks } from '../../system/disk.ts';
import { attempt, InputError } from '../../system/errors.ts';
import { findSpecFile, isFile, isPlan, MARKDOWN, readDocument } from '../spec/locate.ts';
import { readChecklist } from './checklist.ts';
import { type Entries, MAX_TASKS } from './task.ts';
import { readTaskFile } from './task-file.ts';

/** A folder that has one of these stands for that file. */
const TASK_FILES = ['tasks.md', 'tasks.json', 'tasks/tasks.json', 'prd.json'];

/** Reads the list at an absolute path. Its places are given from `cwd`. */
export function readList(path: string, cwd: string): Entries {
  const shown = relative(cwd, path) || '.';
  const stats = statThroughLinks(path);
  if (!stats) throw new InputError(`There is no list at ${shown}. Name a file of tasks, or a folder of specs.`);
  const file = stats.isDirectory() ? TASK_FILES.map((name) => join(path, name)).find(isFile) : path;
  const read = /\.json$/i.test(file ?? '') ? readTaskFile : readChecklist;
  const list = file ? read(relative(cwd, file), readDocument(file)) : readFolder(path, shown);
  const { length } = list.entries;
  if (length === 0) throw new InputError(`${shown} holds no task. Write one on each line, as in: - [ ] fix the bug`);
  if (length > MAX_TASKS)
    throw new InputError(`${shown} holds ${length} tasks, and a list may have ${MAX_TASKS}. Split it.`);
  return list;
}

function readFolder(folder: string, shown: string): Entries {
  const names = listFolder(folder)
    .map(({ name }) => name)
    .filter((name) => !/^\.|^readme\.|\.plan\.md$/i.test(name))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const isSpec = (path: string): boolean =>
    isFile(path) ? MARKDOWN.test(path) && !isPlan(readDocument(path)) : attempt(() => findSpecFile(path)) !== undefined;
  const specs = names.filter((name) => isSpec(join(folder, name)));
  const others = names.filter((name) => !specs.includes(name));
  return {
    entries: specs.map((name) => ({
      place: join(shown, name),
      text: join(shown, name),
      isTicked: false,
      isSpec: true,
    })),
    notes: others.length > 0 ? [`${shown}: not taken for a spec: ${some(others)}`] : [],
  };
}
