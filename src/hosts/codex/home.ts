import { join, resolve } from 'node:path';
import { homeDir } from '../../system/ledger/places.ts';

export function codexHome(env = process.env): string {
  return resolve(env.CODEX_HOME || join(env.HOME || homeDir(), '.codex'));
}
