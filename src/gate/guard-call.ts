// The decision before a tool call. It reads the marker and never the ledger, so its cost does not grow with the run.
import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { judge } from '../guard/judge.ts';
import { patchedFiles } from '../guard/patch.ts';
import type { Action, Denial, GuardDecision } from '../guard/policy.ts';
import { GUARD_RULES } from '../guard/rules.ts';
import { typedAccept, windDownAdvice } from '../report/view.ts';
import { attempt, messageOf } from '../system/errors.ts';
import { logDecision } from '../system/ledger/decisions.ts';
import { countCall, type Marker } from '../system/ledger/marker.ts';
import { briefsDir, notesFolder } from '../system/ledger/places.ts';
import { maskSecrets } from '../system/secrets/mask.ts';
import { oneLine } from '../system/text/plain.ts';
import { type HostFacts, policyOf } from './policy.ts';

const MAX_LOGGED_CHARACTERS = 2000;
const CALLS_BETWEEN_REMINDERS = 10;

export interface ToolCall {
  tool: string;
  /** The subagent that makes the call; empty for the main agent. */
  agent: string;
  /** Whether it sends a message to a subagent. */
  isMessage: boolean;
  /** Set for a tool that has no place in a running run. */
  detour?: Denial;
  /** Missing for a tool that touches no file and runs no command. */
  readAction: () => Action | undefined;
}

export interface GuardReply {
  denial?: string;
  /** The call touches only the agent's own notes or a brief, and should need no permission prompt. */
  isNote?: boolean;
  reminder?: string;
}

export function guardCall(marker: Marker, call: ToolCall, hostFacts: HostFacts, prefix: string): GuardReply {
  let action: Action | undefined;
  let verdict: GuardDecision;
  let reply: GuardReply = {};
  try {
    action = call.readAction();
    verdict = judgeCall(marker, call, action, hostFacts);
    if (marker.isRunning && verdict.decision === 'allow') {
      // A full or read-only disk must not deny every call, the one that would mend it too.
      const calls = attempt(() => countCall(marker.run)) ?? 1;
      const isNote = action !== undefined && touchesOnlyNotes(marker, action);
      // An agent that is out of time or calls can still leave its notes.
      verdict = (isNote ? undefined : overLimit(marker, calls)) ?? verdict;
      const isReminderDue = Date.now() >= marker.windDownAt && calls % CALLS_BETWEEN_REMINDERS === 0;
      reply = { isNote, reminder: isReminderDue ? windDownAdvice(notesFolder(marker.run)) : undefined };
    }
  } catch (error) {
    verdict = { decision: 'deny', rule: 'guard_crash', detail: messageOf(error) };
  }
  if (verdict.decision === 'deny') {
    const shorten = (text: string): string => text.replaceAll(`${marker.run.workdir}/`, '');
    verdict = { ...verdict, detail: shorten(verdict.detail), lift: verdict.lift && shorten(verdict.lift) };
  }
  // A log that cannot be written changes no verdict.
  attempt(() => log(marker, call.tool, action, verdict));
  if (verdict.decision === 'allow') return reply;
  return verdict.rule === 'guard_crash' && !marker.isRunning ? {} : { denial: explain(verdict, prefix) };
}

function judgeCall(
  marker: Marker,
  { agent, isMessage, detour }: ToolCall,
  action: Action | undefined,
  hostFacts: HostFacts,
): GuardDecision {
  if (detour && marker.isRunning) return detour;
  if (isMessage && marker.isRunning && marker.isBeingRead)
    return { decision: 'deny', rule: 'ticket_open', detail: 'sends a message to a subagent' };
  if (!action) return { decision: 'allow', rule: 'ok' };
  const { workdir } = marker.run;
  const policy = policyOf(workdir, marker, hostFacts);
  return judge(action, marker.ticketHolders.includes(agent) ? { ...policy, writableOnly: [] } : policy);
}

function overLimit({ deadline, toolBudget }: Marker, calls: number): Denial | undefined {
  if (Date.now() >= deadline) return { decision: 'deny', rule: 'deadline', detail: 'the time limit is reached' };
  return calls > toolBudget
    ? { decision: 'deny', rule: 'tool_budget', detail: `${toolBudget} calls in one pass` }
    : undefined;
}

function touchesOnlyNotes({ run }: Marker, action: Action): boolean {
  const folder = join(run.workdir, notesFolder(run));
  const isNote = (path: string): boolean => {
    const file = resolve(action.cwd, path);
    const stats = lstatSync(file, { throwIfNoEntry: false });
    const isOwnFile = !stats || (stats.isFile() && stats.nlink === 1);
    return file.endsWith('.md') && isOwnFile && existsSync(dirname(file)) && realpathSync(dirname(file)) === folder;
  };
  if (action.kind === 'read' && dirname(resolve(action.cwd, action.path)) === briefsDir(run)) return true;
  return action.kind !== 'shell' && action.kind !== 'search' && subjectsOf(action).every(isNote);
}

/** The command, or the paths. */
function subjectsOf(action: Action): string[] {
  if (action.kind === 'patch') return patchedFiles(action.text).map(({ path }) => path);
  return [action.kind === 'shell' ? action.command : action.path];
}

function log({ run }: Marker, tool: string, action: Action | undefined, verdict: GuardDecision): void {
  const subject = action ? subjectsOf(action).join(' ') : '';
  const mask = (text: string): string => maskSecrets(text.slice(0, MAX_LOGGED_CHARACTERS));
  const detail = verdict.detail && mask(verdict.detail);
  logDecision(run, { at: new Date().toISOString(), tool, subject: mask(subject), ...verdict, detail });
}

function explain({ rule, detail, lift }: Denial, prefix: string): string {
  const { summary, instead } = GUARD_RULES[rule];
  const wayOut = lift
    ? ` If the goal really needs it, say that you are blocked; the user can type: ${typedAccept(prefix, lift)}`
    : '';
  return `donegate denied this (${rule}): ${oneLine(maskSecrets(detail))}\n${summary} ${instead}${wayOut}`;
}
