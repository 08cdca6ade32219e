// What a draft may change, and what installing it writes.
import { posix } from 'node:path';
import { decodeText } from '../../system/text/decode.ts';
import { APP_PAGE, FEATURE_PAGE, JOURNEY_PAGE } from './format.ts';
import { listingOf, withLine, withoutLine } from './listing.ts';
import { readPage } from './page.ts';
import type { Scenario } from './scenario.ts';
import { describeStep, isCommand, isExpectation, type Step } from './steps.ts';
import { JOURNEYS, type Verifier } from './verifier-files.ts';

/** A verifier as it is installed, and as it would be with the draft. */
export interface Verifiers {
  installed: Verifier;
  drafted: Verifier;
}

/** New content by path; `undefined` removes the file. */
export type Writes = Map<string, Buffer | undefined>;

export function isChanged({ installed, drafted }: Verifiers, path: string): boolean {
  const file = drafted.files.get(path);
  return Boolean(file?.isDraft && !installed.files.get(path)?.read().equals(file.read()));
}

/** The helpers that these lines name, and those that they name in turn. */
function namedScripts(verifier: Verifier, scripts: string[], lines: string[]): string[] {
  const isNamedIn = (text: string, path: string): boolean => text.includes(posix.parse(path).name);
  const named = new Set(scripts.filter((path) => lines.some((line) => line.includes(posix.basename(path)))));
  for (const path of named) {
    const text = verifier.files.get(path)?.read().toString() ?? '';
    for (const other of scripts) if (isNamedIn(text, other)) named.add(other);
  }
  return [...named];
}

/** The files that a draft for this scenario may change. */
export function ownPaths(verifier: Verifier, { heads, scripts }: Scenario): string[] {
  return [...heads.keys(), ...namedScripts(verifier, scripts, [...heads.values()].flat())];
}

/** The installed expectations that the draft drops or alters. It may add more, and change the way to them. */
export function lostExpectations(verifiers: Verifiers, scenario: Scenario): string[] {
  const { installed, drafted } = verifiers;
  const isRewritten = (path: string): boolean => installed.files.has(path) && isChanged(verifiers, path);
  const commands = scenario.cases.flatMap(({ legs }) => legs.flatMap(({ steps }) => steps.filter(isCommand)));
  const judges = namedScripts(drafted, scenario.scripts, commands.map(describeStep)).filter(isRewritten);
  const lost = [...scenario.heads.keys()].filter(isRewritten).flatMap((path) => {
    const now = expectationsOf(drafted, path);
    let from = 0;
    return expectationsOf(installed, path).flatMap((expectation) => {
      const found = now.indexOf(expectation, from);
      if (found < 0) return `${path} no longer has: ${expectation}`;
      from = found + 1;
      return [];
    });
  });
  return [...lost, ...judges.map((path) => `${path}, a helper that a step runs, is rewritten`)];
}

export function readEntry(verifier: Verifier, path: string) {
  if (path.startsWith(`${JOURNEYS}/`)) return readPage(verifier, path, JOURNEY_PAGE).data;
  return path.includes('/features/') ? readPage(verifier, path, FEATURE_PAGE).data : undefined;
}

function expectationsOf(verifier: Verifier, path: string): string[] {
  if (path.endsWith('/README.md')) return [];
  const entry = readEntry(verifier, path);
  // A page that cannot be read has its expectations somewhere in its text.
  if (!entry) return ['its text, which could not be read'];
  // What a command checks by itself shows only in its exit code, so such a command is an expectation too.
  const ofSteps = (steps: Step[]): string[] =>
    steps.filter((step, at) => isExpectation(step) || (isCommand(step) && !isReadAfter(steps, at))).map(describeStep);
  const ofCase = (part: NonNullable<typeof entry.negative> | typeof entry): string[] =>
    'steps' in part
      ? ofSteps(part.steps)
      : part.legs.flatMap((leg) => (typeof leg === 'string' ? `the leg ${leg}` : ofSteps(leg.steps)));
  const { negative } = entry;
  return [
    ...(['behavior', 'proves', 'falsifier'] as const).map((key) => `${key}: ${entry[key]}`),
    ...entry.harness.map((file) => `harness: ${file}`),
    ...ofCase(entry),
    ...(negative ? [`when: ${negative.when}`, `effect: ${negative.effect}`, ...ofCase(negative)] : []),
  ];
}

function isReadAfter(steps: Step[], at: number): boolean {
  const later = steps.slice(at + 1);
  const end = later.findIndex(({ verb }) => ['open', 'request', 'run', 'terminal'].includes(verb));
  return later.slice(0, end < 0 ? undefined : end).some(({ verb }) => verb === 'see');
}

/** The changed files of proved scenarios, the removal of retired pages, and their lines in the listings. */
export function planWrites(verifiers: Verifiers, proved: Scenario[], retired: string[]): Writes {
  const { installed, drafted } = verifiers;
  const writes: Writes = new Map();
  const relist = (path: string, edit: (text?: string) => string | undefined): void => {
    const listing = listingOf(path);
    const before = (writes.get(listing) ?? installed.files.get(listing)?.read())?.toString();
    const after = edit(before);
    if (after !== undefined && after !== before) writes.set(listing, Buffer.from(after));
  };
  for (const scenario of proved) {
    for (const path of ownPaths(drafted, scenario).filter((each) => isChanged(verifiers, each))) {
      writes.set(path, drafted.files.get(path)?.read());
      if (scenario.heads.has(path)) relist(path, (text) => withLine(text, path, summaryOf(drafted, path)));
    }
  }
  for (const path of retired) {
    writes.set(path, undefined);
    relist(path, (text) => text && withoutLine(text, path));
  }
  return writes;
}

function summaryOf(verifier: Verifier, path: string): string {
  const isApp = path.endsWith('/README.md');
  return (isApp ? readPage(verifier, path, APP_PAGE).data?.summary : readEntry(verifier, path)?.behavior) ?? '';
}

export function textOf(verifier: Verifier, path: string): string {
  return decodeText(verifier.files.get(path)?.read() ?? new Uint8Array());
}
