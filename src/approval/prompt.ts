// What the user is shown. It is all of the call, or the call is refused.
import { isRecord } from '../system/text/json.ts';
import { describeExpiry } from './expiry.ts';

const MAX_CHARACTERS = 200_000;
const MAX_DEPTH = 100;
const INVISIBLE = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** Claude Code paints this many lines after the first, each cut at the terminal's edge, and at times says nothing. */
const PAINTED = { lines: 2, columns: 70 };
const WARNING = '. If cut: donegate protect --pending';
const SCOPE = 'Scope: this exact call, at most once, within';
const OUTSIDE = 'Outside the gate: the shell, the network, other tools and other servers.';

export interface Call {
  tool: string;
  arguments: Record<string, unknown>;
  /** The request's other parameters, but for `_meta`, which is the protocol's own. */
  extras: Record<string, unknown>;
}

/** Why a call's parameters cannot be shown and signed as they are, if they cannot. */
export function findUnrenderable(params: Record<string, unknown>): string | undefined {
  if (!isRecord(params.arguments ?? {})) return 'its arguments are not a JSON object';
  const tooLong = `it is longer than ${MAX_CHARACTERS} characters, and a prompt is never cut`;
  let level: unknown[] = [params];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > MAX_DEPTH) return `it is nested more than ${MAX_DEPTH} deep`;
    if (level.length > MAX_CHARACTERS) return tooLong;
    if (level.some((value) => typeof value === 'string' && /\p{Cs}/u.test(value)))
      return 'it holds half of a surrogate pair, which is not text';
    level = level.flatMap((value) =>
      isRecord(value) ? Object.entries(value).flat() : Array.isArray(value) ? value : [],
    );
  }
  if (JSON.stringify(params).length > MAX_CHARACTERS) return tooLong;
}

/** A client may paint only the message or only the field's description, so each says it all. */
export function composePrompt(call: Call, server: string, expiryMs?: number) {
  const tool = showName(call.tool);
  const show = (fields: object, label = ''): string[] =>
    Object.entries(fields).map(([name, value]) => `${label}${showName(name)}: ${showValue(value)}`);
  const given = [...show(call.arguments), ...show(call.extras, '(request field) ')];
  const lines = given.length > 0 ? pack(given) : ['(no arguments)'];
  const isPainted = lines.length <= PAINTED.lines && lines.every((line) => line.length <= PAINTED.columns);
  const title = `${tool} needs your approval${isPainted ? '' : WARNING}`;
  const terms = [`Server: ${showName(server)}. ${SCOPE} ${describeExpiry(expiryMs)}.`, OUTSIDE];
  const approve = {
    type: 'boolean',
    title: `Run ${tool} once`,
    description: `${tool} with ${lines.join(', ')}. ${terms.join(' ')}`,
    default: false,
  };
  return {
    message: [title, ...lines.map((line) => `  ${line}`), ...terms].join('\n'),
    // Codex in bypass mode accepts a form with no required field, and asks nobody.
    requestedSchema: { type: 'object', properties: { approve }, required: ['approve'] },
  };
}

/** Short arguments share a line and come first, so that a long one cannot push them out of sight. */
function pack(items: string[]): string[] {
  const weigh = (item: string): number => Math.max(item.length, PAINTED.columns);
  const lines: string[] = [];
  for (const item of items.toSorted((a, b) => weigh(a) - weigh(b))) {
    const joined = `${lines.at(-1)}, ${item}`;
    if (lines.length > 0 && joined.length <= PAINTED.columns) lines[lines.length - 1] = joined;
    else lines.push(item);
  }
  return lines;
}

export function showName(name: string): string {
  return /^[\w./-]+$/.test(name) ? name : showValue(name);
}

function showValue(value: unknown): string {
  return JSON.stringify(value).replace(INVISIBLE, (char) =>
    char.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
}
