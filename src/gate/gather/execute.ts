// Runs one check, and turns its outcome into evidence.

import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { criteriaOf, guardingSuite } from '../../core/criteria.ts';
import type { CheckRun, Purpose } from '../../core/evidence.ts';
import { levelOf } from '../../core/levels.ts';
import { baseCheck } from '../../core/state.ts';
import { runCheck } from '../../evidence/checks/run-check.ts';
import type { Leeway } from '../../evidence/checks/set-aside.ts';
import type { CheckResult } from '../../evidence/checks/verdict.ts';
import { isTestFile } from '../../evidence/oracle/conventions.ts';
import { awayFromCheckout } from '../../features/worktree/relocate.ts';
import { projectOf } from '../../system/ledger/catalog.ts';
import { makePrivateDir } from '../../system/ledger/files.ts';
import { withTurn } from '../../system/ledger/lock.ts';
import { hiddenDir, outputDir, pluginDir } from '../../system/ledger/places.ts';
import { countTests, isFailing, namesNotPassed, type TestResult } from '../../toolchains/test-result.ts';
import { environmentOf } from '../environment.ts';
import type { Run } from '../run.ts';
import { observe } from '../workspace.ts';
import { blameSandbox, confine, sandboxFor } from './sandbox.ts';
import { baseTests, saveTests } from './test-lists.ts';

const MAX_FAILING_NAMES = 100;

export interface Place {
  root: string;
  /** What is really run, where that differs from the command that is recorded. */
  commandLine?: string;
  env?: Record<string, string>;
  /** The check sees hold-out files, so nothing but test names may come out of it. */
  isHidden?: boolean;
}

export interface Execution {
  evidence: Omit<CheckRun, 'input' | 'inputAfter'>;
  tests?: TestResult[];
}

/** The checks of one repository take turns, since they share ports and databases. */
export function execute(run: Run, purpose: Purpose, command: string, place: Place): Promise<Execution> {
  const work = (): Promise<Execution> => executeNow(run, purpose, command, place);
  return run.state.settings.parallelChecks ? work() : withTurn(join(projectOf(run), 'checks'), work);
}

async function executeNow(run: Run, purpose: Purpose, command: string, place: Place): Promise<Execution> {
  const inherited = environmentOf(run);
  const { root, commandLine, env, isHidden } = awayFromCheckout(run, command, place, inherited);
  const { checkDir, settings } = run.state;
  const output = `${purpose}-${randomUUID().slice(0, 6)}.log`;
  const sandbox = sandboxFor(run, command);
  const confined = sandbox && confine(run, sandbox, root);
  const leeway = leewayFor(run, purpose, command);
  const outcome = await runCheck({
    ...leeway,
    command: commandLine ?? command,
    root,
    env: { ...confined?.env, ...env },
    inherited,
    // Test runners cache compiled test files in the temporary folder.
    hasOwnTemp: isHidden,
    enclose: confined?.enclose,
    cwd: join(root, checkDir),
    timeoutMs: settings.checkTimeoutMs,
    outputFile: join(makePrivateDir(isHidden ? hiddenDir(run) : outputDir(run)), output),
    probesDir: join(pluginDir(), 'dist', 'probes'),
    reports: settings.reports,
  });
  const { exitCode, durationMs, signature, unknownReport, setAside, unrun } = outcome;
  const tests = isHidden ? outcome.tests?.map(({ message: _, ...test }) => test) : outcome.tests;
  const failing = [...new Set(tests?.filter(isFailing).map(({ name }) => name))].slice(0, MAX_FAILING_NAMES);
  const sandboxProblem = sandbox && !setAside ? blameSandbox(sandbox, outcome) : undefined;
  // A check that the sandbox broke says nothing about the code.
  const verdict: CheckResult = sandboxProblem
    ? { result: 'error', problem: `it cannot run in the sandbox (${sandboxProblem})` }
    : { result: outcome.result, problem: outcome.problem };
  const evidence = {
    purpose,
    command,
    ...verdict,
    exitCode,
    durationMs: Math.round(durationMs),
    signature,
    isSandboxed: sandbox !== undefined,
    sandboxProblem,
    setAside,
    unrun,
    wentOn: leeway.goesOn,
    unmet: unmetByPlan(run, command, root, tests),
    excerpt: isHidden ? [] : [...(unknownReport ? [unknownReport] : []), ...outcome.excerpt],
    output: isHidden ? undefined : output,
    tests: tests && { ...countTests(tests), list: saveTests(run, tests), failing },
  };
  return { evidence, tests };
}

/** Only a test that failed at the base can be set aside. In the project's suite, every such test is. */
function leewayFor(run: Run, purpose: Purpose, command: string): Leeway {
  const { suite, testsSetAside } = run.state;
  if (command !== suite && testsSetAside.length === 0) return {};
  if (purpose === 'base' || purpose === 'calibration') return { goesOn: true };
  if (purpose === 'extra' || purpose === 'baseline') return {};
  const failedAtBase = baseTests(run, command)
    .flat()
    .filter((test) => isFailing(test) && !test.count);
  if (command === guardingSuite(run.state))
    return { setAside: failedAtBase, mayExitRed: baseCheck(run.state, command)?.exitCode !== 0 };
  // A run that broke off is no test: setting it aside would hide all that came after.
  const isTest = ({ file, isWholeFile }: TestResult): boolean => file !== '' || !isWholeFile;
  return { setAside: failedAtBase.filter((test) => isTest(test) && testsSetAside.includes(test.name)) };
}

/** A check file that has tests of which none ran is as good as missing. */
function unmetByPlan(run: Run, command: string, root: string, tests: TestResult[] = []): string[] | undefined {
  const rows = criteriaOf(run.state).filter((row) => row.command === command);
  const ranFiles = new Set(tests.filter(({ status }) => status === 'passed').map(({ file }) => file));
  const namesFiles = [...ranFiles].some((file) => /\.\w+$/.test(file) && existsSync(join(root, file)));
  const unmet = new Set([
    ...rows.flatMap(({ files }) => files.filter((file) => !existsSync(join(root, file)))),
    ...rows.flatMap(({ files, tests: names }) =>
      namesFiles && names.length === 0 && !files.some((file) => ranFiles.has(file)) ? files.filter(isTestFile) : [],
    ),
    ...namesNotPassed(tests, [...new Set(rows.flatMap((row) => row.tests))]),
  ]);
  return unmet.size > 0 ? [...unmet] : undefined;
}

/** Runs a check in the working directory itself, and notes what it wrote there. */
export async function checkInPlace(
  run: Run,
  purpose: 'base' | 'current' | 'extra',
  command: string,
): Promise<CheckRun> {
  const startedAt = Date.now();
  const { evidence } = await execute(run, purpose, command, { root: run.workdir });
  const { tree, input } = await observe(run);
  const [before = tree] = run.state.input.split(' ');
  const writes = levelOf(run.state.settings).isDelivered
    ? (await import('../../features/worktree/by-products.ts')).describeWrites(run, before, tree, startedAt)
    : undefined;
  return { ...evidence, writes, tree, input: run.state.input, inputAfter: input };
}
