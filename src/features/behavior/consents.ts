// What the user has let the gate run in a project, by content. It outlasts the run in which it was accepted.

import { join } from 'node:path';
import { InputError } from '../../system/errors.ts';
import { readIfPresent, replaceFile } from '../../system/ledger/files.ts';
import { isRecord, parseJson } from '../../system/text/json.ts';

const VERSION = 1;
const FILE = 'verifier-consents.json';

/** Adds to the record, and gives all that it holds. A record that cannot be read holds nothing, so the user is asked. */
export function rememberConsents(projectDir: string, bindings: string[]): Set<string> {
  const file = join(projectDir, FILE);
  const saved = parseJson(readIfPresent(file)?.toString() ?? '');
  const { version, accepted } = isRecord(saved) ? saved : { version: VERSION, accepted: [] };
  if (Number(version) > VERSION) throw new InputError(`A newer donegate wrote ${file}. Upgrade donegate.`);
  const before = new Set<string>(Array.isArray(accepted) ? accepted : []);
  const all = new Set([...before, ...bindings]);
  if (all.size > before.size) replaceFile(file, JSON.stringify({ version: VERSION, accepted: [...all] }));
  return all;
}
