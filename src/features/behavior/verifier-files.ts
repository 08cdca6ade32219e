// The files of a verifier, by their path inside it. Each is read only when it is asked for.

import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { VERIFIER_DIR } from '../../core/behavior.ts';
import { walkFiles } from '../../system/disk.ts';
import { InputError } from '../../system/errors.ts';
import { isCacheName } from '../../toolchains/lookup.ts';

const MAX_FILES = 5000;
const MAX_FILE_BYTES = 128 * 1024;
const LITTER = /^(Thumbs\.db|\..*\.sw[op]|.*~)$/;

export const INDEX = 'README.md';
export const JOURNEYS = 'journeys';

export interface VerifierFile {
  /** Where it lies, from the top of the repository. */
  place: string;
  isDraft: boolean;
  read: () => Buffer;
}

export interface Verifier {
  workdir: string;
  files: Map<string, VerifierFile>;
}

/** The project's verifier, with the files of a draft laid over it. */
export function openVerifier(workdir: string, draftDir?: string): Verifier {
  const drafted = draftDir === undefined ? [] : listFiles(workdir, draftDir, true);
  return { workdir, files: new Map([...listFiles(workdir, VERIFIER_DIR, false), ...drafted]) };
}

function listFiles(workdir: string, folder: string, isDraft: boolean): [string, VerifierFile][] {
  const stats = lstatSync(join(workdir, folder), { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) throw new InputError(`${folder} must be a real folder`);
  const found: [string, VerifierFile][] = [];
  for (const path of walkFiles(join(workdir, folder))) {
    if (path.split('/').some((name) => LITTER.test(name) || isCacheName(name))) continue;
    if (found.length === MAX_FILES) throw new InputError(`${folder} has over ${MAX_FILES} files`);
    const place = join(folder, path);
    let content: Buffer | undefined;
    found.push([path, { place, isDraft, read: () => (content ??= readVerifierFile(workdir, place)) }]);
  }
  return found;
}

function readVerifierFile(workdir: string, place: string): Buffer {
  const stats = lstatSync(join(workdir, place));
  if (!stats.isFile()) throw new InputError(`${place}:1: this is a link or a device; put a real file there`);
  if (stats.size > MAX_FILE_BYTES) throw new InputError(`${place}:1: this is over 128 kB; shorten it`);
  return readFileSync(join(workdir, place));
}

export function appPath(app: string): string {
  return `${app}/README.md`;
}

export function featureMapPath(app: string): string {
  return `${app}/features/README.md`;
}

export function entryPath(id: string): string {
  return id.startsWith(`${JOURNEYS}/`) ? `${id}.md` : `${id.replace('/', '/features/')}.md`;
}

export function listScenarios({ files }: Verifier): string[] {
  return [...files.keys()].flatMap((path) => {
    const [, app, name] = /^([^/]+)\/features\/([^/]+)\.md$/.exec(path) ?? /^(journeys)\/([^/]+)\.md$/.exec(path) ?? [];
    return name && name !== 'README' ? `${app}/${name}` : [];
  });
}

export function listApps({ files }: Verifier): string[] {
  return [...files.keys()].flatMap((path) => /^(?!journeys\/)([^/]+)\/README\.md$/.exec(path)?.[1] ?? []);
}

export function scriptsOf({ files }: Verifier, app: string): string[] {
  return [...files.keys()].filter((path) => path.startsWith(`${app}/scripts/`));
}
