// The inventory's files: a record that rooms read, a larger one for comparing, and copies of ignored files.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../../system/disk.ts';
import { fieldsOf } from '../../system/text/data.ts';
import { parseJson } from '../../system/text/json.ts';
import type { Install } from '../../toolchains/installs.ts';
import type { Scanned } from './installs/scan.ts';
import type { RepositoryNote } from './repository.ts';
import { RoomError } from './types.ts';

const FORMAT = 1;

/** An ignored file, link or folder of the base. */
export interface Carried {
  path: string;
  mode: number;
  mtimeMs: number;
  /** Where a link leads. */
  target?: string;
  /** The name of its copy. */
  copy?: string;
  /** For a file too large to keep: how to tell that the project's is still the same. */
  signature?: string;
}

interface Records {
  ignored: {
    /** The snapshot that the carried files belong to. */
    tree: string;
    carried: Carried[];
    installs: Install[];
    partIds: string[];
    /** A run may have been started by a build that noted none. */
    repository?: RepositoryNote;
  };
  hashes: {
    /** Keeps a short secret from being guessed from its digest. */
    key: string;
    watched: [path: string, binding: string][];
    parts: Scanned[];
  };
}

export function saveRecord<Name extends keyof Records>(dir: string, name: Name, record: Records[Name]): void {
  writeFileSync(join(dir, `${name}.json`), JSON.stringify({ format: FORMAT, record }), { mode: 0o600 });
}

export function loadRecord<Name extends keyof Records>(dir: string, name: Name): Records[Name] {
  const file = join(dir, `${name}.json`);
  const { format, record } = fieldsOf(parseJson(readText(file)));
  if (format === FORMAT) return record as Records[Name];
  throw new RoomError(`${file} is missing, cut short or from another version of donegate. Start a new run.`);
}

export function pathOfCopy(dir: string, copy: string): string {
  return join(dir, 'copies', copy);
}
