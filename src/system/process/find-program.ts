import { accessSync, constants, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { attempt } from '../errors.ts';

/** The first program of that name on PATH. Relative entries are passed over, since the agent can write there. */
export function findProgram(name: string, env = process.env): string | undefined {
  const folders = env.PATH?.split(':').filter(isAbsolute) ?? [];
  return folders.map((folder) => join(folder, name)).find(isProgram);
}

export function isProgram(path: string): boolean {
  const isRunnableFile = (): boolean => {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  };
  return attempt(isRunnableFile) ?? false;
}
