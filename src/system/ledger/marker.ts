// sessions/<conversation> is a symlink to the folder of the live run that it owns. There, marker.json holds all that
// the guard needs, and pass-calls exists only while the run is running or on standby.
// hooks/launch tests both without Node.
import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  openSync,
  readdirSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { makePrivateDir, readIfPresent, updateFile } from './files.ts';
import { type RunRef, stateDir } from './places.ts';

export const MARKER_VERSION = 1;

export interface Marker {
  run: RunRef;
  isRunning: boolean;
  deadline: number;
  windDownAt: number;
  toolBudget: number;
  deny: string[];
  lifted: string[];
  hiddenPaths: string[];
  frozenPaths: string[];
  allowCommands?: string[];
  /** While the work may not begin: the only files that may be written, the notes aside. */
  writableOnly?: string[];
  /** The subagents that hold or held a ticket, and may only read. */
  ticketHolders: string[];
  /** Whether one of them is reading now. */
  isBeingRead: boolean;
  /** Set while a ticket waits for a subagent. */
  roleSettings?: { model?: string; effort?: string };
}

/** An id becomes a file name, so anything else counts as no id. */
export function isSessionId(session: string): boolean {
  return /^[\w-][\w.:-]{0,199}$/.test(session);
}

/** The folder of the run that a conversation holds. */
export function linkedDir(session: string): string | undefined {
  return isSessionId(session) && existsSync(linkOf(session)) ? readlinkSync(linkOf(session)) : undefined;
}

export function readMarker(session: string): Marker | undefined {
  const text = isSessionId(session) ? readIfPresent(join(linkOf(session), 'marker.json')) : undefined;
  return text && { ...JSON.parse(text.toString()), isRunning: existsSync(join(linkOf(session), 'pass-calls')) };
}

export function listMarkers(): Marker[] {
  return existsSync(linkOf('')) ? readdirSync(linkOf('')).flatMap((session) => readMarker(session) ?? []) : [];
}

export function writeMarker(session: string, { isRunning, ...marker }: Marker): void {
  const { dir } = marker.run;
  updateFile(join(dir, 'marker.json'), JSON.stringify({ version: MARKER_VERSION, ...marker }));
  // The launcher leaves this when it frees a conversation; by now the ledger has caught up.
  rmSync(join(dir, 'pause-cause'), { force: true });
  if (isRunning) writeFileSync(join(dir, 'pass-calls'), '', { mode: 0o600, flag: 'a' });
  else relaxMarker(marker.run);
  if (isLinked(session, marker.run)) return;
  makePrivateDir(dirname(linkOf(session)));
  rmSync(linkOf(session), { force: true });
  symlinkSync(dir, linkOf(session));
}

/** Frees the conversation at once, without a lock or a write that could fail. */
export function relaxMarker({ dir }: RunRef): void {
  rmSync(join(dir, 'pass-calls'), { force: true });
}

export function removeMarker(session: string, run: RunRef): void {
  if (isLinked(session, run)) rmSync(linkOf(session), { force: true });
}

/** Adds one tool call to this pass, and returns how many there have been. */
export function countCall({ dir }: RunRef): number {
  // Opened without creating, so a call that races with Esc cannot mark the run as running again.
  const descriptor = openSync(join(dir, 'pass-calls'), constants.O_WRONLY | constants.O_APPEND);
  writeSync(descriptor, '.');
  const { size } = fstatSync(descriptor);
  closeSync(descriptor);
  return size;
}

export function resetCalls({ dir }: RunRef): void {
  if (existsSync(join(dir, 'pass-calls'))) truncateSync(join(dir, 'pass-calls'));
}

function isLinked(session: string, run: RunRef): boolean {
  return linkedDir(session) === run.dir;
}

function linkOf(session: string): string {
  return join(stateDir(), 'sessions', session);
}
