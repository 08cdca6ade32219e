// What a list of tasks is made of.
import { InputError } from '../../system/errors.ts';

export const MAX_TASKS = 1000;

/** A task as its file gives it. */
export interface Entry {
  /** The file and the line, for messages. */
  place: string;
  text: string;
  isTicked: boolean;
  /** Set where the format names its tasks. Such a text is all prose, and holds no flags. */
  name?: string;
  after?: string[];
  /** The text is the path of a spec. */
  isSpec?: boolean;
}

export interface Entries {
  entries: Entry[];
  /** What was passed over, though it may have been meant as a task. */
  notes: string[];
}

/** All that the order of tasks depends on. */
export interface Linked {
  name: string;
  /** The names of the tasks that it comes after. */
  after: string[];
}

export interface Task extends Linked {
  /** Stays the same while the goal does, so that the same command finds the task's run again. */
  key: string;
  place: string;
  skill: 'loop' | 'seal';
  /** The goal, or the path of the spec. */
  text: string;
  flags: { name: string; value?: string }[];
}

export function refusalAt(place: string, message: string): InputError {
  return new InputError(`${place}: ${message}`);
}
