// What the proxies of a route leave for one another and for `protect --status`. Protecting again clears it.

import { existsSync, readdirSync, rmSync, statSync, utimes } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../../system/errors.ts';
import { readIfPresent, replaceFile } from '../../system/ledger/files.ts';
import { notesDir } from './store.ts';

const HEARTBEAT_MS = 5000;

/** `drift` says what changed. `start` says why the last start failed, and is empty if it did not. */
type Note = 'drift' | 'start';

export function noteFile(dir: string, note: Note): string {
  return join(notesDir(dir), note);
}

export function readNote(dir: string, note: Note): string | undefined {
  return readIfPresent(noteFile(dir, note))?.toString();
}

export function writeNote(dir: string, note: Note, text: string): void {
  replaceFile(noteFile(dir, note), text);
}

/** Marks this process as a live proxy of the route. The heartbeat tells it from a later process with its id. */
export function takeLease(dir: string): void {
  const file = join(notesDir(dir), `lease-${process.pid}`);
  if (existsSync(file)) return;
  for (const lease of listLeases(dir)) if (!isRunning(lease.pid)) rmSync(lease.file, { force: true });
  replaceFile(file, '');
  setInterval(() => utimes(file, new Date(), new Date(), () => {}), HEARTBEAT_MS).unref();
  process.once('exit', () => rmSync(file, { force: true }));
}

export function countLiveProxies(dir: string): number {
  const isFresh = (file: string): boolean =>
    Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) < 4 * HEARTBEAT_MS;
  return listLeases(dir).filter(({ pid, file }) => isRunning(pid) && isFresh(file)).length;
}

function listLeases(dir: string): { pid: number; file: string }[] {
  return (existsSync(notesDir(dir)) ? readdirSync(notesDir(dir)) : [])
    .filter((name) => /^lease-\d+$/.test(name))
    .map((name) => ({ pid: Number(name.slice('lease-'.length)), file: join(notesDir(dir), name) }));
}

function isRunning(pid: number): boolean {
  return attempt(() => process.kill(pid, 0)) ?? false;
}
