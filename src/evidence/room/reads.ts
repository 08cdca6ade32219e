// Tells from access times whether files were read. A read moves a time that is older than the file's last change.
import { readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { statOf } from '../../system/disk.ts';

const LONG_AGO = new Date(Date.UTC(2000, 0));

/** The answer is true only where the file system records reads, which is tried out on the file `trial`. */
export function watchUnread(files: string[], trial: string): () => boolean {
  writeFileSync(trial, 'read me');
  for (const file of [trial, ...files]) utimesSync(file, LONG_AGO, statSync(file).mtime);
  readFileSync(trial);
  const isUnread = (file: string): boolean => Number(statOf(file)?.atimeMs) === LONG_AGO.getTime();
  return () => !isUnread(trial) && files.every(isUnread);
}
