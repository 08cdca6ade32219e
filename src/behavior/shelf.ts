// The files of a verifier, by their path inside it. Each is read only when it is asked for.
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { VERIFIER_DIR } from '../run/behavior.ts';
import { InputError } from '../run/errors.ts';

const MAX_FILES = 5000;
const MAX_DEPTH = 8;
const MAX_FILE_BYTES = 128 * 1024;
const LITTER = /^(\.DS_Store|Thumbs\.db|__pycache__|\..*\.sw[op]|.*~)$/;

export const INDEX = 'README.md';
export const JOURNEYS = 'journeys';

export interface ShelfFile {
  /** Where it lies, from the top of the repository. */
  place: string;
  isDraft: boolean;
  read: () => Buffer;
}

export interface Shelf {
  workdir: string;
  files: Map<string, ShelfFile>;
}

/** The project's verifier, with the files of a draft laid over it. */
export function openShelf(workdir: string, draftDir?: string): Shelf {
  const drafted = draftDir === undefined ? [] : listFiles(workdir, draftDir, true);
  return { workdir, files: new Map([...listFiles(workdir, VERIFIER_DIR, false), ...drafted]) };
}

function listFiles(workdir: string, folder: string, isDraft: boolean): [string, ShelfFile][] {
  const found: [string, ShelfFile][] = [];
  const walk = (parts: string[]): void => {
    const place = join(folder, ...parts);
    const stats = lstatSync(join(workdir, place), { throwIfNoEntry: false });
    if (found.length >= MAX_FILES || parts.length > MAX_DEPTH)
      throw new InputError(`${folder} has over ${MAX_FILES} files or ${MAX_DEPTH} levels of folders`);
    if (stats?.isDirectory()) {
      for (const name of readdirSync(join(workdir, place)).sort()) if (!LITTER.test(name)) walk([...parts, name]);
    } else if (stats) {
      let content: Buffer | undefined;
      const read = (): Buffer => {
        if (!stats.isFile()) throw new InputError(`${place}:1: this is a link or a device; put a real file there`);
        if (stats.size > MAX_FILE_BYTES) throw new InputError(`${place}:1: this is over 128 kB; shorten it`);
        content ??= readFileSync(join(workdir, place));
        return content;
      };
      if (parts.length === 0) throw new InputError(`${place} must be a real folder`);
      found.push([parts.join('/'), { place, isDraft, read }]);
    }
  };
  walk([]);
  return found;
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

export function listScenarios({ files }: Shelf): string[] {
  return [...files.keys()].flatMap((path) => {
    const [, app, name] = /^([^/]+)\/features\/([^/]+)\.md$/.exec(path) ?? /^(journeys)\/([^/]+)\.md$/.exec(path) ?? [];
    return name && name !== 'README' ? `${app}/${name}` : [];
  });
}

export function listApps({ files }: Shelf): string[] {
  return [...files.keys()].flatMap((path) => /^(?!journeys\/)([^/]+)\/README\.md$/.exec(path)?.[1] ?? []);
}

export function scriptsOf({ files }: Shelf, app: string): string[] {
  return [...files.keys()].filter((path) => path.startsWith(`${app}/scripts/`));
}
