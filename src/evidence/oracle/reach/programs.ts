// What kind of thing each program is. A program in none of these tables could run anything.

import { isListed } from '../../../shell/options.ts';
import type { Programs } from '../../../toolchains/files.ts';
import { fromAll, quirks, wordsOf } from '../../../toolchains/lookup.ts';

const oneOf = (...lists: string[]): RegExp => new RegExp(`^(?:${wordsOf(lists).join('|')})$`);

/** One list of programs or options, from every toolchain. */
export function listed(kind: keyof Programs): string[] {
  return wordsOf(fromAll('programs').map((programs) => programs[kind]));
}

export const SHELLS = oneOf('sh bash dash zsh ksh source \\.');
export const INTERPRETERS = oneOf(...listed('interpreters'));
export const RUNNERS = oneOf(...listed('runners'));
const BUILDERS = oneOf(...listed('builders'));
export const isBuilder = (program: string): boolean => BUILDERS.test(program);
/** A word of a command that measures coverage. */
export const COVERAGE =
  /^(?:--(?:[\w-]+-)?cov(?:er(?:age)?)?(?:-[\w-]+)?|-cover\w*|coverage|c8|nyc|[gkl]covr?|llvm-cov|tarpaulin|jacoco\w*|\w*coveralls)$/i;
export const COMPARERS = oneOf('diff cmp comm sha\\d+sum shasum md5sum');

const LINTERS = listed('linters').map((name) => name.replace(/(?<!\?):/, ' '));
/** Command lines that read code without running it. */
export const LINTS = new RegExp(`^(?:\\S+ -m )?(?:${LINTERS.join('|')}|echo|cd)(?: |$)`);

/** These only read, build or move the files that they are given. */
export const UTILITIES = oneOf(
  String.raw`test \[ : true false echo printf cat grep egrep rg sed awk cut tr sort uniq head tail wc tee find ls rm rmdir
  mkdir cp mv ln touch chmod mktemp sleep exit return set export unset local read shift trap wait kill pwd dirname
  basename expr seq jq curl git which`,
  ...listed('builders'),
  ...LINTERS.filter((name) => !name.includes(' ')),
);

/** Options of interpreters and runners that load a file before the tests. */
export const LOADS = `-r --require --import --loader --preload --file --reporter --env-file ${listed('loads').join(' ')}`;
export const CONFIGURES = '-c --config --config-file --rcfile --project --opts --ignore-path';
export const TAKES_VALUE = `${LOADS} ${CONFIGURES} -I -o -p --include --exclude --ignore ${listed('valued').join(' ')}`;

/** The options by which a utility takes its settings or its rules. */
export function configOptionOf(program: string): string {
  if (/grep$|^awk$|^jq$/.test(program)) return '-f';
  const own = quirks('settingsOptions').flatMap((table) => Object.entries(table));
  return own.find(([names]) => isListed(names, program))?.[1] ?? '--config --config-file --rcfile';
}

const JUDGING = wordsOf([
  'tests? checks? verify compare judge assert grade ci lint smoke repro reproduce e2e acceptance specs? cases selftest runtests',
  ...quirks('judgingNames'),
]).join('|');
export const JUDGING_WORD = new RegExp(`(?:^|[-_])(?:${JUDGING})(?:$|[-_])`, 'i');
export const JUDGING_NAME = new RegExp(`^(?:(?:run|all)[-_])*(?:${JUDGING})(?:[-_](?:all|${JUDGING}))*$`, 'i');
export const BUILDING_WORD =
  /(?:^|[-_])(?:(?:pre|post)?build|gen|generate|codegen|compile|bundle|configure|migrate|seed)(?:$|[-_])/i;
export const PRODUCT_PLACE =
  /(?:^|\/)(?:src|lib|app|bin|cmd|pkg|dist)\/|(?:^|\/)(?:main|__main__|index|cli|app|server|manage)\.\w+$/;
