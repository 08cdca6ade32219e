// The stored forms. bin/check-receipts.mjs reads them too, with code of its own.
import { type KeyObject, sign, verify } from 'node:crypto';
import * as v from 'valibot';
import { digest } from '../../system/ledger/digest.ts';
import type { Signer } from '../../system/signing/keys.ts';
import { canonicalJson } from '../../system/signing/statement.ts';
import { isRecord } from '../../system/text/json.ts';
import { REFUSALS, type Token } from '../refusals.ts';

export const RECEIPT_FORMAT = 'donegate-approval-receipt';
export const HEAD_FORMAT = 'donegate-approval-head';
export const HEAD_FILE = 'head.json';
export const VERSION = 1;

const Digest = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const KnownToken = v.picklist(Object.keys(REFUSALS) as Token[]);
// Valibot's own objects leave out keys such as "constructor", which an argument may be called.
const Fields = v.custom<Record<string, unknown>>(isRecord);
const SIGNED = {
  version: v.literal(VERSION),
  keyId: Digest,
  signature: v.pipe(v.string(), v.regex(/^[0-9a-f]{128}$/)),
};

export const Receipt = v.strictObject({
  format: v.literal(RECEIPT_FORMAT),
  ...SIGNED,
  sequence: v.pipe(Count, v.minValue(1)),
  previous: v.nullable(Digest),
  at: v.pipe(v.string(), v.isoTimestamp()),
  approval: v.string(),
  project: v.string(),
  server: v.string(),
  connection: v.string(),
  tool: v.string(),
  /** Null, as are the extras, where the call could not be shown. */
  arguments: v.nullable(Fields),
  extras: v.nullable(Fields),
  commitments: v.strictObject({ arguments: Digest, binding: Digest }),
  facts: v.strictObject({
    obstacle: v.optional(KnownToken),
    answer: v.optional(v.strictObject({ action: v.nullable(v.string()), approve: v.nullable(v.boolean()) })),
    waitedMs: Count,
    expiryMs: v.optional(Count),
  }),
  decision: v.picklist(['prompt', 'allow', 'block']),
  token: v.optional(KnownToken),
});

/** Names the newest receipt, without which the loss of the last ones would not show. */
export const Head = v.strictObject({
  format: v.literal(HEAD_FORMAT),
  ...SIGNED,
  sequence: Count,
  digest: v.nullable(Digest),
});

export type Receipt = v.InferOutput<typeof Receipt>;
export type Head = v.InferOutput<typeof Head>;

/** All that an approval is bound to. */
export type Binding = Pick<Receipt, 'approval' | 'project' | 'server' | 'connection' | 'tool' | 'arguments' | 'extras'>;

export function commitTo(binding: Binding): Receipt['commitments'] {
  const { approval, project, server, connection, tool, extras } = binding;
  const args = digest(canonicalJson(binding.arguments));
  return {
    arguments: args,
    binding: digest(canonicalJson([approval, project, server, connection, tool, args, extras])),
  };
}

export function receiptName(sequence: number): string {
  return `${String(sequence).padStart(8, '0')}.json`;
}

/** The text to store: canonical JSON, signed over all but its signature. */
export function seal(fields: object, { privateKey, keyId }: Signer): string {
  const body = { ...fields, version: VERSION, keyId };
  return canonicalJson({
    ...body,
    signature: sign(null, Buffer.from(canonicalJson(body)), privateKey).toString('hex'),
  });
}

export function isSignedBy({ signature, ...body }: Receipt | Head, key: KeyObject): boolean {
  return verify(null, Buffer.from(canonicalJson(body)), key, Buffer.from(signature, 'hex'));
}
