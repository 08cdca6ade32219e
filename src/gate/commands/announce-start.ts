// Answers a start. What would stall the run is said now, while the user is there.
import { join } from 'node:path';
import { describeResult } from '../../core/phrases.ts';
import type { Reason } from '../../core/reasons.ts';
import { planIsApproved } from '../../core/rules/plan.ts';
import { isDeniedPath } from '../../guard/denied-paths.ts';
import { renderBriefing } from '../../report/briefing.ts';
import { renderForeseen } from '../../report/foreseen.ts';
import { renderNextStep } from '../../report/next-steps.ts';
import { renderReasons } from '../../report/question.ts';
import { type Echo, renderStart } from '../../report/start.ts';
import { typedAccept } from '../../report/view.ts';
import { askGit } from '../../system/git/git.ts';
import { SUPERVISOR } from '../aftermath.ts';
import type { Caller, Reply } from '../caller.ts';
import { preflightPlan } from '../gather/preflight.ts';
import { refreshNotes } from '../notes.ts';
import { byGate, type Run, record } from '../run.ts';
import { readPlan } from '../spec-files.ts';

export async function announceStart(started: Run, { prefix, via }: Caller, echo: Echo): Promise<Reply> {
  const offers = findDeniedCode(started).map(
    (path) => `the agent may neither read nor change ${path}. To allow it: ${typedAccept(prefix, path)}`,
  );
  const toUser = renderStart(started, prefix, { ...echo, warnings: [...offers, ...(echo.warnings ?? [])] });
  // No one may be watching `donegate run`, and the agent can often install what is missing.
  const reasons = process.env[SUPERVISOR] ? [] : findUnusableChecks(started);
  if (reasons.length === 0) {
    const aboutPlan = await askAboutPlan(started, { prefix, via });
    return { toUser: [toUser, ...aboutPlan].join('\n'), toAgent: renderBriefing(started) };
  }
  const run = await record(started, (state) => [
    byGate(via, { type: 'waited', reasons: [...reasons, ...state.reasons] }),
  ]);
  refreshNotes(run);
  const question = ['The agent has not begun:', ...renderReasons(run, prefix), ...renderNextStep(run, prefix)];
  return { toUser: [toUser, ...question].join('\n') };
}

/** A plan that is already there shows what needs consent. The agent may still change it, so the run goes on meanwhile. */
async function askAboutPlan(run: Run, { prefix, via }: Pick<Caller, 'prefix' | 'via'>): Promise<string[]> {
  const { spec, phase } = run.state;
  const plan = spec && phase === 'running' && readPlan(join(run.workdir, spec.planFile)).plan;
  if (!plan) return [];
  const planned = { ...run.state, plan };
  const state = { ...planned, preflight: { ...(await preflightPlan({ ...run, state: planned })), seq: 0 } };
  const answer = planIsApproved(state);
  const reasons = Array.isArray(answer) ? answer.filter(({ ask }) => ask) : [];
  const foreseen = renderForeseen(state, prefix, 'By its plan, this run will need you:');
  if (reasons.length === 0) return foreseen;
  const asking = await record(run, [byGate(via, { type: 'continued', reasons })]);
  return [
    'The first pass will stop for this, unless you accept it now:',
    ...renderReasons(asking, prefix),
    ...foreseen,
  ];
}

function findUnusableChecks({ state }: Run): Reason[] {
  return state.checks.flatMap((check): Reason[] => {
    const { command, problem = '', excerpt: lines, output } = check;
    const code = problem.startsWith('timed out') ? 'check_too_slow' : 'check_cannot_start';
    const isUnusable = check.result === 'error' && /^(?:timed out|could not start)/.test(problem);
    return isUnusable ? [{ code, detail: `${command}: ${describeResult(check)}`, lines, output }] : [];
  });
}

/** The denied folders and files that the goal names, and in which git tracks something. */
function findDeniedCode({ workdir, state }: Run): string[] {
  const isDenied = (path: string): boolean => isDeniedPath(path, state.settings.deny);
  const words = state.goal.match(/[\p{L}\p{N}_./-]+/gu) ?? [];
  const named = words.map((word) => word.replace(/^\.\/|[./]+$/g, '').toLowerCase()).filter(isDenied);
  if (named.length === 0) return [];
  const tracked = (askGit(['ls-files', '-z'], { cwd: workdir }) ?? '').split('\0').filter(isDenied);
  const tops = tracked
    .filter((path) => named.some((word) => `/${path.toLowerCase()}/`.includes(`/${word}/`)))
    .flatMap(
      (path) =>
        path
          .split('/')
          .map((_, at, names) => names.slice(0, at + 1).join('/'))
          .find(isDenied) ?? [],
    );
  return [...new Set(tops)];
}
