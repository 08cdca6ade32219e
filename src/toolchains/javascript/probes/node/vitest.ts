// A reporter named on the command line would displace the project's own, so this wraps the method that calls them all.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { claim } from './claim.ts';
import { importModule } from './import-module.ts';
import { describeError, type ErrorLike, type Log, quietly } from './log.ts';
import { areAllSetAside, goesOnAfterFailure } from './set-aside.ts';

interface Task {
  name: string;
  fails?: boolean;
  tasks?: Task[];
  result?: { state?: string; errors?: ErrorLike[] };
}

interface Vitest {
  config: { watch: boolean; bail: number; coverage: { reportOnFailure: boolean } };
  projects?: { config: { bail: number } }[];
  state: { getFiles(): (Task & { filepath: string })[]; getUnhandledErrors(): unknown[] };
  report(name: string, ...args: unknown[]): unknown;
}

interface Sequencer {
  ctx: Vitest;
  sort(...args: unknown[]): unknown;
}

const COMMAND = /^(.*\/vitest)\/(?:vitest\.mjs|dist\/cli\.m?js)$/;

export function probeVitest(entry: string): void {
  const home = COMMAND.exec(entry)?.[1];
  if (!home || /^(?:list|init|bench|-h|--help|-v|--version)$/.test(process.argv[2] ?? '')) return;
  const log = claim('vitest');
  if (!log) return;
  const index = pathToFileURL(join(home, 'dist/node.js'));
  // The class is not public, and its chunk has a new name in each release.
  const chunk = /\bVitest\b[^;]*? from '(\.[^']+)'/.exec(readFileSync(index, 'utf8'))?.[1];
  importModule(new URL(chunk ?? index, index).href)
    .then((exports) => {
      const vitest = Object.values(exports).find((value) => value?.name === 'Vitest');
      if (vitest) wrapReport(vitest.prototype as Vitest, log);
      else wrapSequencer(exports.BaseSequencer?.prototype as Sequencer, log);
    })
    .catch(() => {});
}

/** Versions 1 and 2 keep the class to themselves, but hand its instance to the sequencer. */
function wrapSequencer(prototype: Sequencer, log: Log): void {
  const { sort } = prototype;
  prototype.sort = function (...args) {
    prototype.sort = sort;
    quietly(() => wrapReport(this.ctx, log));
    return sort.apply(this, args);
  };
}

function wrapReport(target: Vitest, log: Log): void {
  const { report } = target;
  let outermost: Vitest | undefined;
  target.report = function (name, ...args) {
    quietly(() => {
      if (!outermost) {
        outermost = this;
        this.config.watch = false;
        log.mark('start');
      }
      if (outermost !== this || log.isEnded) return;
      if (goesOnAfterFailure) {
        for (const { config } of [this, ...(this.projects ?? [])]) config.bail = 0;
        // Or else the thresholds go unchecked.
        this.config.coverage.reportOnFailure = true;
      }
      // Versions up to 2 have only the second name.
      if (name === 'onTestRunEnd' || name === 'onFinished') {
        for (const file of this.state.getFiles()) recordTask(log, file.filepath, file, []);
        log.mark('end');
        if (areAllSetAside(log.failures) && this.state.getUnhandledErrors().length === 0) process.exitCode = 0;
      }
    });
    return report.call(this, name, ...args);
  };
}

function recordTask(log: Log, file: string, { tasks, result, fails }: Task, titles: string[]): void {
  const test = { file, name: titles.join(' > ') || file };
  const error = result?.errors?.[0];
  if (tasks) {
    if (error) log.test({ ...test, ...describeError(error), status: 'errored', isWholeFile: true, isAssertion: false });
    for (const task of tasks) recordTask(log, file, task, [...titles, task.name]);
  } else if (result?.state === 'fail') {
    log.test({ ...test, status: 'failed', ...describeError(error) });
  } else {
    log.test({ ...test, status: result?.state === 'pass' && !fails ? 'passed' : 'skipped' });
  }
}
