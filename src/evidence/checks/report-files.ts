import { type Dirent, existsSync, readdirSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { attempt } from '../../system/errors.ts';

/** A report that a setting names must be readable. One that is only guessed may turn out to be some other file. */
export type ReportFiles = Map<string, { stamp: string; isRequired: boolean }>;

interface Search {
  command: string;
  cwd: string;
  root: string;
  reports?: string[];
}

const REPORT_FOLDERS = [
  'target/surefire-reports',
  'target/failsafe-reports',
  'target/test-reports',
  'target/nextest',
  'build/test-results',
  'build/logs',
  'test-results',
  'test-reports',
  'reports',
];
const MODULE_FILES = ['pom.xml', 'build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'];
const UNSEARCHED = /^(?:\.git|node_modules|\.venv)$/;
const REPORT_NAME = /\.(?:xml|tap)$/i;

/** Every file that may be a report, stamped, so that a listing from before the run tells which ones are stale. */
export async function listReportFiles({ command, cwd, root, reports = [] }: Search): Promise<ReportFiles> {
  const words = command.matchAll(/"([^"]+)"|'([^']+)'|[^\s=<>|;&()'":,]+/g);
  const named = [...words].map(([word, double, single]) => double ?? single ?? word);
  const guessed = [
    ...named.filter((word) => /\.(?:xml|tap|jsonl?)$/i.test(word)).map((word) => resolve(cwd, word)),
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

export function keepFresh(before: ReportFiles, after: ReportFiles): ReportFiles {
  return new Map([...after].filter(([path, { stamp }]) => before.get(path)?.stamp !== stamp));
}

function listConventional(module: string): string[] {
  const folders = REPORT_FOLDERS.map((folder) => join(module, folder));
  return folders.filter(existsSync).flatMap((folder) => listFiles(folder, 2));
}

/** Maven and Gradle write reports into each module of a build. */
function listModules(dir: string, depth: number): string[] {
  const isBuild = MODULE_FILES.some((file) => existsSync(join(dir, file)));
  const below = (folder: string, levels: number): string[] =>
    (levels > 0 ? listEntries(folder) : [])
      .filter((entry) => entry.isDirectory() && !/^(?:\.|(?:src|target|build|node_modules)$)/.test(entry.name))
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
  return listEntries(dir).flatMap((entry) => {
    if (!entry.isDirectory()) return [`${dir}/${entry.name}`];
    return depth > 0 && !UNSEARCHED.test(entry.name) ? listFiles(`${dir}/${entry.name}`, depth - 1) : [];
  });
}

function listEntries(dir: string): Dirent[] {
  return attempt(() => readdirSync(dir, { withFileTypes: true })) ?? [];
}
