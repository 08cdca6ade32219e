// Turns an assignment into tickets, and writes their briefs.

import { join, posix } from 'node:path';
import type { Assignment, Round } from '../../core/ticket-types.ts';
import { defectsToRuleOn, termsOf } from '../../core/tickets.ts';
import { type Materials, renderInstructions, renderMaterials } from '../../features/review/brief.ts';
import { cutToSize, READ_SIZE, sizeOf, splitDiff } from '../../features/review/split.ts';
import { isDeniedPath } from '../../guard/denied-paths.ts';
import { diffTrees, listTree, patchesBetween, readBlob, readTreeFile } from '../../system/git/trees.ts';
import { replaceFile } from '../../system/ledger/files.ts';
import { briefsDir } from '../../system/ledger/places.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import { maskerOf } from '../../system/secrets/known.ts';
import { decodeText } from '../../system/text/decode.ts';
import { isLockfile } from '../../toolchains/lookup.ts';
import type { Run } from '../run.ts';

const RULE_FILES = ['AGENTS.md', 'CLAUDE.md', 'CONTRIBUTING.md', 'REVIEW.md', 'STYLE.md'];
/** Hosts move a longer context into a file, and show the subagent only its start. */
const MAX_INLINE_CHARACTERS = 9000;
/** Room for the lines that only a part has, such as its number. */
const PART_MARGIN = 500;

export function issueTickets(run: Run, assignment: Assignment): Round {
  const { state } = run;
  const changedPaths = diffTrees(snapshotterOf(run).store, state.base, state.tree).map(({ path }) => path);
  const first: Materials = {
    ticket: '',
    workdir: run.workdir,
    assignment,
    part: { number: 1, of: 1 },
    subject: '',
    changedPaths,
    ruleFiles: readRuleFiles(run, changedPaths),
    toRuleOn: defectsToRuleOn(state, assignment.job),
  };
  const room = READ_SIZE - PART_MARGIN - sizeOf(renderInstructions(state, first) + renderMaterials(state, first));
  // Where the rest of the brief leaves little room, a second file costs less than more readers.
  const { parts, unseen } = subjectOf(run, assignment, room > READ_SIZE * 0.7 ? room : READ_SIZE);
  const tickets = parts.map((subject, index) => {
    const ticket = `R${state.tickets.size + index + 1}`;
    const part = { number: index + 1, of: parts.length };
    writeBrief(run, { ...first, ticket, part, subject, toRuleOn: index === 0 ? first.toRuleOn : [] });
    return ticket;
  });
  return { ...assignment, tree: state.tree, terms: termsOf(state), tickets, unseen };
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

function subjectOf(run: Run, { job, from }: Assignment, partSize: number): { parts: string[]; unseen: string[] } {
  const { spec, plan, backlog, tree, settings } = run.state;
  const { store } = snapshotterOf(run);
  if (job === 'sweep') return { parts: [''], unseen: [] };
  if (job === 'plan') {
    const document = spec && (readTreeFile(store, tree, spec.planFile)?.toString() ?? JSON.stringify(plan));
    return { parts: [[document ?? '', ...backlog.map(({ text }) => `- ${text}`)].join('\n')], unseen: [] };
  }
  const patches = patchesBetween(store, from, tree).filter(({ path }) => path !== spec?.planFile);
  const isWithheld = (path: string): boolean => isLockfile(path) || isDeniedPath(path, settings.deny);
  const { parts, unseen } = splitDiff(
    patches.filter(({ path }) => !isWithheld(path)),
    partSize,
  );
  const binary = patches.filter(({ patch }) => /^Binary files .* differ$/m.test(patch)).map(({ path }) => path);
  return { parts, unseen: [...unseen, ...binary, ...patches.map(({ path }) => path).filter(isWithheld)] };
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
