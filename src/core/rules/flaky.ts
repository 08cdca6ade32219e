import { commandsOf } from '../criteria.ts';
import { describeResult } from '../phrases.ts';
import type { Reason } from '../reasons.ts';
import type { Rule } from '../rule.ts';
import { checksOf, type RecordedCheck, type RunState } from '../state.ts';

const PASSES_AFTER_A_FLAKE = 3;

/** A failure, and the later pass on the same input that shows it to be a flake. */
export interface Flake {
  failure: RecordedCheck;
  pass: RecordedCheck;
}

export function flakesOf(state: RunState, command: string): Flake[] {
  const failures = new Map<string, RecordedCheck>();
  const flakes: Flake[] = [];
  let fluke: RecordedCheck | undefined;
  for (const check of checksOf(state, command, 'base', 'current', 'room')) {
    if (check.result === 'fail' && !check.sandboxProblem) failures.set(check.input, check).set(check.inputAfter, check);
    const failure = check.result === 'pass' && !check.setAside ? (failures.get(check.input) ?? fluke) : undefined;
    if (failure && failure.isSandboxed === check.isSandboxed) flakes.push({ failure, pass: check });
    fluke = state.audit?.flukes.includes(check.seq) && !check.sandboxProblem ? check : undefined;
  }
  return flakes;
}

/** A flake stands until the code changes. From then on, one lucky pass is not enough. */
export const checksAreSteady: Rule = (state) => {
  const reasons: Reason[] = [];
  for (const command of commandsOf(state)) {
    const flake = flakesOf(state, command).at(-1);
    if (!flake) continue;
    if (flake.pass.codeVersion === state.codeVersion) {
      // An edit to a package or an ignored file is no luck. The audit comes later in the walk, and reports those.
      const { audit } = state;
      if (audit?.look !== state.look || audit.dependencies.length + audit.ignored.length > 0) continue;
      const { failure } = flake;
      reasons.push({
        code: 'criterion_flaky',
        detail: `${command} is flaky: it failed and then passed on the same code (${describeResult(failure)})`,
        lines: failure.excerpt,
        output: failure.output,
        ask: { id: 'flaky', binding: `${command}\n${state.tree}` },
      });
    } else {
      const runs = checksOf(state, command, 'current').filter(({ codeVersion }) => codeVersion === state.codeVersion);
      if (runs.length < PASSES_AFTER_A_FLAKE) return { need: 'current', command };
    }
  }
  return reasons;
};
