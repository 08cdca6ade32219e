import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { BESIDES_SET_ASIDE } from '../../core/phrases.ts';
import { digest } from '../../system/ledger/digest.ts';
import { runCommand, SHUTDOWN_MS } from '../../system/process/run-command.ts';
import { shortTempDir } from '../../system/process/scratch.ts';
import { endsOf, openText } from '../../system/text/long-text.ts';
import { fromAll } from '../../toolchains/lookup.ts';
import { isFailing, MAX_NAME_LENGTH, type TestResult } from '../../toolchains/test-result.ts';
import { collectTests } from './collect-tests.ts';
import { buildEnclosure, type Enclose } from './enclosure.ts';
import { logPath, prepareEnvironment } from './environment.ts';
import { cleanLine, pickExcerpt } from './excerpt.ts';
import { watchForHiddenFailure } from './hidden-failures.ts';
import { createCleaner, openOutput } from './output.ts';
import { findRefusals, type Refusal } from './refusals.ts';
import { keepFresh, listReportFiles } from './report-files.ts';
import { announceLeeway, type Leeway, type Weighed, weigh, withoutSetAside } from './set-aside.ts';
import { inUserShell } from './shell-line.ts';
import { maskName, maskOutput } from './volatile.ts';

export interface CheckOptions extends Leeway {
  command: string;
  cwd: string;
  /** The top of the tree. It is taken out of files, names and messages, so that a copy gives the same ones. */
  root: string;
  timeoutMs: number;
  outputFile: string;
  /** The built probes: dist/probes. */
  probesDir: string;
  /** The user's variables, where they are not those of this process. */
  inherited?: NodeJS.ProcessEnv;
  env?: Record<string, string>;
  /** Gives it a temporary folder that goes when it ends. An enclosed check always has one. */
  hasOwnTemp?: boolean;
  /** Globs of report files, from `root`. */
  reports?: string[];
  /** Puts the check in a sandbox. */
  enclose?: Enclose;
  /** How long a daemon that the check leaves may take to shut down. */
  graceMs?: number;
}

export interface CheckOutcome extends Weighed {
  exitCode?: number;
  durationMs: number;
  /** Undefined means no names, never zero tests. */
  tests?: TestResult[];
  /** A few lines that name the failure. Empty on a pass. */
  excerpt: string[];
  /** The same for two runs that failed in the same way. */
  signature: string;
  /** Why a report could not be read. */
  unknownReport?: string;
  /** For an enclosed check that did not pass: what it seems to have been refused. */
  refusals?: Refusal[];
}

/** How much of each end of a long output goes into the excerpt and the signature. */
const SEARCHED_CHARS = 250_000;
const LARGE_BYTES = 250_000;

export async function runCheck(options: CheckOptions): Promise<CheckOutcome> {
  const hasOwnTemp = options.hasOwnTemp || options.enclose;
  const scratch = realpathSync(mkdtempSync(join(hasOwnTemp ? shortTempDir() : tmpdir(), 'donegate-check-')));
  try {
    const temp = hasOwnTemp && mkdirSync(join(scratch, 'tmp'), { recursive: true });
    const env = { ...options.env, ...(temp && { TMPDIR: temp }) };
    return await runWithProbes({ graceMs: SHUTDOWN_MS, ...options, env }, scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function runWithProbes(options: CheckOptions, scratch: string): Promise<CheckOutcome> {
  const realRoot = existsSync(options.root) ? realpathSync(options.root) : options.root;
  const hidden = await watchForHiddenFailure(options.command, scratch);
  const leeway = announceLeeway(options, scratch, { ...(options.inherited ?? process.env), ...options.env });
  const probed = prepareEnvironment({ ...options, scratch, root: realRoot, probesDir: resolve(options.probesDir) });
  const launch = {
    ...options,
    command: inUserShell(hidden.command, probed),
    env: { ...probed, ...leeway, ...hidden.env },
  };
  const enclosure = options.enclose && buildEnclosure(options.enclose, scratch, launch);
  const filesBefore = await listReportFiles(options);
  const start = process.hrtime.bigint();
  const ran = await runCommand({ ...launch, scratch, watch: hidden.watch, ...enclosure });
  const { isCut } = ran;
  const ownEnding = enclosure?.correct(ran.ending) ?? ran.ending;
  const durationMs = Math.round(Number(process.hrtime.bigint() - start) / 1e6);

  const failedStep = ownEnding.kind === 'exited' && ownEnding.code === 0 ? await hidden.findFailedStep() : undefined;
  const ending = failedStep ? { kind: 'exited' as const, code: failedStep.code } : ownEnding;
  const exitCode = ending.kind === 'exited' ? ending.code : undefined;
  const clean = createCleaner([realRoot, resolve(options.root)]);
  const files = keepFresh(filesBefore, await listReportFiles(options), openText(options.outputFile), options.cwd);
  if ([options.outputFile, logPath(scratch), ...files.keys()].some(isLarge))
    (await import('../../system/process/lean-heap.ts')).keepHeapLean();
  const output = openOutput(options.outputFile);
  const hasLeeway = Object.keys(leeway).length > 0;
  const collected = await collectTests({ scratch, output, isCut, files, hasExitedZero: exitCode === 0, hasLeeway });
  const tests =
    collected.tests &&
    (enclosure ? fromAll('correctSandboxed') : []).reduce((tests, correct) => correct(tests), collected.tests);
  for (const test of tests ?? []) {
    test.file = clean(test.file);
    test.name = clean(test.name).slice(0, MAX_NAME_LENGTH);
    test.message &&= clean(test.message);
  }

  const ends = clean(endsOf(output, SEARCHED_CHARS));
  const verdict = await weigh({ ending, timeoutMs: options.timeoutMs, output: ends, tests }, options, collected.probed);
  const unread = isCut && !tests && collected.probed.size === 0 ? hidden.findFailedTest(output) : undefined;
  const { result, problem } = explain(verdict, failedStep, unread);
  const counted = withoutSetAside(tests ?? [], options);
  return {
    ...verdict,
    result,
    exitCode,
    problem: problem && cleanLine(problem),
    durationMs,
    tests: tests?.length ? tests : undefined,
    excerpt: result === 'pass' ? [] : pickExcerpt(counted, ends, exitCode === 0),
    signature: sign(`${result} ${maskOutput(problem ?? '')}`, counted, result === 'pass' ? '' : ends),
    unknownReport: collected.unknownReport && clean(collected.unknownReport),
    refusals: enclosure && result !== 'pass' ? findRefusals(counted, ends) : undefined,
  };
}

function explain(verdict: Weighed, step?: { step: string; code: number }, unread?: string): Weighed {
  if (verdict.result === 'pass' && unread) return { result: 'fail', problem: `exited with 0, but printed "${unread}"` };
  if (verdict.result !== 'fail' || !step) return verdict;
  const lead = verdict.problem?.startsWith(BESIDES_SET_ASIDE) ? `${BESIDES_SET_ASIDE}, ` : '';
  return { ...verdict, problem: `${lead}\`${step.step}\` fails with exit code ${step.code}, in a pipeline` };
}

function isLarge(file: string): boolean {
  return (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > LARGE_BYTES;
}

function sign(verdict: string, tests: TestResult[], output: string): string {
  const failing = tests.filter(isFailing);
  const names = failing.map(({ file, name }) => `${file} ${maskName(name)}`).sort();
  // A file that does not load has the same name whatever is wrong with it.
  const isNamed = failing.some((test) => !test.isWholeFile);
  const lines = isNamed ? names : maskOutput(output).split('\n').sort();
  return digest(`${verdict}\n${lines.join('\n')}`).slice(0, 12);
}
