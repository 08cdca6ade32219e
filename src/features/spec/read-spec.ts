import { basename, dirname, extname, relative } from 'node:path';
import { digest } from '../../system/ledger/digest.ts';
import { gatherDocuments } from './documents.ts';
import { readGherkin } from './layouts/gherkin.ts';
import { readPrdJson } from './layouts/prd-json.ts';
import { findDeltas, findPlanFile, findSpecFile } from './locate.ts';
import { typeable } from './name-criteria.ts';
import { readMarkdown } from './read-markdown.ts';
import { errorAt, type Reading, type Spec } from './spec.ts';

const READERS: Record<string, (text: string) => Reading> = { '.json': readPrdJson, '.feature': readGherkin };
const NO_CRITERIA =
  'no criteria were found. List them under "## Acceptance Criteria", as in "- **AC-1** The total is rounded."';

/** A spec's documents and their digest, which take no reading of its criteria. */
export function findDocuments(path: string) {
  const file = findSpecFile(path);
  const folder = dirname(file);
  const planFile = findPlanFile(file);
  const deltas = findDeltas(file);
  const { texts, problems: deadLinks } = gatherDocuments([file, ...deltas], folder, planFile);
  const contents = [...texts.keys()].sort().map((document) => [relative(folder, document), texts.get(document)]);
  return { file, planFile, deltas, texts, deadLinks, digest: digest(JSON.stringify(contents)) };
}

/** Reads the spec at an absolute path, which is its file or its folder. */
export function readSpec(path: string): Spec {
  const { file, planFile, deltas, texts, deadLinks, digest } = findDocuments(path);
  const read = (document: string): Reading =>
    (READERS[extname(document).toLowerCase()] ?? readMarkdown)(texts.get(document) ?? '');
  const reading = deltas.length > 0 ? readChange(read(file), deltas, read) : read(file);

  const problems = [...reading.problems, ...deadLinks];
  if (reading.criteria.length === 0 && !problems.some(({ isError }) => isError)) problems.push(errorAt(1, NO_CRITERIA));
  return {
    ...reading,
    file,
    title: reading.title || basename(file),
    documents: [...texts.keys()],
    digest,
    planFile,
    problems: problems
      .map(({ file: where, ...problem }) => (where && where !== file ? { ...problem, file: where } : problem))
      .sort((a, b) => a.line - b.line),
  };
}

/** An OpenSpec change: the proposal says why, and the criteria are in its deltas. */
function readChange(proposal: Reading, deltas: string[], read: (file: string) => Reading): Reading {
  const parts = deltas.map((file) => {
    const { criteria, problems } = read(file);
    const capability = typeable(dirname(file).replace(/^.*\/specs(?:\/|$)/, '') || 'specs');
    return {
      criteria: criteria.map((criterion) => ({ ...criterion, id: `${capability}.${criterion.id}`, file })),
      problems: problems.map((problem) => ({ ...problem, file })),
    };
  });
  // A proposal's own lists count only where it calls them criteria.
  const own =
    proposal.format === 'prose'
      ? { criteria: [], problems: proposal.problems.filter(({ isError }) => isError) }
      : proposal;
  return {
    ...proposal,
    format: 'openspec',
    criteria: [own, ...parts].flatMap(({ criteria }) => criteria),
    problems: [own, ...parts].flatMap(({ problems }) => problems),
  };
}
