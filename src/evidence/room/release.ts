// An ended run keeps no copy of an ignored file. A reopened one copies them again.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { hashFile, signatureOf, statOf, unlessAbsent } from '../../system/disk.ts';
import { makePrivateDir, replaceFile } from '../../system/ledger/files.ts';
import { type Carried, loadRecord, pathOfCopy, saveRecord } from './stored.ts';

/** `formerCopy` names the copy that it had, and gets again at a reopening. */
type Released = Carried & { formerCopy?: string };

/**
 * From now on, rooms take a file from the project if the run left it as it was. One that the run changed stays out of
 * them, or the agent's version would pass for the base's.
 */
export function releaseCopies(workdir: string, dir: string): void {
  const record = loadRecord(dir, 'ignored');
  const release = ({ copy, ...entry }: Carried): Released => {
    if (!copy) return entry;
    const [file, stats] = [join(workdir, entry.path), statOf(join(workdir, entry.path))];
    const isSame = stats?.isFile() && hashFile(file) === hashFile(pathOfCopy(dir, copy));
    return stats && isSame ? { ...entry, signature: signatureOf(stats), formerCopy: copy } : entry;
  };
  if (record.carried.some(({ copy }) => copy))
    saveRecord(dir, 'ignored', { ...record, carried: record.carried.map(release) });
  rmSync(pathOfCopy(dir, ''), { recursive: true, force: true });
}

/** Takes the files as they are now: what has changed since the end is the user's doing. */
export function restoreCopies(workdir: string, dir: string): void {
  const record = loadRecord(dir, 'ignored');
  makePrivateDir(pathOfCopy(dir, ''));
  const restore = ({ formerCopy, ...entry }: Released): Carried => {
    const file = join(workdir, entry.path);
    const content = formerCopy && statOf(file)?.isFile() ? unlessAbsent(() => readFileSync(file)) : undefined;
    if (!formerCopy || !content) return entry;
    replaceFile(pathOfCopy(dir, formerCopy), content);
    return { ...entry, copy: formerCopy, signature: undefined };
  };
  saveRecord(dir, 'ignored', { ...record, carried: record.carried.map(restore) });
}
