// Decides which of a plan's commands may run without a question. Whatever is not known here is asked about.

import { simpleCommands } from '../../shell/commands.ts';
import { isRecord, parseJson } from '../../system/text/json.ts';
import { RUNNERS, type Runner } from './runners.ts';

type ReadFile = (path: string) => string | undefined;

/** Plain words and quoted text, joined by `&&`. It leaves out every other operator, expansion and comment. */
const PLAIN_LINE = /^(?:[\p{L}\p{N} _./:=,@+-]|&&|'[^'\n]*'|"[^"$`\\\n]*")+$/u;
const MAX_COMMAND_LENGTH = 4000;
const CHECK_NAME =
  /^(?:tests?|unit|e2e|spec|lint|types?|typecheck|tsc|build|compile|check|verify|validate|vet|coverage)$/;
const RISKY_NAME =
  /publish|deploy|release|push|upload|install|migrat|seed|reset|clean|prod|live|staging|watch|fix|write|update|docker/;
const SCRIPT_STARTS =
  /^(?:(?:npm|pnpm|yarn|bun) (?:(?:-s|--silent) )?run(?:-script)?(?: -s| --silent)?|pnpm|yarn|npm(?= test\b))(?= )/;
const LAUNCHERS: [string, string][] = [
  ...['npx --no-install', 'npx', 'npm exec --', 'pnpm exec', 'pnpm', 'yarn run', 'yarn', 'bunx'].map(
    (start): [string, string] => [start, 'package.json'],
  ),
  ['uv run', 'pyproject.toml'],
  ['poetry run', 'pyproject.toml'],
];

export function isProjectsOwn(command: string, readBaseFile: ReadFile): boolean {
  if (command.length > MAX_COMMAND_LENGTH || !PLAIN_LINE.test(command.trim())) return false;
  const commands = simpleCommands(command) ?? [];
  return (
    commands.length > 0 &&
    commands.every(
      ({ argv, isLiteral, env }) =>
        isLiteral &&
        argv.length > 0 &&
        Object.keys(env).length === 0 &&
        [isOwnScript, isOwnTarget, isOwnRunner].some((isOwn) => isOwn(argv, readBaseFile)),
    )
  );
}

function isCheckName(name: string): boolean {
  return (
    name.split(/[:_-]/).some((part) => CHECK_NAME.test(part)) && !RISKY_NAME.test(name) && /^\w[\w:-]*$/.test(name)
  );
}

function isOwnScript(argv: string[], read: ReadFile): boolean {
  const start = SCRIPT_STARTS.exec(argv.join(' '))?.[0];
  const [name = '', ...rest] = (start && after(start, argv)) || [];
  const script = readPackage(read).scripts?.[name];
  if (!isCheckName(name) || typeof script !== 'string') return false;
  if (rest.length === 0) return true;
  // npm keeps for itself the flags that come before `--`.
  if (argv[0] === 'npm' && rest[0] !== '--' && rest.some((word) => word.startsWith('-'))) return false;
  // Arguments go to the script's last command, so their meaning is known only if that is a known runner.
  const last = simpleCommands(script)?.at(-1)?.argv ?? [];
  const runner = RUNNERS.find(({ starts }) => starts.some((words) => after(words, last)));
  return runner !== undefined && areHarmless(rest[0] === '--' ? rest.slice(1) : rest, runner);
}

function isOwnTarget([program, ...targets]: string[], read: ReadFile): boolean {
  if (program !== 'make' || targets.length === 0) return false;
  const makefile = read('GNUmakefile') ?? read('makefile') ?? read('Makefile') ?? '';
  const known = [...makefile.matchAll(/^(\w[^:=#\n]*)::?(?![:=])/gm)].flatMap(([, names = '']) => names.split(/\s+/));
  return targets.every((target) => isCheckName(target) && known.includes(target));
}

function isOwnRunner(argv: string[], read: ReadFile): boolean {
  return RUNNERS.some((runner) => {
    const isOwn = (words: string[]): boolean => {
      const args = runner.starts.map((start) => after(start, words)).find(Boolean);
      return args !== undefined && areHarmless(args, runner);
    };
    const { needs } = runner;
    if (!needs) return isOwn(argv);
    const { files, name } = needs;
    if (!name) return isOwn(argv) && files.some((file) => read(file) !== undefined);
    // A launcher fetches what the project lacks, so it may start only a runner that the base declares.
    return isOwn(argv) || (unwrap(argv, files, read).some(isOwn) && files.some((file) => declares(file, name, read)));
  });
}

/** The commands that `argv` may stand for, through the launchers of these manifests or an installed program's path. */
function unwrap(argv: string[], manifests: string[], read: ReadFile): string[][] {
  const launched = LAUNCHERS.flatMap(([start, manifest]) => {
    const words = after(start, argv);
    if (!words || !manifests.includes(manifest) || read(manifest) === undefined) return [];
    const prefersScripts = ['pnpm', 'yarn', 'yarn run'].includes(start);
    return prefersScripts && readPackage(read).scripts?.[words[0] ?? ''] !== undefined ? [] : [words];
  });
  return [...launched, argv.with(0, argv[0]?.replace(/^(?:\.\/)?(?:node_modules\/\.bin|\.venv\/bin)\//, '') ?? '')];
}

function declares(file: string, name: string, read: ReadFile): boolean {
  if (file !== 'package.json') return new RegExp(`\\b${name}\\b`).test(read(file) ?? '');
  const { dependencies, devDependencies } = readPackage(read);
  return name in { ...dependencies, ...devDependencies };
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
  const isOutside = word.split('/').some((part) => ['..', 'node_modules', '.git', '.venv'].includes(part));
  return /^[\p{L}\p{N}_.]/u.test(word) && !isOutside && !/^\w+:(?!:)|[{}]|\+\(|@\(/.test(word);
}

/** The words that follow `start`, if they begin with it. */
function after(start: string, words: string[]): string[] | undefined {
  const expected = start.split(' ');
  return expected.every((word, at) => words[at] === word) ? words.slice(expected.length) : undefined;
}

function readPackage(
  read: ReadFile,
): Partial<Record<'scripts' | 'dependencies' | 'devDependencies', Record<string, unknown>>> {
  const manifest = parseJson(read('package.json') ?? '');
  return isRecord(manifest) ? manifest : {};
}
