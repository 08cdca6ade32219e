// A finished run's receipt: what was checked on which tree, signed with this machine's key.

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { version } from '../../../package.json';
import { commandsOf } from '../../core/criteria.ts';
import { freshCheck, type RecordedCheck, type RunState } from '../../core/state.ts';
import { readIfPresent, replaceFile } from '../../system/ledger/files.ts';
import { readLedger } from '../../system/ledger/ledger.ts';
import { keysDir, type RunRef } from '../../system/ledger/places.ts';
import type { Run } from '../../system/ledger/run.ts';
import { maskerOf } from '../../system/secrets/known.ts';
import { maskStrings } from '../../system/secrets/mask.ts';
import { signStatement } from '../../system/signing/statement.ts';

const PREDICATE_TYPE = 'urn:donegate:run:v1';

const Head = v.object({ seq: v.number(), hash: v.string() });

/** A run has a receipt only while it is done. */
export function renewReceipt(run: Run): void {
  rmSync(receiptFile(run), { force: true });
  if (run.state.phase === 'done') writeReceipt(run);
}

/** The receipt of a run that is done. One that could not be written then is written now. */
export function readReceipt(run: Run): string {
  return readIfPresent(receiptFile(run))?.toString() ?? writeReceipt(run);
}

function receiptFile({ dir }: RunRef): string {
  return join(dir, 'receipt.json');
}

function writeReceipt(run: Run): string {
  const { name, state } = run;
  const head = v.parse(
    Head,
    readLedger(run).findLast(({ type }) => type === 'finished'),
  );
  const checks = [...new Set([...commandsOf(state), ...state.commands])].flatMap((command) =>
    checksFor(state, command),
  );
  const envelope = signStatement(keysDir(), {
    subject: [{ name, digest: { gitTree: state.tree } }],
    predicateType: PREDICATE_TYPE,
    predicate: {
      run: name,
      donegate: version,
      rules: state.rules,
      startedAt: new Date(state.startedAt).toISOString(),
      finishedAt: new Date(state.endedAt ?? state.clock).toISOString(),
      level: state.settings.level,
      assurance: state.settings.assurance,
      baseTree: state.base,
      commit: state.commit,
      spec: state.spec && { file: state.spec.file, digest: state.spec.digest },
      ...maskStrings({ checks, consents: consentsOf(state) }, maskerOf(run)),
      ledgerHead: head,
    },
  });
  const text = JSON.stringify(envelope);
  replaceFile(receiptFile(run), text);
  return text;
}

function checksFor(state: RunState, command: string): object[] {
  const inPlace = state.checks.findLast(
    (check) => check.command === command && ['base', 'current', 'extra'].includes(check.purpose),
  );
  const room = freshCheck(state, command, 'room');
  return inPlace ? [{ command, ...resultOf(inPlace), cleanRoom: room && resultOf(room) }] : [];
}

function resultOf({ result, isSandboxed, tests }: RecordedCheck): object {
  const counts = tests && {
    passed: tests.passed,
    failed: tests.failed,
    errored: tests.errored,
    skipped: tests.skipped,
  };
  return { result, sandboxed: isSandboxed, tests: counts };
}

function consentsOf({ consents, testsSetAside, lifted, settings }: RunState): object[] {
  return [
    ...[...consents.values()].map(({ id, binding }) => ({ kind: 'accepted', id, binding })),
    ...testsSetAside.map((id) => ({ kind: 'test set aside', id })),
    ...lifted.map((id) => ({ kind: 'guard lifted', id })),
    ...(settings.mayEditTests ? [{ kind: 'flag', id: '--may-edit-tests' }] : []),
  ];
}
