// Failures that reach neither a check's exit status nor the part of its output that is kept.
import { join } from 'node:path';
import { readIfPresent } from '../../system/ledger/files.ts';
import { type LongText, shows } from '../../system/text/long-text.ts';
import { SIGNS } from '../../toolchains/report.ts';
import type { Variables } from '../../toolchains/toolchain.ts';

const FAILED_POINT = /^not ok\b(?!.*# *(?:todo|skip)\b).*(?=\n)/im;
const MAX_LINE_BYTES = 2000;

interface Watch {
  /** The command to run, with the variables that it needs. */
  command: string;
  env: Variables;
  watch: (chunk: Buffer) => void;
  /** The first step of a pipeline that failed. */
  findFailedStep: () => Promise<{ step: string; code: number } | undefined>;
  /** The first line that names a failure, if the output is TAP. A program that prints TAP often exits with 0 anyway. */
  findFailedTest: (output: LongText) => string | undefined;
}

export async function watchForHiddenFailure(command: string, scratch: string): Promise<Watch> {
  // Most checks have no pipeline, and need no parser.
  const loadPipelines = () => import('../../shell/pipelines.ts');
  const log = join(scratch, 'pipes.log');
  let openLine = '';
  let failure: string | undefined;
  return {
    command: command.includes('|') ? (await loadPipelines()).watchPipelines(command) : command,
    env: { DONEGATE_TEST_PIPES: log },
    watch(chunk) {
      if (failure) return;
      const start = chunk.lastIndexOf('\n') + 1;
      // Only the first line can have begun in an earlier chunk.
      const end = chunk.includes('not ok') ? start : chunk.indexOf('\n') + 1;
      failure = FAILED_POINT.exec(openLine + chunk.toString('utf8', 0, end))?.[0];
      openLine = ((start > 0 ? '' : openLine) + chunk.toString('utf8', start, start + MAX_LINE_BYTES)).slice(
        0,
        MAX_LINE_BYTES,
      );
    },
    async findFailedStep() {
      const text = readIfPresent(log)?.toString();
      return text ? (await loadPipelines()).findFailedStep(text) : undefined;
    },
    findFailedTest: (output) => (failure && shows(output, SIGNS.tap) ? failure : undefined),
  };
}
