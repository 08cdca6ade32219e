import { estimateCheckRuns } from '../../core/budget.ts';
import { count } from '../../core/phrases.ts';
import { requiredRows } from '../../core/spec.ts';
import { readSpecAndPlan } from '../../gate/spec-files.ts';
import { readUserSettings } from '../../gate/user-settings.ts';
import { UsageError } from '../../system/errors.ts';
import { type Command, type Help, print, printJson, readArgs, terminalCaller } from '../command.ts';

export const help: Help = {
  summary: 'the least number of check runs that a plan needs',
  usage: ['PATH [--json]'],
  examples: ['docs/specs/login-links'],
};

export const run: Command = (args) => {
  const { values, positionals } = readArgs(args, { json: { type: 'boolean' } }, 1);
  if (!positionals[0]) throw new UsageError('Name a spec, or its folder');
  const caller = terminalCaller();
  const { approvedChecks } = readUserSettings(caller);
  const { spec, plan } = readSpecAndPlan(caller.cwd, positionals[0]);
  const estimate = estimateCheckRuns(requiredRows(spec, plan));
  const needsApproval = estimate.automaticLimit > approvedChecks;
  if (values.json) printJson({ ...estimate, approvedChecks, needsApproval });
  else {
    print(
      `At least ${count(estimate.minimum, 'check run')}: ${count(estimate.checks, 'command')} and ${count(estimate.baselines, 'baseline')}.`,
    );
    print(
      `The automatic limit is ${estimate.automaticLimit}, ${needsApproval ? 'above' : 'within'} the ${approvedChecks} that you have approved.`,
    );
  }
  return 0;
};
