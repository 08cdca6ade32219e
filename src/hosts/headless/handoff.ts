// `donegate run` types only a skill's name. What would follow it goes to the prompt hook through a private file, so
// no host or parser reads a flag, a mention or a command into the goal. The hook answers the same way, since Codex
// prints nothing that a hook says.
import { existsSync, rmSync } from 'node:fs';
import type { Listing, Owner } from '../../core/records.ts';
import { SUPERVISOR } from '../../gate/aftermath.ts';
import type { Reply } from '../../gate/caller.ts';
import type { Typed } from '../../gate/typed/line.ts';
import { readIfPresent, replaceFile } from '../../system/ledger/files.ts';
import { readMarker } from '../../system/ledger/marker.ts';
import type { RunRef } from '../../system/ledger/places.ts';

export interface Order extends Typed {
  skill: string;
  /** Set for a task of a list. No typed line can give it. */
  listing?: Listing;
}

export interface Answer {
  toUser?: string;
  session: string;
  owner: Owner;
  /** The run that the conversation now holds. */
  run?: RunRef;
}

export function leaveOrder(file: string, order: Order): void {
  clearHandoff(file);
  replaceFile(file, JSON.stringify(order));
}

export function isOrderTaken(file: string): boolean {
  return !existsSync(file);
}

export function readAnswer(file: string): Answer | undefined {
  return readJson(answerFile(file));
}

export function clearHandoff(file: string): void {
  for (const path of [file, answerFile(file)]) rmSync(path, { force: true });
}

/** For the prompt hook: the order that waits for this skill, which can be taken once, and the way to answer it. */
export function takeOrder(
  skill: string,
  session: string,
): { typed: Order; answer: (reply: Reply, owner: Owner) => void } | undefined {
  const file = process.env[SUPERVISOR];
  const order = file ? readJson<Order>(file) : undefined;
  if (!file || order?.skill !== skill) return undefined;
  rmSync(file);
  return {
    typed: order,
    answer: ({ toUser }, owner) =>
      replaceFile(answerFile(file), JSON.stringify({ toUser, session, owner, run: readMarker(session)?.run })),
  };
}

function answerFile(file: string): string {
  return `${file}.answer`;
}

function readJson<Value>(file: string): Value | undefined {
  const bytes = readIfPresent(file);
  return bytes && JSON.parse(bytes.toString());
}
