// Turns what a ticket's reader said into a record.

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { keyOf } from '../../core/reasons.ts';
import type { GateEvent } from '../../core/records.ts';
import type { Ticket } from '../../core/ticket-types.ts';
import { defectsToRuleOn, findingAsk, ROLES } from '../../core/tickets.ts';
import { isTestFile } from '../../evidence/oracle/conventions.ts';
import { readVerdict } from '../../features/review/verdict.ts';
import { findDocuments } from '../../features/spec/read-spec.ts';
import { attempt } from '../../system/errors.ts';
import { diffTrees } from '../../system/git/trees.ts';
import { readIfPresent, replaceFile } from '../../system/ledger/files.ts';
import { briefsDir } from '../../system/ledger/places.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import { runCommand } from '../../system/process/run-command.ts';
import { oneLine } from '../../system/text/plain.ts';
import type { Caller } from '../caller.ts';
import type { Run } from '../run.ts';
import { observe } from '../workspace.ts';
import { briefFile } from './tickets.ts';

const CLI_TIMEOUT_MS = 30 * 60_000;

export async function judgeAnswer(run: Run, { id, round, wasSentBack }: Ticket, message: string): Promise<GateEvent> {
  const moved = diffTrees(snapshotterOf(run).store, round.tree, (await observe(run)).tree)
    .slice(0, 10)
    .map(({ path }) => path);
  if (moved.length > 0) return { type: 'ticket_unfinished', id, why: 'the tree moved while it was being read', moved };
  const earlier = round.tickets[0] === id ? defectsToRuleOn(run.state, round.job) : [];
  const ids = (round.doubts ?? []).filter(({ ticket }) => ticket === id).map((doubt) => doubt.id);
  const verdict = readVerdict(message, {
    ticket: id,
    job: round.job,
    earlier,
    isCheckCode: (path) => isTestFile(path.replace(`${run.workdir}/`, '')),
    doubts: ids.length > 0 ? { ids, usersWords: usersWords(run) } : undefined,
  });
  if (!('malformed' in verdict)) return { type: 'ticket_answered', id, verdict };
  if (!wasSentBack) return { type: 'ticket_sent_back', id, why: verdict.malformed };
  return { type: 'ticket_unfinished', id, why: `its verdict was malformed: ${verdict.malformed}` };
}

/** The task that is made of an answer quotes the reviewer's question, so the answer is taken from the consent. */
function usersWords({ workdir, state }: Run): string[] {
  const { goal, spec, laterWords, findings, consents } = state;
  const documents = spec && attempt(() => findDocuments(join(workdir, spec.file)));
  return [
    goal,
    ...(spec?.criteria.map(({ text }) => text) ?? []),
    ...(documents && documents.digest === spec?.digest ? documents.texts.values() : []),
    ...laterWords.filter(({ task }) => !findings.some(({ id }) => id === task)).map(({ text }) => text),
    ...findings.flatMap((finding) => consents.get(keyOf(findingAsk(finding)))?.words ?? []),
  ];
}

/** Has another vendor's program read a ticket. Its next try is told what was wrong with the last. */
export async function askProgram(run: Run, { hosts }: Caller, id: string): Promise<GateEvent> {
  const ticket = run.state.tickets.get(id);
  const { cli = '', hosts: choices = {} } = (ticket && run.state.settings.roles[ROLES[ticket.round.job]]) ?? {};
  const host = hosts[cli];
  if (!ticket || !host) throw new Error(`no program can take the ticket ${id}`);
  const [brief, answer, log] = ['asked.md', 'answer.md', 'log'].map((name) =>
    join(briefsDir(run), `${id}-${name}`),
  ) as [string, string, string];
  const retry = ticket.unfinished ? `\n\nAn earlier try failed, because ${ticket.unfinished}` : '';
  replaceFile(brief, `${readIfPresent(briefFile(run, id, 'whole'))}${retry}`);
  rmSync(answer, { force: true });
  const command = host.askCommand({ brief, answer }, choices[cli] ?? {});
  const { ending } = await runCommand({
    command,
    cwd: run.workdir,
    env: process.env,
    timeoutMs: CLI_TIMEOUT_MS,
    outputFile: log,
  });
  if (ending.kind === 'exited' && ending.code === 0)
    return judgeAnswer(run, { ...ticket, wasSentBack: true }, readIfPresent(answer)?.toString() ?? '');
  const lastLine = readIfPresent(log)?.toString().trim().split('\n').at(-1) ?? '';
  return {
    type: 'ticket_unfinished',
    id,
    why: oneLine(`it ${ending.kind === 'exited' ? `exited with ${ending.code}` : ending.kind}: ${lastLine}`),
  };
}
