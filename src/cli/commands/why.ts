import { findRun } from '../../gate/find-run.ts';
import { GUARD_RULES } from '../../guard/rules.ts';
import { renderWhy } from '../../report/why.ts';
import { readDecisions } from '../../system/ledger/decisions.ts';
import { type Command, type Help, print, printJson, readArgs, terminalCaller } from '../command.ts';

export const help: Help = {
  summary: "the guard's verdicts, by rule",
  usage: ['[RUN] [--denied|--crashes] [--json]'],
  examples: ['--denied'],
};

export const run: Command = (args) => {
  const { values, positionals } = readArgs(
    args,
    { denied: { type: 'boolean' }, crashes: { type: 'boolean' }, json: { type: 'boolean' } },
    1,
  );
  const caller = terminalCaller();
  const found = findRun(caller, positionals[0]);
  const decisions = readDecisions(found).filter(
    ({ decision, rule }) => (!values.denied || decision === 'deny') && (!values.crashes || rule === 'guard_crash'),
  );
  if (values.json) printJson({ run: found.name, decisions });
  else print(renderWhy(found, decisions, GUARD_RULES, caller.prefix));
  return 0;
};
