// Reads a client's JSON-RPC line. A line that two parsers could read in two ways never reaches the server.
import { createScanner } from 'jsonc-parser';
import { attempt } from '../../system/errors.ts';
import { isRecord, parseJson } from '../../system/text/json.ts';

export type Id = string | number;

export interface Message {
  jsonrpc?: unknown;
  id?: Id | null;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: unknown;
}

export interface ToolCall extends Message {
  params: Record<string, unknown> & { name: string };
}

export interface Reading {
  message: Message;
  fault?: { code: number; text: string };
  /** A number that changes when it is parsed and written out again. */
  inexactNumber?: string;
}

export const ERROR_CODES = { parse: -32700, request: -32600, method: -32601, params: -32602, internal: -32603 };

const MAX_OBJECT_DEPTH = 10_000;
const ENVELOPE_KEYS = ['jsonrpc', 'id', 'method', 'params', 'result', 'error'];
const CALL_KEYS = ['name', 'arguments'];

export function isId(value: unknown): value is Id {
  return typeof value === 'string' || typeof value === 'number';
}

/** A name as the most lenient server might read it. Go's decoder, for one, ignores the case of a key. */
export function foldName(name: string): string {
  if (/^[a-z0-9_/-]*$/.test(name)) return name;
  const visible = name.replace(/\0.*|[\p{C}\p{Default_Ignorable_Code_Point}]/gsu, '');
  return visible.normalize('NFKC').trim().toUpperCase().toLowerCase();
}

/** Holds for the `tools/call` of any reading that has no fault. */
export function isToolCall(message: Message): message is ToolCall {
  return message.method !== undefined && foldName(message.method) === 'tools/call';
}

export function composeError(id: Id | null, code: number, text: string): Message {
  return { jsonrpc: '2.0', id, error: { code, message: `donegate: ${text}` } };
}

/** The text of a JSON-RPC error, whatever the other side put there. */
export function readError(error: unknown): string {
  return isRecord(error) && typeof error.message === 'string' ? error.message : 'it gave no reason';
}

export function readMessage(line: string): Reading {
  const value = parseJson(line);
  if (value === undefined) return { message: {}, fault: { code: ERROR_CODES.parse, text: 'this line is not JSON' } };
  const reject = (text: string, code = ERROR_CODES.request): Reading => ({
    message: isRecord(value) ? value : {},
    fault: { code, text },
  });
  if (!isRecord(value)) return reject('send one JSON object a line; a batch is not passed on');
  // Most clients write what JSON.stringify would, and such a line needs no second look.
  const isPlain = attempt(() => JSON.stringify(value)) === line;
  const { flaw, inexactNumber } = isPlain ? {} : scanSpelling(line);
  if (flaw) return reject(flaw);
  const isWellFormed =
    value.jsonrpc === '2.0' &&
    (value.id == null || isId(value.id)) &&
    ('method' in value ? typeof value.method === 'string' : 'result' in value || 'error' in value);
  if (!isWellFormed || hasLookalike(value, ENVELOPE_KEYS)) return reject('this is not a JSON-RPC 2.0 message');
  const { params } = value;
  const namesTool = isRecord(params) && typeof params.name === 'string' && !hasLookalike(params, CALL_KEYS);
  if (!namesTool && isToolCall(value)) return reject('tools/call needs one "name", a string', ERROR_CODES.params);
  return { message: value, inexactNumber };
}

function hasLookalike(fields: object, keys: string[]): boolean {
  return Object.keys(fields).some(
    (key) => !keys.includes(key) && (key === '__proto__' || keys.includes(foldName(key))),
  );
}

/** Finds what JSON.parse passes over in silence. `line` is valid JSON. */
function scanSpelling(line: string): { flaw?: string; inexactNumber?: string } {
  const scanner = createScanner(line, true);
  const open: Set<string>[] = [];
  let inexactNumber: string | undefined;
  let lastString = '';
  for (scanner.scan(); scanner.getTokenOffset() < line.length; scanner.scan()) {
    if (open.length > MAX_OBJECT_DEPTH) return { flaw: `objects may be nested at most ${MAX_OBJECT_DEPTH} deep` };
    const first = line.charAt(scanner.getTokenOffset());
    if (first === '{') open.push(new Set());
    else if (first === '}') open.pop();
    else if (first === '"') lastString = scanner.getTokenValue();
    else if (first === ':') {
      if (open.at(-1)?.has(lastString))
        return { flaw: `the key ${JSON.stringify(lastString.slice(0, 80))} comes twice` };
      open.at(-1)?.add(lastString);
    } else if (/[-\d]/.test(first) && !isExact(scanner.getTokenValue())) inexactNumber = scanner.getTokenValue();
  }
  return { inexactNumber };
}

function isExact(literal: string): boolean {
  const value = Number(literal);
  return /^-?\d+$/.test(literal) ? value === 0 || String(value) === literal : Number.isFinite(value);
}
