// The agent's scenario.md: the scenario that it chose, and the entries that it would retire.
import { readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import * as v from 'valibot';
import { type Retirement, SCENARIO_ID } from '../../core/behavior.ts';
import { digest } from '../../system/ledger/digest.ts';
import { decodeText } from '../../system/text/decode.ts';
import { Flag, parseHead, Text } from '../../system/text/head.ts';
import { readEntry, textOf, type Verifiers } from './draft.ts';
import { listingOf } from './listing.ts';
import { linksIn } from './page.ts';
import { loadScenario } from './scenario.ts';
import { entryPath, listScenarios } from './verifier-files.ts';

const MAX_SOURCE_BYTES = 4 * 2 ** 20;

const id = v.pipe(Text, v.toLowerCase(), v.regex(SCENARIO_ID, 'an id is APP/FEATURE or journeys/NAME'));
const Retire = v.strictObject({ source: Text, quote: v.optional(Text), because: Text });
const Claims = v.strictObject({
  scenario: v.optional(id),
  reproduce: v.optional(Flag, 'false'),
  retire: v.optional(v.record(id, Retire, 'retire holds one entry for each id'), {}),
});

export interface ScenarioClaims {
  chosen?: string;
  isBug: boolean;
  retirements: Retirement[];
  problems: string[];
}

export function readScenarioClaims(verifiers: Verifiers, place: string, note: string): ScenarioClaims {
  const { data, problems, at } = parseHead(`${place}:`, note, Claims);
  // An entry that has been retired stays in the note, and asks for nothing more.
  const open = Object.entries(data?.retire ?? {}).filter(([name]) => verifiers.installed.files.has(entryPath(name)));
  const names = open.map(([name]) => name);
  const retirements = open.map(([name, { source, quote, because }]) => ({
    id: name,
    lines: [because, quote ? `${source} says: ${quote}` : `${source} is gone`],
    binding: digest(JSON.stringify([textOf(verifiers.installed, entryPath(name)), source, quote, because])),
  }));
  const objections = open.flatMap(([name, claim]) =>
    [...lackOfEvidence(verifiers, name, claim), ...pointersTo(verifiers, name, names)].map((objection) =>
      at(['retire', name], `${name} cannot be retired: ${objection}`),
    ),
  );
  return {
    chosen: data?.scenario,
    isBug: data?.reproduce ?? false,
    retirements,
    problems: [...problems, ...objections],
  };
}

function lackOfEvidence({ installed }: Verifiers, name: string, claim: v.InferOutput<typeof Retire>): string[] {
  const source = posix.normalize(claim.source);
  if (/^(\/|\.\.\/|\.donegate\/|\.agents\/)/.test(source)) return [`${source} is no source file of the project`];
  const file = join(installed.workdir, source);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!claim.quote) {
    const isOwn = readEntry(installed, entryPath(name))?.source.some((path) => posix.normalize(path) === source);
    return !stats && isOwn ? [] : ['name one of its own source files that is gone, or quote the source that ends it'];
  }
  const isQuoted =
    stats?.isFile() && stats.size <= MAX_SOURCE_BYTES && decodeText(readFileSync(file)).includes(claim.quote);
  return isQuoted ? [] : [`${source} does not hold that quote`];
}

function pointersTo({ drafted }: Verifiers, name: string, retired: string[]): string[] {
  const path = entryPath(name);
  const leaving = [listingOf(path), ...retired.map(entryPath)];
  const journeys = listScenarios(drafted).filter((other) => loadScenario(drafted, other).paths.includes(path));
  const pages = [...drafted.files.keys()].filter(
    (page) => page.endsWith('.md') && linksIn(textOf(drafted, page), page).includes(path),
  );
  return [...new Set([...journeys.map(entryPath), ...pages])]
    .filter((page) => !leaving.includes(page))
    .map((page) => `${page} still points to it`);
}
