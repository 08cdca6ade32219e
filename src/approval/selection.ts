// Which calls are guarded. Only a call that clearly matches no selector passes.
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { UsageError } from '../system/errors.ts';
import { isRecord } from '../system/text/json.ts';
import { foldName } from './wire/message.ts';

const SELECTOR = /^([^?\s]+)(?:\?([^=~!<>]+)([=~])(.+))?$/s;
/** No real tool has such a name. A glob can be slow on a long one, and matches none of the others. */
const ODD_NAME = /^(\.{0,2}|.{257,})$/s;

export interface Selection {
  guards: string[];
  /** Also guard every tool that its server does not mark read-only. */
  guardsWrites: boolean;
}

export interface Selector {
  text: string;
  argument?: string;
  namesTool(tool: string): boolean;
  mayMatch(args: unknown): boolean;
}

export function parseSelector(text: string): Selector {
  const [, tool, argument, operator, operand = ''] = SELECTOR.exec(text) ?? [];
  if (!tool || /[,=~]/.test(tool.replace(/\{.*\}/, ''))) throw refuse(text);
  const isMatch = picomatch(flatten(tool), { dot: true, nonegate: true });
  const namesTool = (name: string): boolean => ODD_NAME.test(name) || isMatch(flatten(name));
  if (argument === undefined) return { text, namesTool, mayMatch: () => true };

  const wanted = readOperand(operand, text);
  const pattern = typeof wanted === 'string' ? wanted : operator === '~' ? operand : undefined;
  const differs = (value: unknown): boolean =>
    pattern === undefined
      ? typeof value !== 'object' && typeof value === typeof wanted && value !== wanted
      : typeof value === 'string' && !mayMean(value, pattern, operator === '~');
  const mayMatch = (args: unknown): boolean => {
    if (!isRecord(args) || !Object.hasOwn(args, argument)) return true;
    return Object.keys(args).some((key) => foldName(key) === foldName(argument) && !differs(args[key]));
  };
  return { text, argument, namesTool, mayMatch };
}

/** A tool's name is no path, so a star has to cross its slashes. */
function flatten(name: string): string {
  return foldName(name).replaceAll('/', '∕');
}

/** A shell takes the quotes off a string, so a bare word is one too. */
function readOperand(operand: string, text: string): unknown {
  if (/^\s*[[{'=~]/.test(operand)) throw refuse(text);
  try {
    return JSON.parse(operand);
  } catch {
    if (/^\s*"/.test(operand)) throw refuse(text);
    return operand;
  }
}

/** Whether a server could take the value for the pattern: in another case, or as another way to write the path. */
function mayMean(value: string, pattern: string, hasStars: boolean): boolean {
  if (pattern.startsWith('/') && !value.startsWith('/')) return true;
  const plain = (text: string): string => text.normalize('NFKC').trim().toLowerCase();
  const asPath = (text: string): string => posix.normalize(plain(text)).replace(/(?<=.)\/$/, '');
  return [plain, asPath].some((spell) => fits(spell(value), hasStars ? spell(pattern).split('*') : [spell(pattern)]));
}

function fits(value: string, [first = '', ...parts]: string[]): boolean {
  const last = parts.pop();
  if (last === undefined) return value === first;
  let from = first.length;
  for (const part of parts) {
    const at = value.indexOf(part, from);
    if (at < 0) return false;
    from = at + part.length;
  }
  return value.startsWith(first) && value.endsWith(last) && from <= value.length - last.length;
}

function refuse(text: string): UsageError {
  return new UsageError(
    `Cannot read --guard ${text}. Expected one TOOL, GLOB, 'TOOL?ARG=VALUE' or 'TOOL?ARG~"PRE*POST"', ` +
      'where VALUE is a string, a number, true, false or null',
  );
}

export interface SelectionFlags {
  guard?: string[];
  'guard-writes'?: boolean;
}

export function readSelection(flags: SelectionFlags): Selection | undefined {
  const { guard: guards = [], 'guard-writes': guardsWrites = false } = flags;
  guards.forEach(parseSelector);
  return guards.length > 0 || guardsWrites ? { guards, guardsWrites } : undefined;
}
