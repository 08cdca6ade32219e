import { fold } from '../core/fold.ts';
import type { Policy } from '../guard/policy.ts';
import { findRepository } from '../system/git/repository.ts';
import type { Caller } from './caller.ts';
import { lookUp } from './find-run.ts';
import { policyOf } from './policy.ts';
import { loadRun, markerOf } from './run.ts';

/** What the latest run's guard enforces while it runs or, with no run yet, what a new run's would by default. */
export function policyHere({ cwd, hostFacts }: Caller): Policy {
  const latest = lookUp(cwd);
  const run = latest
    ? loadRun(latest)
    : { name: '', workdir: findRepository(cwd).workdir, dir: '/dev/null', state: fold([]) };
  return policyOf(run.workdir, { ...markerOf(run), isRunning: true }, hostFacts);
}
