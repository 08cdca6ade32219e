// Keeps the ignored files of the base for rooms to use.
import { chmodSync, constants, copyFileSync, mkdirSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { signatureOf, unlessAbsent } from '../../system/disk.ts';
import type { IgnoredFile } from './ignored.ts';
import { type Carried, pathOfCopy } from './stored.ts';

/** Up to here, files are copied now. */
const KEPT = { bytes: 64 * 2 ** 20, files: 5000 };
/** Up to here, rooms copy them from the project if they have not changed. The rest stay out of rooms. */
const CARRIED = { bytes: 2 ** 30, files: 50_000 };

export function keepFiles(workdir: string, dir: string, files: IgnoredFile[]): Carried[] {
  mkdirSync(pathOfCopy(dir, ''), { recursive: true, mode: 0o700 });
  const carried: Carried[] = [];
  let bytes = 0;
  for (const file of smallestFirst(files)) {
    bytes += file.type === 'file' ? file.size : 0;
    if (bytes > CARRIED.bytes || carried.length >= CARRIED.files) break;
    const entry = describeFile(workdir, file);
    const [copy, isKept] = [String(carried.length), bytes <= KEPT.bytes && carried.length < KEPT.files];
    const isCopied = entry.signature && isKept && copyPrivately(join(workdir, file.path), pathOfCopy(dir, copy));
    carried.push(isCopied ? { ...entry, copy, signature: undefined } : entry);
  }
  return carried;
}

export function describeFile(workdir: string, file: IgnoredFile): Carried {
  const { path, type, mode, mtimeMs } = file;
  if (type === 'link') return { path, mode, mtimeMs, target: readlinkSync(join(workdir, path)) };
  return { path, mode, mtimeMs, signature: type === 'file' ? signatureOf(file) : undefined };
}

/** By the weight of the ignored folder that each is in, so that a data set cannot crowd out `.env`. */
function smallestFirst(files: IgnoredFile[]): IgnoredFile[] {
  const weights = new Map<string, number>();
  const leastWeight = KEPT.bytes / KEPT.files;
  for (const { top, size } of files) weights.set(top, (weights.get(top) ?? 0) + Math.max(size, leastWeight));
  return files.toSorted((a, b) => (weights.get(a.top) ?? 0) - (weights.get(b.top) ?? 0));
}

function copyPrivately(from: string, to: string): boolean | undefined {
  return unlessAbsent(() => {
    copyFileSync(from, to, constants.COPYFILE_FICLONE);
    chmodSync(to, 0o600);
    return true;
  });
}
