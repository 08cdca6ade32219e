import { isListed } from '../shell/options.ts';
import { splitWords } from '../shell/text.ts';

/** Programs that change nothing, or only start another command, which is checked in its turn. */
const READ_ONLY =
  ': [ basename cat cmp command cut date diff dirname du echo env exit false file find grep head jq ls nice nl printf ' +
  'pwd readlink realpath return rg seq sleep stat tail test time timeout tr true type wait wc which xargs donegate';
const READ_ONLY_GIT = 'blame diff grep log ls-files merge-base rev-parse show status';

/** `./ls` is somebody's script, while `/bin/ls` is `ls`. */
const programOf = (word: string): string => word.replace(/^(?:\/usr(?:\/local)?)?\/bin\//, '');

export function isReadOnly([program = '', subcommand = '']: string[]): boolean {
  return programOf(program) === 'git' ? isListed(READ_ONLY_GIT, subcommand) : isListed(READ_ONLY, programOf(program));
}

/** Prefixes match whole words: `npm test` allows `npm test -- -t x`, and not `npm testx`. */
export function isAllowListed([program = '', ...args]: string[], prefixes: string[]): boolean {
  return prefixes
    .map(splitWords)
    .some(([name, ...words]) => name && programOf(name) === programOf(program) && words.every((w, i) => w === args[i]));
}
