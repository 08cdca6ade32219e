import { findRun } from '../../engine/find-run.ts';
import { readDecisions } from '../../ledger/decisions.ts';
import { buildReport, renderReportMarkdown, renderReportText } from '../../report/report.ts';
import { type Command, print, printJson, readArgs, terminalCaller } from '../command.ts';

export const run: Command = (args) => {
  const { values, positionals } = readArgs(args, { json: { type: 'boolean' }, markdown: { type: 'boolean' } }, 1);
  const caller = terminalCaller();
  const found = findRun(caller, positionals[0]);
  const report = buildReport(found, readDecisions(found), caller.prefix);
  if (values.json) printJson({ run: found.name, state: found.state.phase, ...report });
  else print(values.markdown ? renderReportMarkdown(report) : renderReportText(report));
  return 0;
};
