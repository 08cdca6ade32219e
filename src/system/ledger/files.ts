import { accessSync, constants, lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from '../errors.ts';

export function makePrivateDir(dir: string): string {
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  return dir;
}

/** Readers see the old content or the new, never a part. A symlink at `file` is replaced, not followed. */
export function replaceFile(file: string, content: string | Uint8Array): void {
  makePrivateDir(dirname(file));
  const draft = `${file}.${process.pid}.${Date.now()}`;
  try {
    writeFileSync(draft, content, { mode: 0o600, flag: 'wx' });
    renameSync(draft, file);
  } catch (error) {
    attempt(() => rmSync(draft));
    throw error;
  }
}

/** For a small file that is mostly as it should be already: a rename over another file waits for the disk. */
export function updateFile(file: string, content: string | Uint8Array): void {
  const bytes = Buffer.from(content);
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size !== bytes.length || !bytes.equals(readFileSync(file))) replaceFile(file, bytes);
}

export function readIfPresent(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

export function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
