import { basename } from 'node:path';
import { isListed } from '../../shell/options.ts';
import { type Call, copyScope } from '../../shell/scope.ts';
import { Shell } from '../../shell/shell.ts';
import { isKnown, resolvePath, UNKNOWN, UNKNOWN_LINES } from '../../shell/text.ts';
import type { Inspection } from '../inspection.ts';
import { isAllowListed, isReadOnly } from '../strict.ts';
import { ARCHIVERS } from './archives.ts';
import { BUILDERS } from './builders.ts';
import { inspectControl } from './control.ts';
import { DOWNLOADERS } from './downloads.ts';
import { COMMON_TOOLS, FILE_TOOLS } from './file-tools.ts';
import { FINDERS } from './find.ts';
import { FORGES } from './forges.ts';
import { GIT } from './git.ts';
import { INTERPRETERS } from './interpreters.ts';
import { inspectOther } from './other.ts';
import { PACKAGE_MANAGERS } from './packages.ts';
import { PATCHERS } from './patchers.ts';
import { PRINTERS } from './printers.ts';
import type { Invocation, Program } from './program.ts';
import { QUERY_TOOLS } from './queries.ts';
import { SHELLS } from './shells.ts';
import { STARTERS } from './wrappers.ts';

const TABLES = [
  PRINTERS,
  GIT,
  COMMON_TOOLS,
  FILE_TOOLS,
  FINDERS,
  STARTERS,
  SHELLS,
  INTERPRETERS,
  PACKAGE_MANAGERS,
  BUILDERS,
  ARCHIVERS,
  PATCHERS,
  FORGES,
  DOWNLOADERS,
  QUERY_TOOLS,
];

/** A program may be in several tables: `cat` both reads and prints. */
function programsNamed(name: string): Program[] {
  const programs: Program[] = [];
  for (const table of TABLES) {
    for (const names in table) if (isListed(names, name) && table[names]) programs.push(table[names]);
  }
  return programs.length > 0 ? programs : [inspectOther];
}

function nameOf(word: string): string {
  const name = basename(word).toLowerCase();
  const versionAt = name.lastIndexOf('@');
  return versionAt > 0 ? name.slice(0, versionAt) : (/^(python|pypy|pip|perl|ruby|php)[\d.]+$/.exec(name)?.[1] ?? name);
}

/** Follows a shell command, and reports what each program in it would do. */
export function inspectScript(script: string, cwd: string, inspection: Inspection): void {
  const { policy, budget } = inspection;
  const known = new Map<string, Program[]>();
  // What an allow-listed command starts is allowed with it: `npx vitest` covers `vitest`.
  let isUnderAllowListed = false;

  function onProgram(call: Call): string {
    const invocation = invoke(call, shell, inspection);
    const { name, argv } = invocation;
    const wasUnderAllowListed = isUnderAllowListed;
    if (policy.strict && !isUnderAllowListed) {
      isUnderAllowListed = isAllowListed(argv, policy.strict.allow);
      if (!isUnderAllowListed && !isReadOnly(argv)) inspection.deny('not_allowed', `runs ${argv.join(' ')}`);
    }
    if (!isKnown(name)) inspection.noteUnknown(`runs ${argv.join(' ')}`);
    inspectControl(invocation);
    const programs = known.get(name) ?? programsNamed(name);
    known.set(name, programs);
    const output = programs.map((program) => program(invocation)).find((result) => typeof result === 'string');
    isUnderAllowListed = wasUnderAllowListed;
    return output ?? UNKNOWN_LINES;
  }

  function onParseError(message: string): void {
    if (policy.strict) inspection.deny('not_allowed', `cannot be parsed (${message}): ${script}`);
    inspection.noteUnknown(`cannot be parsed: ${message}`);
  }

  const shell = new Shell(
    { onProgram, onParseError, onOpen: (access, path) => inspection.touch(access, path, cwd) },
    budget,
  );
  const variables = new Map([
    ['HOME', [policy.home]],
    ['TMPDIR', [policy.tempDirs[0] ?? UNKNOWN]],
    ['DONEGATE_HOME', [policy.stateDir]],
  ]);
  // To zsh, `>! file` writes the file. To bash it writes `!`, so such a script is read both ways.
  for (const reading of new Set([script, script.replace(/(>&?)!|(>>|>&)\|/g, '$1$2 ')]))
    shell.runScript(reading, { cwd, variables: new Map(variables), functions: new Map(), pushedDirs: [] }, UNKNOWN);
}

function invoke(call: Call, shell: Shell, inspection: Inspection): Invocation {
  const [program = '', ...args] = call.argv;
  return {
    ...call,
    name: nameOf(program),
    args,
    shell,
    inspection,
    touch(access, paths, cwd = call.scope.cwd) {
      for (const path of paths) if (path && path !== '-') inspection.touch(access, path, cwd);
    },
    start: (argv, scope = call.scope, stdin = call.stdin) => shell.runCall({ argv, scope, stdin }),
    startScript: (script, scope = call.scope, stdin = call.stdin) =>
      shell.runScript(script, copyScope(scope, shell.budget), stdin),
    fork: (folder = '.') => ({ ...copyScope(call.scope, shell.budget), cwd: resolvePath(call.scope.cwd, folder) }),
  };
}
