// The agent's folder, .donegate/<run>/. The agent can put anything there, and hooks run outside its sandbox,
// so nothing here follows a symlink.
import { lstatSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Item } from '../core/records.ts';
import { isLive } from '../core/state.ts';
import { QUESTION_FILE } from '../report/question.ts';
import { InputError } from '../system/errors.ts';
import { readIfPresent, updateFile } from '../system/ledger/files.ts';
import { notesFolder, outputDir, type RunRef } from '../system/ledger/places.ts';
import { decodeText } from '../system/text/decode.ts';
import { oneLine } from '../system/text/plain.ts';
import { questionDiff } from './question-file.ts';
import type { Run } from './run.ts';

const MAX_NOTE_BYTES = 256 * 1024;

export function readNote(run: RunRef, name: string): string | undefined {
  const file = join(ownFolder(run, notesFolder(run)), name);
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  if (stats.size > MAX_NOTE_BYTES) throw new InputError(`${notesFolder(run)}/${name} is over 256 kB; shorten it`);
  return decodeText(readFileSync(file));
}

export function writeNote(run: RunRef, name: string, content: string | Uint8Array): void {
  const path = join(notesFolder(run), name);
  updateFile(join(ownFolder(run, dirname(path)), path.slice(dirname(path).length)), content);
}

/** Brings the folder up to date with the ledger, also after `git clean` has removed it. */
export function refreshNotes(run: Run): void {
  if (!isLive(run.state)) return;
  try {
    writeNote(run, '../.gitignore', '*\n');
    // Prettier ignores no nested .gitignore, and would fail a check over the notes.
    writeNote(run, '../.prettierrc', 'requirePragma: true\n');
    mirrorBacklog(run);
    if (readNote(run, 'notes.md') === undefined) writeNote(run, 'notes.md', '# Notes for the next pass\n');
    rmSync(join(ownFolder(run, notesFolder(run)), 'output'), { recursive: true, force: true });
    for (const name of run.state.reasons.flatMap(({ output }) => (output ? filesWith(run, output) : []))) {
      const content = readIfPresent(join(outputDir(run), name));
      if (content) writeNote(run, `output/${name}`, content);
    }
    const diff = questionDiff(run);
    if (diff) writeNote(run, QUESTION_FILE, diff);
  } catch {
    // The ledger holds all of this, and the verdict must reach the agent whatever it did to its folder.
  }
}

/** A drive's output comes with its screenshots and logs. */
function filesWith({ state }: Run, output: string): string[] {
  const drive = state.behavior.drives.find(({ folder }) => folder === dirname(output));
  return drive ? drive.evidence.map((file) => join(drive.folder, file)) : [output];
}

/** The user's open tasks come back until they are ticked. */
function mirrorBacklog(run: Run): void {
  const { backlog, tasks } = run.state;
  const lines = (items: Item[]): string =>
    items.map((item) => `- [${item.isClosed ? 'x' : ' '}] ${oneLine(item.text, 2000)}\n`).join('');
  const found = readNote(run, 'backlog.md');
  let text = found ?? `# Backlog\n\n${lines(backlog)}`;
  for (const task of tasks.filter(({ isClosed }) => !isClosed)) {
    const box = new RegExp(`\\[.?\\](?=\\s*\\**${task.id}\\b)`, 'i');
    if (!box.test(text)) text = text.replace(/\n?$/, '\n') + lines([{ ...task, text: `${task.id}: ${task.text}` }]);
    // A hunter has found that the bug is still there.
    else if (task.isFound) text = text.replace(box, '[ ]');
  }
  if (text !== found) writeNote(run, 'backlog.md', text);
}

/** Makes each part of the path a real folder. */
function ownFolder({ workdir }: RunRef, path: string): string {
  return path.split('/').reduce((parent, name) => {
    const folder = join(parent, name);
    if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) return folder;
    rmSync(folder, { force: true });
    mkdirSync(folder);
    return folder;
  }, workdir);
}
