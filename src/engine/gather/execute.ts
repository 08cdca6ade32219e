// Runs one check, and turns its outcome into evidence.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { type CheckOutcome, runCheck } from '../../checks/run-check.ts';
import { countTests, isFailing, type TestResult } from '../../checks/test-result.ts';
import { makePrivateDir } from '../../ledger/files.ts';
import { hiddenDir, outputDir, pluginDir } from '../../ledger/places.ts';
import type { CheckRun, Purpose } from '../../run/evidence.ts';
import type { Run } from '../run.ts';
import { baseTests, saveTests } from './test-lists.ts';

const MAX_FAILING_NAMES = 100;

export interface Place {
  root: string;
  env?: Record<string, string>;
  pythonSetup?: string;
  /** The check sees hold-out files, so nothing but test names may come out of it. */
  isHidden?: boolean;
}

export interface Execution {
  evidence: Omit<CheckRun, 'input' | 'inputAfter'>;
  tests?: TestResult[];
}

export async function execute(
  run: Run,
  purpose: Purpose,
  command: string,
  { isHidden, ...place }: Place,
): Promise<Execution> {
  const { checkDir, settings } = run.state;
  const output = `${purpose}-${randomUUID().slice(0, 6)}.log`;
  const outcome = await runCheck({
    ...place,
    command,
    cwd: join(place.root, checkDir),
    timeoutMs: settings.checkTimeoutMs,
    outputFile: join(makePrivateDir(isHidden ? hiddenDir(run) : outputDir(run)), output),
    probesDir: join(pluginDir(), 'dist', 'probes'),
    reports: settings.reports,
  });
  const { result, exitCode, problem, durationMs, signature, unknownReport } = outcome;
  const tests = isHidden ? outcome.tests?.map(({ message: _, ...test }) => test) : outcome.tests;
  const setAside = purpose === 'current' || purpose === 'room' ? onlySetAsideFail(run, command, outcome) : undefined;
  const failing = [...new Set(tests?.filter(isFailing).map(({ name }) => name))].slice(0, MAX_FAILING_NAMES);
  const evidence = {
    purpose,
    command,
    result: setAside ? 'pass' : result,
    exitCode,
    problem,
    durationMs: Math.round(durationMs),
    signature,
    setAside,
    excerpt: isHidden ? [] : [...(unknownReport ? [unknownReport] : []), ...outcome.excerpt],
    output: isHidden ? undefined : output,
    tests: tests && { ...countTests(tests), list: saveTests(run, tests), failing },
  };
  return { evidence, tests };
}

/** The names of the failing tests, if each of them failed at the base too and the user has set it aside. */
function onlySetAsideFail(run: Run, command: string, { result, tests = [] }: CheckOutcome): string[] | undefined {
  const failing = tests.filter(isFailing);
  if (result !== 'fail' || failing.length === 0 || !tests.some(({ status }) => status === 'passed')) return undefined;
  if (!failing.every(({ name }) => run.state.testsSetAside.includes(name))) return undefined;
  const failingAtBase = new Set(
    baseTests(run, command)
      .flat()
      .filter(isFailing)
      .map(({ file, name }) => `${file}\n${name}`),
  );
  return failing.every(({ file, name }) => failingAtBase.has(`${file}\n${name}`))
    ? failing.map(({ name }) => name)
    : undefined;
}
