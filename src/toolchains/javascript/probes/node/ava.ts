// ava takes no reporters. Every event of its workers passes through one object, which also gives the exit status.
import { pathToFileURL } from 'node:url';
import { claim } from './claim.ts';
import { importModule } from './import-module.ts';
import { describeError, type ErrorLike, type Log, quietly } from './log.ts';
import { areAllSetAside, goesOnAfterFailure } from './set-aside.ts';

interface AvaEvent {
  type: string;
  testFile?: string;
  title?: string;
  skip?: boolean;
  todo?: boolean;
  knownFailing?: boolean;
  err?: ErrorLike & { type?: string; formattedDetails?: { label: string; formatted: string }[] };
}

interface RunStatus {
  stats: { failedTests: number };
  emitStateChange(event: AvaEvent): unknown;
  suggestExitCode(circumstances: unknown): number;
}

const COMMAND = /^(.*\/ava)\/(?:entrypoints\/)?cli\.m?js$/;
const BROKEN = /^(?:hook-failed|uncaught-exception|unhandled-rejection|internal-error|process-exit)$/;

export function probeAva(entry: string): void {
  const home = COMMAND.exec(entry)?.[1];
  if (!home || process.argv.some((arg) => /^(?:reset-cache|debug|--help|--version)$/.test(arg))) return;
  const log = claim('ava');
  if (!log) return;
  if (goesOnAfterFailure)
    process.argv = [
      ...process.argv.slice(0, 2),
      '--no-fail-fast',
      ...process.argv.slice(2).filter((arg) => arg !== '--fail-fast'),
    ];
  importModule(pathToFileURL(`${home}/lib/run-status.js`).href)
    .then((exports) => watch(exports.default?.prototype as RunStatus, log))
    .catch(() => {});
}

function watch(prototype: RunStatus, log: Log): void {
  const { emitStateChange, suggestExitCode } = prototype;
  log.mark('start');
  prototype.emitStateChange = function (event) {
    quietly(() => record(log, event));
    return emitStateChange.call(this, event);
  };
  prototype.suggestExitCode = function (circumstances) {
    log.mark('end');
    if (areAllSetAside(log.failures)) this.stats.failedTests = 0;
    return suggestExitCode.call(this, circumstances);
  };
}

function record(log: Log, { type, testFile: file = '', title = '', skip, todo, knownFailing, err }: AvaEvent): void {
  const test = { file, name: title || file };
  if (type === 'selected-test' && (skip || todo)) log.test({ ...test, status: 'skipped' });
  else if (type === 'test-passed') log.test({ ...test, status: knownFailing ? 'skipped' : 'passed' });
  else if (type === 'test-failed') {
    const details = (err?.formattedDetails ?? []).flatMap(({ label, formatted }) => [label, formatted]);
    const message = [err?.message, ...details].filter(Boolean).join('\n');
    // ava turns whatever a test throws into an assertion error of its own.
    const isAssertion = !/^(?:Error thrown in|Rejected promise returned by) test/.test(message);
    log.test({ ...test, ...describeError({ stack: err?.stack, message }), status: 'failed', isAssertion });
  } else if (BROKEN.test(type))
    log.test({
      ...test,
      ...describeError(err ?? { message: type }),
      status: 'errored',
      isWholeFile: true,
      isAssertion: false,
    });
}
