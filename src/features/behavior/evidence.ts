// A drive writes its evidence in its scratch folder. Only a masked copy outlives it.

import { isUtf8 } from 'node:buffer';
import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { walkFiles } from '../../system/disk.ts';
import { replaceFile } from '../../system/ledger/files.ts';

const MAX_FILES = 200;
const MAX_FILE_BYTES = 32 * 2 ** 20;
/** The drivers cover secrets before they take these. In any other picture, or in an archive, one cannot be found. */
const DRIVERS_PICTURE = /^\d+-(?:end|failure)\.png$/;

export interface Masking {
  secrets: string[];
  mask: (text: string) => string;
}

/** Gives the names of the files that were kept, and a line for each that was not. */
export function keepEvidence(from: string, to: string, masking: Masking): { kept: string[]; notes: string[] } {
  const kept: string[] = [];
  const notes: string[] = [];
  for (const name of walkFiles(from)) {
    const stats = lstatSync(join(from, name));
    if (!stats.isFile()) continue;
    const content = kept.length < MAX_FILES && stats.size <= MAX_FILE_BYTES && readFileSync(join(from, name));
    const safe = content && toSafe(name, content, masking);
    if (safe) {
      replaceFile(join(to, name), safe);
      kept.push(name);
    } else notes.push(`${name} was not kept: ${content ? 'it cannot be masked' : 'the evidence is over its limits'}`);
  }
  return { kept, notes };
}

function toSafe(name: string, content: Buffer, { secrets, mask }: Masking): Buffer | undefined {
  if (isUtf8(content) || name.endsWith('.log')) return Buffer.from(mask(content.toString()));
  const mayLeak = secrets.some((secret) => !DRIVERS_PICTURE.test(name) || content.includes(secret));
  return mayLeak ? undefined : content;
}
