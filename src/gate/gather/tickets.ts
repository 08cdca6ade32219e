// Turns an assignment into tickets, and writes their briefs.

import { join, posix } from 'node:path';
import type { Assignment, Round } from '../../core/ticket-types.ts';
import { defectsToRuleOn, termsOf } from '../../core/tickets.ts';
import { type Materials, renderInstructions, renderMaterials } from '../../features/review/brief.ts';
import { patchesOf } from '../../features/review/doubts.ts';
import { cutToSize, READ_SIZE, type Split, sizeOf, splitDiff } from '../../features/review/split.ts';
import { diffTrees, listTree, readBlob, readTreeFile } from '../../system/git/trees.ts';
import { replaceFile } from '../../system/ledger/files.ts';
import { briefsDir } from '../../system/ledger/places.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import { maskerOf } from '../../system/secrets/known.ts';
import { decodeText } from '../../system/text/decode.ts';
import type { Run } from '../run.ts';
import { type Patches, readablePatches } from './patches.ts';

const RULE_FILES = ['AGENTS.md', 'CLAUDE.md', 'CONTRIBUTING.md', 'REVIEW.md', 'STYLE.md'];
/** Hosts move a longer context into a file, and show the subagent only its start. */
const MAX_INLINE_CHARACTERS = 9000;
/** Room for the lines that only a part has, such as its number. */
const PART_MARGIN = 500;

export function issueTickets(run: Run, assignment: Assignment): Round {
  const { state } = run;
  const changedPaths = diffTrees(snapshotterOf(run).store, state.base, state.tree).map(({ path }) => path);
  const hasDiff = assignment.job !== 'sweep' && assignment.job !== 'plan';
  const change = readablePatches(run, hasDiff ? assignment.from : state.tree);
  const first: Materials = {
    ticket: '',
    workdir: run.workdir,
    assignment,
    part: { number: 1, of: 1 },
    subject: '',
    changedPaths,
    ruleFiles: readRuleFiles(run, changedPaths),
    toRuleOn: defectsToRuleOn(state, assignment.job),
    doubts: assignment.doubts ?? [],
    patches: change.patches,
  };
  const room = READ_SIZE - PART_MARGIN - sizeOf(renderInstructions(state, first) + renderMaterials(state, first));
  // Where the rest of the brief leaves little room, a second file costs less than more readers.
  const { parts, unseen, partOf } = subjectOf(run, assignment, change, room > READ_SIZE * 0.7 ? room : READ_SIZE);
  const ticketOf = (index = 0): string => `R${state.tickets.size + index + 1}`;
  // A doubt goes to the reader who has its file.
  const doubts = assignment.doubts?.map((doubt) => ({
    ...doubt,
    ticket: ticketOf(partOf?.get(patchesOf([doubt.ask.id, ...doubt.paths], change.patches)[0]?.path ?? '')),
  }));
  const tickets = parts.map((subject, index) => {
    const ticket = ticketOf(index);
    const own = doubts?.filter((doubt) => doubt.ticket === ticket) ?? [];
    const part = { number: index + 1, of: parts.length };
    writeBrief(run, { ...first, ticket, part, subject, doubts: own, toRuleOn: index === 0 ? first.toRuleOn : [] });
    return ticket;
  });
  return { ...assignment, doubts, tree: state.tree, terms: termsOf(state), tickets, unseen };
}

/** `whole` is the brief with its materials; `context` is what fits into a hook's output; a number is a page. */
export function briefFile(run: Run, ticket: string, form: 'whole' | 'context' | number): string {
  return join(briefsDir(run), `${ticket}-${form}.md`);
}

function writeBrief(run: Run, materials: Materials): void {
  const mask = maskerOf(run);
  const instructions = mask(renderInstructions(run.state, materials));
  const whole = `${instructions}\n\n${mask(renderMaterials(run.state, materials))}\n`;
  const file = briefFile(run, materials.ticket, 'whole');
  replaceFile(file, whole);
  const steps = cutToSize(whole, READ_SIZE).map((page, index, { length }) => {
    const pageFile = length === 1 ? file : briefFile(run, materials.ticket, index + 1);
    if (length > 1) replaceFile(pageFile, page);
    const opening = index === 0 ? 'First read' : 'Then, in a call of its own, read';
    return `${opening} all ${page.trimEnd().split('\n').length} lines of your materials: ${pageFile}`;
  });
  const pointer = `${instructions}\n\n${steps.join('\n')}`;
  replaceFile(briefFile(run, materials.ticket, 'context'), whole.length <= MAX_INLINE_CHARACTERS ? whole : pointer);
}

function subjectOf(run: Run, { job }: Assignment, { patches, withheld }: Patches, partSize: number): Split {
  const { spec, plan, backlog, tree } = run.state;
  if (job === 'sweep') return { parts: [''], unseen: [] };
  if (job === 'plan') {
    const { store } = snapshotterOf(run);
    const document = spec && (readTreeFile(store, tree, spec.planFile)?.toString() ?? JSON.stringify(plan));
    return { parts: [[document ?? '', ...backlog.map(({ text }) => `- ${text}`)].join('\n')], unseen: [] };
  }
  const split = splitDiff(patches, partSize);
  const binary = patches.filter(({ patch }) => /^Binary files .* differ$/m.test(patch)).map(({ path }) => path);
  return { ...split, unseen: [...split.unseen, ...binary, ...withheld] };
}

/** From the base, so that the maker cannot rewrite the rules that it is judged by. */
function readRuleFiles(run: Run, changedPaths: string[]): Materials['ruleFiles'] {
  const { store } = snapshotterOf(run);
  const folders = new Set(['.']);
  for (const path of changedPaths)
    for (let dir = posix.dirname(path); !folders.has(dir); dir = posix.dirname(dir)) folders.add(dir);
  const wanted = [...folders].slice(0, 200).flatMap((folder) => RULE_FILES.map((name) => posix.join(folder, name)));
  return [...listTree(store, run.state.base, wanted)]
    .filter(([, { mode }]) => mode.startsWith('100'))
    .map(([path, { oid }]) => ({ path, text: decodeText(readBlob(store, oid)) }));
}
