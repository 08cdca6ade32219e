import { join, resolve } from 'node:path';
import { homeDir } from '../../system/ledger/places.ts';

export function claudeHome(env = process.env): string {
  return resolve(env.CLAUDE_CONFIG_DIR || join(env.HOME || homeDir(), '.claude'));
}
