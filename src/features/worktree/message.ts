// The message of a delivered commit. Pure.
import { some } from '../../core/phrases.ts';
import { escapeControls, oneLine } from '../../system/text/plain.ts';

/** In the agent's folder. */
export const MESSAGE_FILE = 'commit.md';

const MAX_SUBJECT = 72;
const MAX_MESSAGE = 8000;
/** Fewer commits than this show no style. */
const MIN_SUBJECTS = 3;
const TYPED = /^[a-z]+(\([^)]*\))?!?: /;
/** What keeps a forge from running its checks on a commit. */
const SKIPS_CI = /\[(?:(?:skip|no)[ -](?:ci|actions)|(?:ci|actions)[ -]skip)\]|\*{3}NO_CI\*{3}|^skip-checks:.*/gim;
/** The file's name invites a heading, or a fence around it all. */
const MARKUP = /^\s*(?:#+ (?:commit message\n)?|```\w*\n)|\n```\s*$/gi;
const TYPES: [RegExp, string][] = [
  [/^(fix|repair|correct|stop)\b|\b(bug|crash)/i, 'fix'],
  [/^document\b|\b(readme|docs|documentation)\b/i, 'docs'],
  [/^(refactor|rename|move|extract|simplify)\b/i, 'refactor'],
  [/^(upgrade|update|bump|remove)\b/i, 'chore'],
  [/^(add|write) (\w+ )?tests?\b/i, 'test'],
];

interface Change {
  goal: string;
  /** What the agent wrote for this commit. */
  draft?: string;
  paths: string[];
  /** Of the repository's latest commits. */
  subjects: string[];
}

/** The agent's own, or else the goal in the repository's style, with the files that changed. */
export function commitMessage({ goal, draft = '', paths, subjects }: Change): string {
  const own = escapeControls(draft.replaceAll('\r', '').replace(SKIPS_CI, '').replace(MARKUP, '')).trim();
  const [first = '', ...rest] = (own || goal.trim()).split('\n');
  const line = own ? first.trim() : inStyle(first, subjects);
  const why = [...(line.length > MAX_SUBJECT ? [first] : []), ...rest].join('\n').trim() || (own && goal.trim());
  const what = own || paths.length === 0 ? '' : oneLine(`Changes ${some(paths, paths.length, 8)}.`, 1000);
  return [oneLine(line, MAX_SUBJECT), own ? why.slice(0, MAX_MESSAGE) : why, what].filter(Boolean).join('\n\n');
}

function inStyle(line: string, subjects: string[]): string {
  const isUsual = (sign: RegExp, among = subjects): boolean =>
    among.length >= MIN_SUBJECTS && among.filter((subject) => sign.test(subject)).length >= among.length * 0.6;
  if (TYPED.test(line)) return line;
  const untyped = subjects.map((subject) => subject.replace(TYPED, ''));
  const type = isUsual(TYPED) ? (TYPES.find(([sign]) => sign.test(line))?.[1] ?? 'feat') : undefined;
  const words = type === 'fix' ? line.replace(/^fix /i, '') : line;
  // A first word such as parseDate or README keeps its case.
  const cased = words.replace(/^\p{L}(?=\p{Ll}*(\s|$))/u, (letter) =>
    isUsual(/^\p{Lu}/u, untyped) ? letter.toUpperCase() : isUsual(/^\p{Ll}/u, untyped) ? letter.toLowerCase() : letter,
  );
  return type ? `${type}: ${cased}` : cased;
}
