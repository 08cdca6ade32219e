import type { KeyObject } from 'node:crypto';
import { statSync } from 'node:fs';
import * as v from 'valibot';
import { InputError, UsageError } from '../../system/errors.ts';
import { readPublicKey } from '../../system/signing/keys.ts';
import { openStatement } from '../../system/signing/statement.ts';
import { print, printJson } from '../../system/terminal.ts';
import { isRecord } from '../../system/text/json.ts';
import { oneLine } from '../../system/text/plain.ts';
import { readDocument, Unverified, verifyChain, verifyReceipt } from '../receipts/verify.ts';

const KEY_CAVEAT = "that the key was out of the agent's reach";

const RunPredicate = v.object({
  run: v.fallback(v.optional(v.string()), undefined),
  finishedAt: v.fallback(v.optional(v.string()), undefined),
  checks: v.fallback(v.array(v.object({ command: v.string(), result: v.string() })), []),
  consents: v.fallback(v.array(v.object({ id: v.string() })), []),
});

interface Report {
  kind: 'run' | 'approval';
  checked: string[];
  notEstablished: string[];
  lines: string[];
  content: object;
}

export function verify(values: { key?: string; json?: boolean }, path?: string): number {
  if (!path || !values.key)
    throw new UsageError('Expected donegate verify PATH --key PUBLIC_KEY, with a key that you already trust');
  const key = readPublicKey(values.key);
  try {
    const { lines, content, ...report } = examine(path, key);
    if (values.json) printJson({ verified: true, ...report, ...content });
    else {
      print(`✔ verified: ${report.checked.join(', ')}`);
      for (const line of lines) print(`  ${oneLine(line, 1000)}`);
      print(`This does not establish:\n${report.notEstablished.map((caveat) => `  ${caveat}`).join('\n')}`);
    }
    return 0;
  } catch (error) {
    if (error instanceof Error && 'syscall' in error) throw new InputError(`Could not read ${path}: ${error.message}`);
    if (!(error instanceof Unverified)) throw error;
    if (values.json) printJson({ verified: false, fault: error.fault, detail: error.message });
    else print(`✘ not verified: ${error.fault} — ${oneLine(error.message)}`);
    return 1;
  }
}

function examine(path: string, key: KeyObject): Report {
  const isChain = statSync(path).isDirectory();
  const document = isChain ? undefined : readDocument(path).value;
  if (isRecord(document) && 'payloadType' in document) return examineRun(path, document, key);
  const receipts = isChain ? verifyChain(path, key) : [verifyReceipt(path, key)];
  return {
    kind: 'approval',
    checked: ['structure', 'signature', 'commitments', 'decision', ...(isChain ? ['chain'] : [])],
    notEstablished: [
      'that a human answered: the client, or a hook in it, can answer too',
      'that an allowed call ran, or what it did',
      KEY_CAVEAT,
      isChain ? 'that this is not an older copy of the folder' : 'that no receipt is missing: verify its folder',
    ],
    lines: receipts.map(({ sequence, at, server, tool, decision, token }) =>
      [sequence, at, server, tool, token ? `${decision} (${token})` : decision].join(' · '),
    ),
    content: { receipts },
  };
}

function examineRun(path: string, document: unknown, key: KeyObject): Report {
  const opened = openStatement(document, key);
  if ('fault' in opened) throw new Unverified(opened.fault, path, opened.detail);
  const { subject, predicateType, predicate } = opened.statement;
  const { run, finishedAt, checks, consents } = v.parse(RunPredicate, isRecord(predicate) ? predicate : {});
  return {
    kind: 'run',
    checked: ['structure', 'signature'],
    notEstablished: ['that the code is right', KEY_CAVEAT, 'that the user, and not a program, gave the consents'],
    lines: [
      ...subject.map(({ name, digest }) => ['subject', name ?? [], Object.entries(digest).flat()].flat().join(' ')),
      ...(run ? [`run ${run}`] : []),
      ...(finishedAt ? [`finished ${finishedAt}`] : []),
      ...checks.map(({ command, result }) => `check ${command}: ${result}`),
      ...consents.map(({ id }) => `consent ${id}`),
    ],
    content: { subject, predicateType, predicate },
  };
}
