// Reading a folder that others may be changing: what has vanished or cannot be read counts as absent.
import { createHash } from 'node:crypto';
import {
  closeSync,
  constants,
  type Dirent,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  type Stats,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { decodeText } from './text/decode.ts';

const ABSENT = new Set(['ENOENT', 'ENOTDIR', 'EISDIR', 'EACCES', 'EPERM', 'ELOOP', 'EINVAL', 'ENAMETOOLONG']);
const chunk = Buffer.allocUnsafe(2 ** 20);

export function unlessAbsent<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Error && 'code' in error && ABSENT.has(String(error.code))) return undefined;
    throw error;
  }
}

export function listFolder(folder: string): Dirent[] {
  return unlessAbsent(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}

export function statOf(path: string): Stats | undefined {
  return unlessAbsent(() => lstatSync(path, { throwIfNoEntry: false }));
}

export function statThroughLinks(path: string): Stats | undefined {
  return unlessAbsent(() => statSync(path, { throwIfNoEntry: false }));
}

export function readText(path: string): string {
  const bytes = statThroughLinks(path)?.isFile() ? unlessAbsent(() => readFileSync(path)) : undefined;
  return bytes ? decodeText(bytes) : '';
}

export function signatureOf({ size, mtimeMs, ctimeMs }: Pick<Stats, 'size' | 'mtimeMs' | 'ctimeMs'>): string {
  return `${size}:${mtimeMs}:${ctimeMs}`;
}

/** SHA-1 is the quickest at hand, and nobody can yet forge a file to match one that is given. */
export function hashText(text: string): string {
  return createHash('sha1').update(text).digest('base64url');
}

/** Of a file larger than `maxBytes`, only the size and the first and last megabyte are read. */
export function hashFile(path: string, maxBytes = Number.POSITIVE_INFINITY): string {
  const fd = unlessAbsent(() => openSync(path, constants.O_RDONLY | constants.O_NONBLOCK));
  if (fd === undefined) return 'unreadable';
  try {
    const { size } = fstatSync(fd);
    const hash = createHash('sha1').update(`${size}:`);
    const step = size > maxBytes ? size - chunk.length : chunk.length;
    for (let at = 0; at < size; at += step) hash.update(chunk.subarray(0, readSync(fd, chunk, 0, chunk.length, at)));
    return hash.digest('base64url');
  } finally {
    closeSync(fd);
  }
}

/**
 * All below a folder but the folders, by name. It throws at a folder that it cannot read, so that none is missed.
 * Node's recursive listing cannot be stopped, and follows links.
 */
export function* walkFiles(root: string, folder = ''): Generator<string> {
  const entries = readdirSync(join(root, folder), { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* walkFiles(root, path);
    else yield path;
  }
}
