import matter from 'gray-matter';
import { FAILSAFE_SCHEMA, safeLoad, YAMLException } from 'js-yaml';
import { InputError, messageOf } from '../errors.ts';

export interface Document {
  /** Every scalar in it is a string, so `1:30` and `no` stay as they were written. */
  data: Record<string, unknown>;
  body: string;
  /** How many lines come before the body. */
  bodyOffset: number;
}

export class FrontMatterError extends InputError {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

/** Splits off YAML front matter. No other language is read, since gray-matter would run JavaScript. */
export function readFrontMatter(text: string): Document {
  // gray-matter misses a block that follows a blank line.
  const block = text.replace(/^\s*\n/, '');
  const firstLine = lineCount(text) - lineCount(block) + 1;
  const language = /^---(?!-)(.*)/.exec(block)?.[1]?.trim().toLowerCase();
  if (language === undefined) return { data: {}, body: text, bodyOffset: 0 };
  if (!['', 'yaml', 'yml'].includes(language)) throw new FrontMatterError('front matter must be YAML', firstLine);
  if (!/\n---[ \t]*(\n|$)/.test(block)) throw new FrontMatterError('the front matter has no closing ---', firstLine);
  try {
    // Passing options also turns off gray-matter's cache, which hides an error on the second parse.
    const { data, content } = matter(block, { engines: { yaml: parseYaml, js: refuseCode, javascript: refuseCode } });
    return { data, body: content, bodyOffset: lineCount(text) - lineCount(content) };
  } catch (error) {
    const { reason, mark } =
      error instanceof YAMLException ? (error as { reason?: string; mark?: { line: number } }) : {};
    throw new FrontMatterError(
      `the front matter is not valid YAML: ${reason ?? messageOf(error)}`,
      firstLine + (mark?.line ?? 0),
    );
  }
}

function parseYaml(yaml: string): object {
  const data = safeLoad(yaml, { schema: FAILSAFE_SCHEMA }) ?? {};
  if (typeof data !== 'object' || Array.isArray(data)) throw new Error('expected lines of the form "key: value"');
  return data;
}

function refuseCode(): never {
  throw new Error('code is never run');
}

function lineCount(text: string): number {
  return text.split('\n').length;
}
