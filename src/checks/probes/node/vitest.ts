// A reporter named on the command line would displace the project's own, so this wraps the method that calls them all.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { claim } from './claim.ts';
import { describeError, type ErrorLike, type Log, quietly } from './log.ts';

interface Task {
  name: string;
  fails?: boolean;
  tasks?: Task[];
  result?: { state?: string; errors?: ErrorLike[] };
}

interface Vitest {
  config: { watch: boolean };
  state: { getFiles(): (Task & { filepath: string })[] };
  report(name: string, ...args: unknown[]): unknown;
}

const COMMAND = /^(.*\/vitest)\/(?:vitest\.mjs|dist\/cli\.m?js)$/;

export function probeVitest(entry: string): void {
  const home = COMMAND.exec(entry)?.[1];
  if (!home || /^(?:list|init|bench|-h|--help|-v|--version)$/.test(process.argv[2] ?? '')) return;
  const log = claim('vitest');
  if (!log) return;
  // The class is not exported, and its chunk has a new name in each release.
  const index = join(home, 'dist/node.js');
  const chunk = /(?:\bVitest\b|\bcreateVitest\b)[^;]*? from '(\.[^']+)'/.exec(readFileSync(index, 'utf8'))?.[1];
  if (!chunk) return;
  import(new URL(chunk, pathToFileURL(index)).href)
    .then((exports: Record<string, { name?: string; prototype: Vitest } | undefined>) => {
      const found = Object.values(exports).find((value) => value?.name === 'Vitest');
      if (found) wrapReport(found.prototype, log);
    })
    .catch(() => {});
}

function wrapReport(prototype: Vitest, log: Log): void {
  const { report } = prototype;
  let outermost: Vitest | undefined;
  prototype.report = function (name, ...args) {
    quietly(() => {
      if (!outermost) {
        outermost = this;
        this.config.watch = false;
        log.mark('start');
      }
      if (outermost !== this || log.isEnded) return;
      // Versions up to 2 have only the second name.
      if (name === 'onTestRunEnd' || name === 'onFinished') {
        for (const file of this.state.getFiles()) recordTask(log, file.filepath, file, []);
        log.mark('end');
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
