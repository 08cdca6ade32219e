// What the user is shown. It is all of the call, or the call is refused.
import { isRecord } from './wire/message.ts';

const MAX_CHARACTERS = 200_000;
const MAX_DEPTH = 100;
const INVISIBLE = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const SCOPE = 'Scope: this exact call, at most once, within 2 minutes.';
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
  let level: unknown[] = [params];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > MAX_DEPTH) return `it is nested more than ${MAX_DEPTH} deep`;
    if (level.some((value) => typeof value === 'string' && /\p{Cs}/u.test(value)))
      return 'it holds half of a surrogate pair, which is not text';
    level = level.flatMap((value) => (value && typeof value === 'object' ? Object.entries(value).flat() : []));
  }
  if (JSON.stringify(params).length > MAX_CHARACTERS)
    return `it is longer than ${MAX_CHARACTERS} characters, and a prompt is never cut`;
}

/** Claude Code folds all but the first lines of the message, so the field's description says it all again. */
export function composePrompt(call: Call, server: string) {
  const tool = showName(call.tool);
  const show = (fields: object, label = ''): string[] =>
    Object.entries(fields).map(([name, value]) => `${label}${showName(name)}: ${showValue(value)}`);
  const given = [...show(call.arguments), ...show(call.extras, '(request field) ')];
  const lines = given.length > 0 ? given : ['(no arguments)'];
  const terms = [`Server: ${showName(server)}. ${SCOPE}`, OUTSIDE];
  const approve = {
    type: 'boolean',
    title: `Run ${tool} once`,
    description: `${tool} with ${lines.join(', ')}. ${terms.join(' ')}`,
    default: false,
  };
  return {
    message: [`${tool} needs your approval`, ...lines.map((line) => `  ${line}`), ...terms].join('\n'),
    // Codex in bypass mode accepts a form with no required field, and asks nobody.
    requestedSchema: { type: 'object', properties: { approve }, required: ['approve'] },
  };
}

export function showName(name: string): string {
  return /^[\w./-]+$/.test(name) ? name : showValue(name);
}

function showValue(value: unknown): string {
  return JSON.stringify(value).replace(INVISIBLE, (char) =>
    char.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
}
