import { join } from 'node:path';
import { homeDir } from '../../system/ledger/places.ts';
import { findProgram, isProgram } from '../../system/process/find-program.ts';

const APPS = ['ChatGPT.app', 'Codex.app'];

/** The desktop app of macOS has the program inside it, and does not put it on PATH. */
export function codexProgram(): string {
  const inApps = ['/', homeDir()].flatMap((top) =>
    APPS.map((app) => join(top, 'Applications', app, 'Contents/Resources/codex')),
  );
  return findProgram('codex') ? 'codex' : (inApps.find(isProgram) ?? 'codex');
}
