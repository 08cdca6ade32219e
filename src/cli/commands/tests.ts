import { readReport } from '../../evidence/checks/read-report.ts';
import { InputError, UsageError } from '../../system/errors.ts';
import { oneLine } from '../../system/text/plain.ts';
import { countTests } from '../../toolchains/test-result.ts';
import { type Command, type Help, print, printJson, readArgs } from '../command.ts';

export const help: Help = {
  summary: 'read a test report as the gate does',
  usage: ['REPORT [--json]'],
  examples: ['junit.xml'],
};

export const run: Command = async (args) => {
  const { values, positionals } = readArgs(args, { json: { type: 'boolean' } }, 1);
  const [path] = positionals;
  if (!path) throw new UsageError('Name a report: JUnit XML, TAP, or the output of go test -json');
  const report = await readReport(path);
  if ('unknown' in report) throw new InputError(`The result is unknown: ${report.unknown}`);
  const counts = countTests(report.tests);
  if (values.json)
    printJson({ ...counts, tests: report.tests.map(({ file, name, status }) => ({ file, name, status })) });
  else {
    for (const { status, name } of report.tests) print(`${status.padEnd(8)}${oneLine(name)}`);
    print(
      Object.entries(counts)
        .map(([status, amount]) => `${amount} ${status}`)
        .join(', '),
    );
  }
  return 0;
};
