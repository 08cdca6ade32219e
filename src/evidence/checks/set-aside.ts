// Judges a check in which tests are set aside. They do not count, but all that their failure would stop must have run.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import { BESIDES_SET_ASIDE } from '../../core/phrases.ts';
import type { Start } from '../../shell/follow.ts';
import { attempt } from '../../system/errors.ts';
import { fromAll, mergeVariables } from '../../toolchains/lookup.ts';
import { isFailing, keyOf, type TestResult } from '../../toolchains/test-result.ts';
import type { ReadFile, Variables } from '../../toolchains/toolchain.ts';
import { type CheckResult, type Facts, judge } from './verdict.ts';

export interface Leeway {
  /** Every runner goes on after a failure, and the failure counts. This finds all the tests that fail on the base. */
  goesOn?: boolean;
  /** Tests whose failure does not count. */
  setAside?: TestResult[];
  /** The exit status does not count either. It is for a suite that failed at the start, even with its runners going on. */
  mayExitRed?: boolean;
}

interface Check extends Leeway {
  command: string;
  cwd: string;
  root: string;
}

export interface Weighed extends CheckResult {
  /** The names of the failing tests that did not count, if they alone stood between the check and a pass. */
  setAside?: string[];
  /** Why something may not have run after a failure that is set aside. */
  unrun?: string;
}

const BAILS = /(?:^| )(?:--bail|--fail-?fast|--stop-on-\w+|--exitfirst|--maxfail)\b|^(?:docker|podman)\b/;
const JUDGES_NOTHING = /^(?:echo|printf|cat|tee|tail|head|set|export|exit|mkdir|rm|cp|true|:)$/;
const MAX_SCRIPT_DEPTH = 5;

/** Tells the probes which failures to go on from. */
export function announceLeeway({ goesOn, setAside = [] }: Leeway, scratch: string, env: NodeJS.ProcessEnv): Variables {
  if (!goesOn && setAside.length === 0) return {};
  const list = join(scratch, 'set-aside.txt');
  writeFileSync(list, setAside.map(({ name }) => name.replaceAll('\n', ' ')).join('\n'));
  const variables = Object.entries(mergeVariables(fromAll('goOnOptions'))).map(([name, option]) => [
    name,
    `${env[name] ?? ''} ${option}`.trim(),
  ]);
  return { ...Object.fromEntries(variables), DONEGATE_TEST_SET_ASIDE: goesOn ? '*' : list };
}

export function withoutSetAside(tests: TestResult[], { setAside = [] }: Leeway): TestResult[] {
  const keys = new Set(setAside.map(keyOf));
  return keys.size > 0 ? tests.filter((test) => !isFailing(test) || !keys.has(keyOf(test))) : tests;
}

/** `probed` are the runners that exit with 0 when only tests that are set aside fail. */
export async function weigh(facts: Facts, check: Check, probed: Set<string>): Promise<Weighed> {
  const { ending, tests = [] } = facts;
  const counted = withoutSetAside(tests, check);
  const verdict = judge(facts);
  const hasLeeway = counted.length < tests.length || check.mayExitRed;
  if (!hasLeeway || verdict.result !== 'fail' || ending.kind !== 'exited') return verdict;
  if (counted.some(isFailing) || !counted.some(({ status }) => status === 'passed')) return { result: 'fail' };

  const failing = tests.filter(isFailing);
  const pass: Weighed = { result: 'pass', setAside: failing.map(({ name }) => name) };
  if (ending.code === 0 || check.mayExitRed) return pass;
  if (failing.every(({ runner }) => probed.has(runner))) {
    const rest = judge({ ...facts, tests: counted });
    const problem = `${BESIDES_SET_ASIDE}, it fails with exit code ${ending.code}`;
    return { ...rest, problem: rest.problem ?? problem };
  }
  const unrun = await findUnrun(check);
  return unrun ? { result: 'fail', unrun } : pass;
}

/** A runner that only writes a report cannot be told to go on. It must be the last step, and run all its tests. */
async function findUnrun({ command, cwd, root }: Check): Promise<string | undefined> {
  const { launchOf, stepsThrough } = await import('../../shell/follow.ts');
  const text: ReadFile = (path) => attempt(() => readFileSync(join(root, path), 'utf8'));
  const follow = (script: string, from: string, depth: number): Start[] =>
    stepsThrough(script, { text }, from).flatMap((step) => {
      const inner = depth < MAX_SCRIPT_DEPTH ? shellScriptOf(step, text) : undefined;
      const steps = inner === undefined ? [] : follow(inner, step.folder, depth + 1);
      // A loop may run its one step many times.
      if (steps.length > 0) return /\b(?:for|while)\b.*\bdo\b/s.test(inner ?? '') ? [...steps, ...steps] : steps;
      return JUDGES_NOTHING.test(step.argv[0] ?? '') ? [] : step;
    });
  const steps = follow(command, relative(root, cwd), 0);
  const { LINTS, listed } = await import('../oracle/reach/programs.ts');
  const lineOf = ({ argv }: Start): string => argv.join(' ');
  const stopsEarly = (step: Start): boolean => {
    const read: ReadFile = (path) => text(posix.join(step.folder, path));
    const line = lineOf(step);
    return (
      BAILS.test(line) || Boolean(launchOf(step, { text })) || fromAll('stopsEarly').some((stops) => stops(line, read))
    );
  };
  const builds = new RegExp(`^(?:${listed('builders').join('|')})(?: |$)`);
  const isPreparing = (step: Start): boolean =>
    LINTS.test(lineOf(step)) || (builds.test(lineOf(step)) && !/test|spec/.test(lineOf(step)) && !stopsEarly(step));
  const at = steps.findIndex((step) => !isPreparing(step));
  const [runner, next] = at < 0 ? [] : steps.slice(at);
  // The tests then came from a script's own lines, which any other step may follow.
  if (!runner) return steps[0] && `\`${lineOf(steps[0])}\` may not have run`;
  if (next) return `\`${lineOf(next)}\` may not have run`;
  return stopsEarly(runner) ? `\`${lineOf(runner)}\` may have stopped there` : undefined;
}

function shellScriptOf({ argv, folder }: Start, text: ReadFile): string | undefined {
  const [program = '', ...args] = argv;
  const isShell = /^(?:ba|da|z)?sh$/.test(program);
  const operand = isShell ? args.find((arg) => !arg.startsWith('-')) : program;
  if (isShell && args.some((arg) => /^-\w*c$/.test(arg))) return operand;
  const script = operand && (isShell || operand.includes('/')) ? text(posix.join(folder, operand)) : undefined;
  return isShell || /^#!.*sh\b/.test(script ?? '') ? script : undefined;
}
