// Whether a change to a test file only adds tests, for each format that tests are kept in.

import { isDeepStrictEqual } from 'node:util';
import { parseJson } from '../../../system/text/json.ts';
import type { Dialect } from '../../../toolchains/code/dialect.ts';
import { headOf, isSubsequence, keyOf, readStatements } from '../../../toolchains/code/statements.ts';
import { dialectOf, quirks } from '../../../toolchains/lookup.ts';
import { hasOnlyGrown } from './growth.ts';

type Rule = (before: string, after: string) => boolean;

const SHELL_ASSERTION =
  /^\s*(?:! )?(?:(?:test|\[\[?|diff|cmp|grep|check\w*|assert\w*|expect\w*) |.*\| *(?:diff|cmp|grep) )/;
const SHELL_ESCAPE =
  /\b(?:exit(?! [1-9])|return(?! [1-9])|trap|exec|alias|set \+)|<<|\(\) *\{|(?:[\\|&]|\bthen|\bdo)\s*$/;

const FORMATS: [RegExp, Rule][] = [
  ...quirks('entries')
    .flat()
    .map(([file, boundary, title]): [RegExp, Rule] => [file, entriesGrow(boundary, title)]),
  [/(?:cases|tests|vectors)\.json$/i, casesGrow],
  [/(?:cases|tests|vectors)\.(?:[ct]sv|jsonl)$/i, (before, after) => `${after}\n`.startsWith(`${before.trimEnd()}\n`)],
  [
    /\.json$/,
    (before, after) => parseJson(before) !== undefined && isDeepStrictEqual(parseJson(before), parseJson(after)),
  ],
  [/\.(?:sh|bash)$/, shellGrows],
];

export function onlyAddsTests(path: string, before: string, after: string): boolean {
  const rule = FORMATS.find(([pattern]) => pattern.test(path))?.[1];
  if (rule) return rule(before, after);
  const dialect = dialectOf(path);
  if (dialect) return codeGrows(before, after, dialect);
  return /^#!.*sh\b/.test(before) && shellGrows(before, after);
}

function codeGrows(before: string, after: string, dialect: Dialect): boolean {
  const [old, current] = [readStatements(before, dialect), readStatements(after, dialect)];
  if (old && current) return hasOnlyGrown(old, current, dialect);
  // Syntax that the tokens miss, such as a bracket in markup, still leaves whole tests added at the very end.
  if (old || !after.startsWith(before.trimEnd())) return false;
  const added = readStatements(after.slice(before.trimEnd().length), dialect);
  const isNewTest = (head: string): boolean => dialect.test.test(head) || dialect.suite.test(head);
  if (!added?.map(headOf).every(isNewTest)) return false;
  const name = (key: string): string | undefined => /\b(?:def|class) \w+/.exec(key)?.[0];
  return (
    hasOnlyGrown([], added, dialect) && !added.some((statement) => before.includes(name(keyOf(statement)) ?? '\0'))
  );
}

/** For files of named entries, where a second entry with one name would replace the first. */
function entriesGrow(boundary: RegExp, title: RegExp): Rule {
  const entriesOf = (text: string): string[] => text.split(boundary).flatMap((entry) => entry.trim() || []);
  return (before, after) => {
    const [old, current] = [new Set(entriesOf(before)), new Set(entriesOf(after))];
    const titles = new Set([...old].map((entry) => title.exec(entry)?.[0]));
    const isNew = (entry: string): boolean => title.test(entry) && !titles.has(title.exec(entry)?.[0]);
    return (
      [...old].every((entry) => current.has(entry)) && [...current].every((entry) => old.has(entry) || isNew(entry))
    );
  };
}

function casesGrow(before: string, after: string): boolean {
  const [old, current] = [parseJson(before), parseJson(after)];
  if (!Array.isArray(old) || !Array.isArray(current)) return old !== undefined && isDeepStrictEqual(old, current);
  const rowsOf = (rows: unknown[]): string[] => rows.map((row) => JSON.stringify(row));
  return isSubsequence(rowsOf(old), rowsOf(current));
}

function shellGrows(before: string, after: string): boolean {
  const linesOf = (text: string): string[] => text.split(/(?<!\\)\n/).filter((line) => !/^\s*(?:#(?!!)|$)/.test(line));
  const [old, current] = [linesOf(before), linesOf(after)];
  const isAssertion = (line: string): boolean =>
    SHELL_ASSERTION.test(line) && !SHELL_ESCAPE.test(line) && line.split('"').length % 2 === 1;
  let found = 0;
  for (const line of current) {
    if (line === old[found]) found++;
    else if (!isAssertion(line)) return false;
  }
  // Without `set -e` a script's last command alone gives its status, so a line after it would hide a failure.
  const stopsOnFailure =
    /^\s*set -\w*e|^#!.* -\w*e/m.test(before) || /\|\|.*\b(?:exit [1-9]|fail)/.test(old.at(-1) ?? '');
  const keepsStatus = stopsOnFailure || old.at(-1) === current.at(-1);
  return found === old.length && keepsStatus;
}
