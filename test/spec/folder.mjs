import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { readSpec } from '../../src/features/spec/read-spec.ts';

export function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

export function makeFolder(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'donegate-spec-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return writeFiles(folder, files);
}

export const read = (text, name = 'SPEC.md') => readSpec(join(makeFolder({ [name]: text }), name));
export const listed = ({ criteria }) =>
  criteria.map(({ id, text, isOptional }) => `${id}${isOptional ? '?' : ''} ${text}`);
export const problemsOf = ({ problems }) =>
  problems.map(({ line, message, isError }) => `${isError ? 'error' : 'warning'} ${line}: ${message}`);
