// What gets signed: canonical JSON, and an in-toto statement in a DSSE envelope.
import { type KeyObject, sign, verify } from 'node:crypto';
import canonicalize from 'canonicalize';
import * as v from 'valibot';
import { loadSigner } from './keys.ts';

const PAYLOAD_TYPE = 'application/vnd.in-toto+json';
const STATEMENT_TYPE = 'https://in-toto.io/Statement/v1';

const Envelope = v.object({
  payloadType: v.literal(PAYLOAD_TYPE),
  payload: v.pipe(v.string(), v.base64()),
  signatures: v.array(v.object({ keyid: v.optional(v.string()), sig: v.pipe(v.string(), v.base64()) })),
});

const Statement = v.object({
  _type: v.literal(STATEMENT_TYPE),
  subject: v.pipe(
    v.array(
      v.object({ name: v.optional(v.string()), digest: v.pipe(v.record(v.string(), v.string()), v.minEntries(1)) }),
    ),
    v.nonEmpty(),
  ),
  predicateType: v.string(),
  predicate: v.optional(v.unknown()),
});

export type Statement = v.InferOutput<typeof Statement>;

export type Opened = { statement: Statement } | { fault: 'structure_invalid' | 'signature_invalid'; detail: string };

/** `statement` has `subject`, `predicateType` and `predicate`. Its `_type` is filled in. */
export function signStatement(keysDir: string, statement: object): object {
  const { privateKey, keyId } = loadSigner(keysDir);
  const payload = Buffer.from(canonicalJson({ _type: STATEMENT_TYPE, ...statement }));
  return {
    payloadType: PAYLOAD_TYPE,
    payload: payload.toString('base64'),
    signatures: [{ keyid: keyId, sig: sign(null, frame(payload), privateKey).toString('base64') }],
  };
}

/** The payload is not read before its signature holds. A key id in the envelope counts for nothing. */
export function openStatement(document: unknown, publicKey: KeyObject): Opened {
  const envelope = v.safeParse(Envelope, document);
  if (!envelope.success) return { fault: 'structure_invalid', detail: v.summarize(envelope.issues) };
  const payload = Buffer.from(envelope.output.payload, 'base64');
  const signed = frame(payload);
  if (!envelope.output.signatures.some(({ sig }) => verify(null, signed, publicKey, Buffer.from(sig, 'base64'))))
    return { fault: 'signature_invalid', detail: 'it was changed, or another key signed it' };
  const statement = v.safeParse(v.pipe(v.string(), v.parseJson(), Statement), payload.toString());
  if (!statement.success) return { fault: 'structure_invalid', detail: v.summarize(statement.issues) };
  return { statement: statement.output };
}

/** DSSE signs the payload together with its type and the length of each. */
function frame(payload: Buffer): Buffer {
  return Buffer.concat([Buffer.from(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `), payload]);
}

/** The one spelling of a JSON value (RFC 8785). Throws on a lone surrogate or a number that is not finite. */
export function canonicalJson(value: unknown): string {
  return canonicalize(value) ?? 'null';
}
