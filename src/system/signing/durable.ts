// Keys and receipts reach the disk whole before they get their name.
import { randomUUID } from 'node:crypto';
import { existsSync, linkSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** False if another writer was first: a hard link fails where the name is taken. */
export function createDurably(file: string, content: string | Buffer): boolean {
  try {
    publish(file, content, linkSync);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST' && existsSync(file)) return false;
    throw error;
  }
}

export function replaceDurably(file: string, content: string): void {
  publish(file, content, renameSync);
}

function publish(file: string, content: string | Buffer, place: (draft: string, file: string) => void): void {
  const draft = join(dirname(file), `.draft-${randomUUID()}`);
  try {
    writeFileSync(draft, content, { mode: 0o600, flush: true });
    place(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
