import { join } from 'node:path';
import { attachmentsOf } from '../../gate/attachments.ts';
import { findRun } from '../../gate/find-run.ts';
import { renderReportHtml } from '../../report/html.ts';
import { buildReport, renderReportMarkdown, renderReportText } from '../../report/report.ts';
import { readDecisions } from '../../system/ledger/decisions.ts';
import { replaceFile } from '../../system/ledger/files.ts';
import { type Command, type Help, print, printJson, readArgs, refuseSeveral, terminalCaller } from '../command.ts';

export const help: Help = {
  summary: 'each criterion with its evidence',
  usage: ['[RUN] [--json|--markdown|--html]'],
  examples: ['discount-bug', '--html > report.html'],
};

export const run: Command = (args) => {
  const { values, positionals } = readArgs(
    args,
    { json: { type: 'boolean' }, markdown: { type: 'boolean' }, html: { type: 'boolean' } },
    1,
  );
  refuseSeveral(values, ['json', 'markdown', 'html']);
  const caller = terminalCaller();
  const found = findRun(caller, positionals[0]);
  const report = buildReport(found, readDecisions(found), caller.prefix);
  if (values.json) printJson({ run: found.name, state: found.state.phase, ...report });
  else if (values.html) {
    const page = renderReportHtml(found, report, attachmentsOf(found));
    // A page is of no use on a terminal.
    const file = join(found.dir, 'report.html');
    if (process.stdout.isTTY) replaceFile(file, page);
    print(process.stdout.isTTY ? file : page);
  } else print(values.markdown ? renderReportMarkdown(report) : renderReportText(report));
  return 0;
};
