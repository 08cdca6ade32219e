// Lays out the shims that stand first on a check's PATH, with the toolchains' `reporters` as lines of sh.
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromAll, wordsOf } from '../../toolchains/lookup.ts';
import type { Reporter } from '../../toolchains/toolchain.ts';

/** Every file in this folder is read as a report. It lies beside the log, where shims and probes find it. */
export const reportsPath = (scratch: string) => join(scratch, 'reports');

export function installShims(scratch: string, probesDir: string, path: string): string {
  const shims = join(scratch, 'bin');
  const script = join(scratch, 'shim.sh');
  mkdirSync(shims);
  mkdirSync(reportsPath(scratch));
  const starts = fromAll('reporters').flatMap((reporter) =>
    reporter.starts.map((start) => ({ words: wordsOf([start]), reporter })),
  );
  const rules = starts.map(({ words, reporter }) => writeRule(words, reporter)).join('\n');
  const source = readFileSync(join(probesDir, 'shim.sh'), 'utf8');
  writeFileSync(
    script,
    source.replace(/^# REPORTERS$/m, () => rules),
    { mode: 0o700 },
  );
  const folders = path.split(':');
  for (const tool of new Set([...fromAll('shimmed'), ...starts.flatMap(({ words }) => words.slice(0, 1))])) {
    // A script that asks whether a tool is installed must get the true answer.
    if (folders.some((folder) => existsSync(`${folder}/${tool}`))) symlinkSync(script, join(shims, tool));
  }
  return shims;
}

function writeRule([program, ...patterns]: string[], { unless, flags, variables = {}, prints }: Reporter): string {
  const matches = patterns.map((pattern, index) => `fits "$${index + 1}" '${pattern}'`);
  const conditions = [`[ "$tool" = ${program} ]`, ...matches, `lacks '${wordsOf([unless]).join(' ')}' "$@"`];
  const words = [...patterns.map((_, index) => `"$word${index}"`), ...wordsOf([flags]).map(expand)];
  return [
    `if ${conditions.join(' && ')} && ask '${prints ?? ''}'; then`,
    ...Object.entries(variables).map(([name, value]) => `export ${name}=${expand(value)}`),
    ...patterns.map((_, index) => `word${index}=$1; shift`),
    `exec "$tool" ${words.join(' ')} "$@"`,
    'fi',
  ].join('\n');
}

/** One word of sh. The two placeholders become the shim's variables of those names. */
function expand(text: string): string {
  return `"${text.replace(/["$`\\]/g, '\\$&').replace(/\{(?:reports|probes)\}/g, '$$$&')}"`;
}
