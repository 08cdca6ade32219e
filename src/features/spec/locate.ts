// Which file is the spec, and where its plan goes.
import { isUtf8 } from 'node:buffer';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { attempt, InputError, messageOf } from '../../system/errors.ts';
import { decodeText } from '../../system/text/decode.ts';
import { headOf } from '../../system/text/head.ts';

const MAX_DOCUMENT_BYTES = 4 * 2 ** 20;
export const MARKDOWN = /\.(?:md|markdown|mdx)$/i;

/** Names that make a folder a spec's own. Where several are there, the first owns PLAN.md. */
const SPEC_NAMES = ['spec.md', 'requirements.md', 'bugfix.md', 'proposal.md', 'prd.md', 'prd.json'];
const COMPANION = /^(?:readme|design|tasks|research|(?:.*\.)?plan)\.md$/i;

export function isFile(path: string): boolean {
  return attempt(() => statSync(path).isFile()) ?? false;
}

function isFolder(path: string): boolean {
  return attempt(() => statSync(path).isDirectory()) ?? false;
}

export function readDocument(file: string): string {
  const bytes = readBytes(file);
  const text = decodeText(bytes);
  if (isUtf8(bytes) && !bytes.includes(0)) return text;
  const line = text.split('\n').findIndex((words) => words.includes('\0') || words.includes('\ufffd')) + 1;
  throw new InputError(`${file}:${line}: this is not UTF-8 text. Save it as UTF-8.`);
}

function readBytes(file: string): Buffer {
  try {
    if (statSync(file).size <= MAX_DOCUMENT_BYTES) return readFileSync(file);
  } catch (error) {
    throw new InputError(`${file} cannot be read: ${messageOf(error)}`);
  }
  throw new InputError(`${file} is over 4 MiB, the most that a spec's document may have. Split it.`);
}

export function findSpecFile(path: string): string {
  if (isFile(path)) return path;
  if (!isFolder(path)) throw new InputError(`There is no spec at ${path}. Name a spec's file or its folder.`);
  const names = filesIn(path);
  const usual = names.filter((name) => SPEC_NAMES.includes(name.toLowerCase()));
  const candidates = usual.length > 0 ? usual : names.filter((name) => MARKDOWN.test(name) && !COMPANION.test(name));
  if (candidates.length === 0) candidates.push(...names.filter((name) => /\.feature$|^tasks\.json$/i.test(name)));
  const [only] = candidates;
  if (only && candidates.length === 1) return join(path, only);
  if (only) throw new InputError(`${path} holds several specs: ${candidates.join(', ')}. Name one of them.`);
  throw new InputError(`${path} holds no spec. Name its file, or a folder with one of ${SPEC_NAMES.join(', ')}.`);
}

/** The `specs/<capability>/spec.md` files of the OpenSpec change that this file proposes. */
export function findDeltas(file: string): string[] {
  const folder = join(dirname(file), 'specs');
  if (basename(file).toLowerCase() !== 'proposal.md' || !isFolder(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => basename(path).toLowerCase() === 'spec.md')
    .sort()
    .map((path) => join(folder, path));
}

export function findPlanFile(file: string): string {
  const folder = dirname(file);
  const names = filesIn(folder);
  const lowered = names.map((name) => name.toLowerCase());
  const ownName = `${basename(file).replace(/\.md$/i, '')}.PLAN.md`;
  const ownsFolder =
    SPEC_NAMES.find((name) => lowered.includes(name)) === basename(file).toLowerCase() &&
    !existsSync(join(folder, '.git'));
  if (!ownsFolder || names.includes(ownName)) return join(folder, ownName);
  const plans = names.filter((name) => name.toLowerCase() === 'plan.md');
  const ours = plans.find((name) => isPlan(decodeText(readBytes(join(folder, name)))));
  return join(folder, ours ?? (plans.length === 0 ? 'PLAN.md' : ownName));
}

/** Goes by the text, so that a plan with a mistake in its YAML is still ours. */
export function isPlan(text: string): boolean {
  return /^["']?donegate["']? *:/m.test(headOf(text));
}

function filesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.') && isFile(join(folder, name)))
    .sort();
}
