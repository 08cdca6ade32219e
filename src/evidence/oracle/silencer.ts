// A linter, type checker or coverage tool can be told to look away, from inside the very files that it checks.

import { posix } from 'node:path';
import micromatch from 'micromatch';
import { folderOf } from '../../system/text/paths.ts';
import type { OracleContext } from './context.ts';
import { isCode, isTestFile, TYPESCRIPT } from './conventions.ts';
import { canReach, namesTool } from './reach/reach.ts';

/** The tools, and what silences them. */
const MARKS: [string, RegExp][] = [
  [TYPESCRIPT, /(?<=\/[/*][/* ]{0,9})@ts-(?:ignore|nocheck|expect-error)/g],
  ['eslint|oxlint|stylelint', /(?<=\/[/*] {0,9})(?:(?:es|ox|style)lint-disable|eslint(?= [\w@/-]+: ))/g],
  ['biome', /(?<=\/[/*] {0,9})biome-ignore/g],
  ['prettier', /(?<=\/[/*] {0,9})prettier-ignore/g],
  ['deno', /(?<=\/\/ {0,9})deno-(?:lint|fmt)-ignore/g],
  ['c8|nyc|--(?:experimental-test-)?coverage.*', /(?<=\/[/*] {0,9})(?:(?:[cv]8|istanbul) ignore|node:coverage \w+)/g],
  ['ruff|flake8', /(?<=#.{0,12})\bnoqa\b/gi],
  ['ruff|black', /(?<=# ?)fmt: ?(?:off|skip)/g],
  ['pylint', /(?<=# ?)pylint: ?(?:disable|skip-file)/g],
  ['mypy|pyright', /(?<=# ?)(?:type|mypy|pyright): ?(?:ignore|disable)|@(?:typing\.)?no_type_check/g],
  ['coverage|--cov(?:-.*)?', /(?<=# ?)pragma:? ?no ?(?:cover|branch)/g],
  ['clippy|-Dwarnings|warnings', /(?<=#!?\[)(?:allow|expect)(?=\()/g],
  ['fmt|rustfmt', /\brustfmt::skip/g],
  ['golangci-lint|staticcheck', /(?<=\/\/ ?)(?:nolint|lint:(?:file-)?ignore)/g],
  ['rubocop', /(?<=# ?)rubocop: ?(?:disable|todo)/g],
  ['shellcheck', /(?<=# ?)shellcheck disable/g],
  ['cc|gcc|clang|make|cmake|ctest', /(?<=# ?)define +(?:NDEBUG|assert)\b/g],
];
const GENERATED = /@generated|generated (?:by|file|code)|auto-?generated|DO NOT EDIT/i;
const OBEY_GITIGNORE = 'ruff|black|biome|prettier|oxlint';

/** The changed files that take code out of the sight of a tool that the check runs, each with how. */
export function findSilencers(context: OracleContext): Map<string, string> {
  const { changed, current, reach } = context;
  // Where tests are run, the clean room takes the base's, without whatever was added to them.
  const code = changed.filter((path) => isCode(path) && (reach.isOnlyLint || !isTestFile(path)));
  const found = new Map(
    MARKS.filter(([tools]) => namesTool(reach, tools)).flatMap(([, mark]) => findNewMarks(context, code, mark)),
  );
  for (const path of changed) {
    const effect =
      posix.basename(path) === '.gitignore' ? findIgnoredCode(context, path) : findDroppedTypes(context, path);
    if (effect && current.entry(path)) found.set(path, effect);
  }
  return found;
}

function findNewMarks({ base, current }: OracleContext, paths: string[], mark: RegExp): [string, string][] {
  const files = paths
    .filter((path) => !GENERATED.test((base.text(path) ?? current.text(path) ?? '').slice(0, 1000)))
    .map((path) => {
      const [old = [], now = []] = [base, current].map((tree) => tree.text(path)?.match(mark) ?? undefined);
      return { path, gain: now.length - old.length, last: now.at(-1) };
    });
  // Code that moves takes its marks along.
  if (files.reduce((sum, { gain }) => sum + gain, 0) <= 0) return [];
  return files.filter(({ gain }) => gain > 0).map(({ path, last }) => [path, `a new "${last}" silences the check`]);
}

function findDroppedTypes({ base, current, reach, added }: OracleContext, path: string): string | undefined {
  const typed = path.replace(/(?<=\.[cm]?)j(?=sx?$)/, 't');
  const isRenamed = typed !== path && added.has(path) && base.entry(typed) && !current.entry(typed);
  return isRenamed && canReach(reach, TYPESCRIPT) ? `replaces ${typed}, whose types were checked` : undefined;
}

function findIgnoredCode({ base, current, reach }: OracleContext, path: string): string | undefined {
  if (!canReach(reach, OBEY_GITIGNORE)) return undefined;
  const rulesIn = (text = ''): string[] => text.match(/^[^\s#!]\S*/gm) ?? [];
  const old = new Set(rulesIn(base.text(path)));
  const globs = rulesIn(current.text(path))
    .filter((rule) => !old.has(rule))
    .map((rule) => posix.join(folderOf(path), /\/./.test(rule) ? '.' : '**', rule.replace(/\/$/, '')))
    .flatMap((glob) => [glob, `${glob}/**`]);
  const hidden = micromatch(base.filesIn(folderOf(path)), globs).find((file) => isCode(file) && current.entry(file));
  return hidden && `now hides ${hidden} from the check`;
}
