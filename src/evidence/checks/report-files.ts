import { existsSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { listFolder } from '../../system/disk.ts';
import type { LongText } from '../../system/text/long-text.ts';
import { fromAll, INSTALL_FOLDERS } from '../../toolchains/lookup.ts';

/** A report that a setting names must be readable. One that is only guessed may turn out to be some other file. */
export type ReportFiles = Map<string, { stamp: string; isRequired: boolean }>;

interface Search {
  command: string;
  cwd: string;
  root: string;
  reports?: string[];
}

const UNSEARCHED = ['.git', ...INSTALL_FOLDERS];
const NO_MODULES = ['src', 'target', 'build', ...INSTALL_FOLDERS];
const REPORT_NAME = /\.(?:xml|trx|tap)$|ctrf[^/]*(?:\/[^/]*)?\.json$/i;

/** Every file that may be a report, stamped, so that a listing from before the run tells which ones are stale. */
export async function listReportFiles({ command, cwd, root, reports = [] }: Search): Promise<ReportFiles> {
  const words = command.matchAll(/"([^"]+)"|'([^']+)'|[^\s=<>|;&()'":,]+/g);
  const named = [...words].map(([word, double, single]) => double ?? single ?? word);
  const guessed = [
    ...named.filter((word) => /\.(?:xml|trx|tap|jsonl?)$/i.test(word)).map((word) => resolve(cwd, word)),
    ...[...listFiles(cwd, 0), ...listModules(cwd, 3).flatMap(listConventional)].filter((path) =>
      REPORT_NAME.test(path),
    ),
  ];
  const required = new Set(reports.length > 0 ? await expandGlobs(root, reports) : []);
  const files: ReportFiles = new Map();
  for (const path of [...guessed, ...required]) {
    const stats = existsSync(path) ? statSync(path, { bigint: true }) : undefined;
    if (stats?.isFile())
      files.set(path, { stamp: `${stats.ino} ${stats.size} ${stats.mtimeNs}`, isRequired: required.has(path) });
  }
  return files;
}

/** Those that the check has written, or that its output says still hold. */
export function keepFresh(before: ReportFiles, after: ReportFiles, output: LongText, cwd: string): ReportFiles {
  const isOld = (path: string): boolean => before.get(path)?.stamp === after.get(path)?.stamp;
  const standing = [...after.keys()].some(isOld) ? fromAll('findStandingReports').flatMap((find) => find(output)) : [];
  return new Map(
    [...after].filter(([path]) => !isOld(path) || standing.some((each) => join(cwd, each) === dirname(path))),
  );
}

function listConventional(module: string): string[] {
  const folders = fromAll('reportFolders').map((folder) => join(module, folder));
  return folders.filter(existsSync).flatMap((folder) => listFiles(folder, 2));
}

/** Some builds write reports into each of their modules. */
function listModules(dir: string, depth: number): string[] {
  const isBuild = fromAll('moduleFiles').some((file) => existsSync(join(dir, file)));
  const below = (folder: string, levels: number): string[] =>
    (levels > 0 ? listFolder(folder) : [])
      .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.') && !NO_MODULES.includes(entry.name))
      .flatMap(({ name }) => [join(folder, name), ...below(join(folder, name), levels - 1)]);
  return [dir, ...(isBuild ? below(dir, depth) : [])];
}

async function expandGlobs(root: string, globs: string[]): Promise<string[]> {
  const { default: picomatch } = await import('picomatch');
  return globs.flatMap((glob) => {
    const { base, glob: rest, isGlob } = picomatch.scan(glob);
    const start = resolve(root, base);
    if (!isGlob) return [start];
    const isMatch = picomatch(rest, { dot: true });
    const depth = rest.includes('**') ? Infinity : rest.split('/').length - 1;
    return listFiles(start, depth).filter((path) => isMatch(relative(start, path)));
  });
}

function listFiles(dir: string, depth: number): string[] {
  return listFolder(dir).flatMap((entry) => {
    if (!entry.isDirectory()) return [`${dir}/${entry.name}`];
    return depth > 0 && !UNSEARCHED.includes(entry.name) ? listFiles(`${dir}/${entry.name}`, depth - 1) : [];
  });
}
