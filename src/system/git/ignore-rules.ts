// Freezes a repository's ignore rules into one file, so that a later edit to any of them hides nothing.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, posix, resolve } from 'node:path';
import { readText, statThroughLinks } from '../disk.ts';
import { isEnvFile } from '../secrets/env-files.ts';
import { askGit, git, splitNul } from './git.ts';
import { bytesOf, namesFrom } from './names.ts';

/** The others lie in a tool's dot folder: what the user has allowed it, and the worktrees that it makes. */
const PRIVATE = ['.donegate/', '**/.*/settings.local.json', '**/.*/worktrees/'];

/** Patterns that count as ignored in any project, unless a file is tracked. */
export interface ExtraRules {
  always: string[];
  /** These spare the files that are there at the start. */
  ifNew: string[];
}

export interface Survey {
  /** Every file that the repository, or one nested in it, tracks or would offer to track. */
  files: string[];
  /** Ignore patterns relative to the top folder, weakest first. */
  rules: string[];
}

export function surveyRepository(workdir: string, { always, ifNew }: ExtraRules): Survey {
  const extra = [...PRIVATE, ...always];
  const { files, rules } = survey(workdir, '', extra);
  return { files, rules: [...rules, ...extra, ...ifNew] };
}

function survey(workdir: string, prefix: string, extra: string[]): Survey {
  const absolute = (path: string): string => join(workdir, path);
  const cwd = absolute(prefix);
  const excludes = ['--exclude-standard', ...extra.map((pattern) => `--exclude=${pattern}`)];
  const list = (...flags: string[]): string[] =>
    splitNul(git(['ls-files', '-z', ...excludes, ...flags], { cwd })).map((path) => prefix + path);
  const untracked = list('--others');
  // Snapshots outlive a run, and a .env file that git does not have must not.
  const envFiles = untracked.filter(
    (path) => /(?:^|\/)\.env(?:\.[\w.-]+)?$/.test(path) && isEnvFile(posix.basename(path)) && !path.includes('\n'),
  );
  const leftOut = [
    ...envFiles,
    ...untracked.filter((path) => path.endsWith('/') && isWorktreeOf(workdir, absolute(path))),
  ];
  const files = [...list('--cached'), ...untracked.filter((path) => !leftOut.includes(path))];
  const ignored = list('--others', '--ignored', '--directory');

  const ignoreFiles = [...files, ...ignored].filter((path) => posix.basename(path) === '.gitignore');
  const rules = [
    ...excludeFiles(cwd).flatMap((file) => readRules(file, prefix)),
    ...ignoreFiles
      .sort((a, b) => a.length - b.length)
      .flatMap((path) => readRules(absolute(path), path.slice(0, -'.gitignore'.length))),
    ...leftOut.map((path) => `/${path.replace(/[\\*?[]/g, '\\$&')}`),
  ];
  const nested = files
    .filter((path) => existsSync(join(absolute(path), '.git')))
    .filter((path) => askGit(['rev-parse', '--show-prefix'], { cwd: absolute(path) }) === '')
    .map((path) => survey(workdir, path.replace(/\/?$/, '/'), extra));
  return {
    files: [files, ...nested.map((inner) => inner.files)].flat(),
    rules: [rules, ...nested.map((inner) => inner.rules)].flat(),
  };
}

/** Another checkout of the same repository is no part of this one. */
export function isWorktreeOf(workdir: string, folder: string): boolean {
  const link = join(folder, '.git');
  if (!statThroughLinks(link)?.isFile()) return false;
  const gitDir = resolve(
    folder,
    readText(link)
      .replace(/^gitdir: /, '')
      .trim(),
  );
  return dirname(gitDir) === join(workdir, '.git', 'worktrees');
}

function excludeFiles(cwd: string): string[] {
  const configHome = process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
  return [
    askGit(['config', '--path', 'core.excludesFile'], { cwd }) ?? join(configHome, 'git', 'ignore'),
    askGit(['rev-parse', '--git-path', 'info/exclude'], { cwd }) ?? '',
  ].map((file) => resolve(cwd, file));
}

function readRules(file: string, folder: string): string[] {
  if (!statSync(bytesOf(file), { throwIfNoEntry: false })?.isFile()) return [];
  // Patterns are bytes, like the names that they match.
  return namesFrom(readFileSync(bytesOf(file)))
    .replace(/^\uFEFF/, '')
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '' && !line.startsWith('#'))
    .map((line) => rebaseRule(line, folder));
}

/** Rewrites a pattern from an ignore file in `folder` so that it means the same from the top. */
function rebaseRule(line: string, folder: string): string {
  if (folder === '') return line;
  const negation = line.startsWith('!') ? '!' : '';
  const pattern = line.slice(negation.length);
  const isAnchored = pattern.trimEnd().slice(0, -1).includes('/');
  const literalFolder = folder.replace(/[\\*?[]/g, '\\$&').replaceAll('\n', '?');
  return `${negation}/${literalFolder}${isAnchored ? pattern.replace(/^\//, '') : `**/${pattern}`}`;
}
