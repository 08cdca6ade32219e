// Decides which of a plan's commands may run without a question. Whatever is not known here is asked about.

import { isDeniedPath } from '../../guard/denied-paths.ts';
import { simpleCommands } from '../../shell/commands.ts';
import { WRAPPERS } from '../../shell/wrappers.ts';
import { fromAll, INSTALL_FOLDERS } from '../../toolchains/lookup.ts';
import type { ReadFile, Runner, Task } from '../../toolchains/toolchain.ts';
import { isReadOnly } from './read-only.ts';

/** Plain words and quoted text, joined by `&&` and negated by `!`. It leaves out every other operator, expansion and comment. */
const PLAIN_LINE = /^(?:[\p{L}\p{N} _./:=,@+-]|&&|! |'[^'\n]*'|"(?:[^"$`\\\n]|\\[^"$`\\\n])*")+$/u;
const MAX_COMMAND_LENGTH = 4000;
const CHECK_NAME =
  /^(?:tests?|unit|e2e|spec|lint|types?|typecheck|tsc|build|compile|check|verify|validate|vet|coverage)$/;
const RISKY_NAME =
  /publish|deploy|release|push|upload|install|migrat|seed|reset|clean|prod|live|staging|watch|fix|write|update|docker/;
const RUNNERS = fromAll('runners');

export function isProjectsOwn(command: string, readBaseFile: ReadFile, deny: string[] = []): boolean {
  const isReadable = (path: string): boolean => isInProject(path) && !isDeniedPath(path, deny);
  if (command.length > MAX_COMMAND_LENGTH || !PLAIN_LINE.test(command.trim())) return false;
  const commands = simpleCommands(command) ?? [];
  return (
    commands.length > 0 &&
    commands.every(
      ({ argv, isLiteral, env }) =>
        isLiteral &&
        argv.length > 0 &&
        Object.keys(env).length === 0 &&
        (findTasks(argv, readBaseFile)?.every(isCheckTask) ||
          isOwnRunner(argv, readBaseFile) ||
          isReadOnly(argv, isReadable)),
    )
  );
}

function isCheckName(name: string): boolean {
  return (
    name.split(/[:_-]/).some((part) => CHECK_NAME.test(part)) && !RISKY_NAME.test(name) && /^\w[\w:-]*$/.test(name)
  );
}

function findTasks(argv: string[], read: ReadFile): Task[] | undefined {
  return fromAll('findTasks')
    .map((find) => find(argv, read))
    .find(Boolean);
}

function isCheckTask({ name, script = '', args = [] }: Task): boolean {
  if (!isCheckName(name)) return false;
  if (args.length === 0) return true;
  // Arguments go to the script's last command, so their meaning is known only if that is a known runner.
  const last = simpleCommands(script)?.at(-1)?.argv ?? [];
  const runner = RUNNERS.find(({ starts }) => starts.some((words) => after(words, last)));
  return runner !== undefined && areHarmless(args, runner);
}

function isOwnRunner(argv: string[], read: ReadFile): boolean {
  return RUNNERS.some((runner) => {
    const isOwn = (words: string[]): boolean => {
      const args = runner.starts.map((start) => after(start, words)).find(Boolean);
      return args !== undefined && areHarmless(args, runner);
    };
    const { needs } = runner;
    if (!needs) return isOwn(argv);
    const { files, name, isDeclared = (text) => new RegExp(`\\b${name}\\b`).test(text) } = needs;
    if (!name) return isOwn(argv) && files.some((file) => read(file) !== undefined);
    // A launcher fetches what the project lacks, so it may start only a runner that the base declares.
    return isOwn(argv) || (unwrap(argv, files, read).some(isOwn) && files.some((file) => isDeclared(read(file) ?? '')));
  });
}

/** The commands that `argv` may stand for, through the launchers of these manifests or an installed program's path. */
function unwrap(argv: string[], manifests: string[], read: ReadFile): string[][] {
  // A script of the runner's name would be run in its place.
  if (findTasks(argv, read)) return [];
  const launched = Object.values(WRAPPERS)
    .flatMap(({ declared }) => declared ?? [])
    .filter(({ manifest }) => manifests.includes(manifest) && read(manifest) !== undefined)
    .flatMap(({ starts }) => starts.map((start) => after(start, argv) ?? []));
  const program = argv[0]?.replace(/^\.\//, '') ?? '';
  const folder = fromAll('programFolder').find((each) => program.startsWith(`${each}/`));
  return folder ? [argv.with(0, program.slice(folder.length + 1))] : launched;
}

function areHarmless(args: string[], { switches = '', valued = '', refused = '', filter }: Runner): boolean {
  const has = (list: string, word: string): boolean => word !== '' && list.split(' ').includes(word);
  const words = args.values();
  for (const word of words) {
    const [flag = '', ...inline] = word.split('=');
    if (has(valued, flag)) {
      const value = inline.length > 0 ? inline.join('=') : words.next().value;
      if (!value || /^[-@]/.test(value)) return false;
    } else if (!has(switches, word) && (has(refused, word) || !isInProject(word) || filter?.test(word) === false)) {
      return false;
    }
  }
  return true;
}

/** A relative path, or a test's name. `@file` would be read for more arguments, and `scheme:` fetched. */
function isInProject(word: string): boolean {
  const isOutside = word.split('/').some((part) => ['..', '.git', ...INSTALL_FOLDERS].includes(part));
  return /^[\p{L}\p{N}_.]/u.test(word) && !isOutside && !/^\w+:(?!:)|[{}]|\+\(|@\(/.test(word);
}

/** The words that follow `start`, if they begin with it. */
function after(start: string, words: string[]): string[] | undefined {
  const expected = start.split(' ');
  return expected.every((word, at) => words[at] === word) ? words.slice(expected.length) : undefined;
}
