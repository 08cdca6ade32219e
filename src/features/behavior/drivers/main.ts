// dist/drivers.cjs: takes the steps that come as JSON on stdin, and prints a transcript. The gate runs it for each
// leg and names a file for the report. A helper script can run it too, as `node "$DRIVERS"`.
import { readFileSync, writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import * as v from 'valibot';
import { messageOf } from '../../../system/errors.ts';
import { StepsSchema } from '../steps.ts';
import { takeSteps } from './take-steps.ts';

async function main(reportFile?: string): Promise<number> {
  const setupFile = process.env.DONEGATE_DRIVE;
  if (!setupFile) throw new Error('The drivers run only within a drive of the gate.');
  const steps = v.parse(StepsSchema, JSON.parse(await text(process.stdin)));
  const report = await takeSteps(steps, JSON.parse(readFileSync(setupFile, 'utf8')));
  if (reportFile) writeFileSync(reportFile, JSON.stringify(report));
  return report.failure ? 1 : 0;
}

// A program under test may still be running; it ends with this process's group.
const leave = (code: number, words = ''): boolean => process.stdout.write(words, () => process.exit(code));
main(process.argv[2]).then(leave, (error) => leave(2, `${messageOf(error)}\n`));
