// A linter, type checker or coverage tool can be told to look away, from inside the very files that it checks.

import { posix } from 'node:path';
import micromatch from 'micromatch';
import { folderOf } from '../../system/text/paths.ts';
import { fromAll } from '../../toolchains/lookup.ts';
import type { OracleContext } from './context.ts';
import { isCode, isTestFile } from './conventions.ts';
import { askQuirk } from './new-files.ts';
import { listed } from './reach/programs.ts';
import { canReach, namesTool } from './reach/reach.ts';

const GENERATED = /@generated|generated (?:by|file|code)|auto-?generated|DO NOT EDIT/i;
const OBEY_GITIGNORE = listed('obeyGitignore').join('|');

/** The changed files that take code out of the sight of a tool that the check runs, each with how. */
export function findSilencers(context: OracleContext): Map<string, string> {
  const { changed, current, reach } = context;
  // Where tests are run, the clean room takes the base's, without whatever was added to them.
  const code = changed.filter((path) => isCode(path) && (reach.isOnlyLint || !isTestFile(path)));
  const found = new Map(
    fromAll('marks')
      .filter(([tools]) => namesTool(reach, tools))
      .flatMap(([, mark]) => findNewMarks(context, code, mark)),
  );
  for (const path of changed) {
    const effect =
      posix.basename(path) === '.gitignore' ? findIgnoredCode(context, path) : askQuirk('silences', context, path);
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
