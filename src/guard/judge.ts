import { resolve } from 'node:path';
import { expandBraces, markBraces } from '../shell/braces.ts';
import { TooComplexError } from '../shell/limits.ts';
import { markWildcards, SOME_NAME } from '../shell/text.ts';
import { Inspection, Refusal } from './inspection.ts';
import { inspectPatch } from './patch.ts';
import type { Action, GuardDecision, Policy } from './policy.ts';
import { inspectScript } from './programs/dispatch.ts';

/** Decides on one tool call. It runs nothing, and never throws. */
export function judge(action: Action, policy: Policy): GuardDecision {
  try {
    const inspection = new Inspection(policy);
    inspect(action, resolve(policy.workdir, action.cwd), inspection);
    return inspection.verdict;
  } catch (error) {
    if (error instanceof Refusal) return error.denial;
    // A RangeError is the stack or a string running out.
    if (error instanceof TooComplexError || error instanceof RangeError) {
      const reason = error instanceof TooComplexError ? error.message : 'is too large to follow';
      const detail = `the command ${reason}`;
      return policy.stateOnly
        ? { decision: 'allow', rule: 'unknown', detail }
        : { decision: 'deny', rule: 'too_complex', detail };
    }
    return { decision: 'deny', rule: 'guard_crash', detail: String(error) };
  }
}

function inspect(action: Action, cwd: string, inspection: Inspection): void {
  if (action.kind === 'shell') inspectScript(action.command, cwd, inspection);
  else if (action.kind === 'patch') inspectPatch(action.text, cwd, inspection);
  else {
    const path = action.path.replace(/^~(?=\/|$)/, () => inspection.policy.home);
    if (action.kind === 'search') inspectSearch(path || '.', action.glob ?? '', cwd, inspection);
    else inspection.touch(action.kind, path, cwd);
  }
}

function inspectSearch(path: string, glob: string, cwd: string, inspection: Inspection): void {
  const globs = expandBraces(markBraces(glob), inspection.budget).flatMap((each) => each.split(/[\s,]+/));
  const excluded = globs.filter((each) => each.startsWith('!'));
  inspection.search(path, cwd, excluded);
  for (const each of globs) {
    if (each && !each.startsWith('!')) inspection.touch('read', `${path}/${SOME_NAME}/${markWildcards(each)}`, cwd);
  }
}
