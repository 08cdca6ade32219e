import type { Interpreter } from './scope.ts';
import { assignWord, type Call, copyScope, readVariable, type Scope } from './scope.ts';
import { resolvePath, splitWords, UNKNOWN } from './text.ts';

/** Returns what the builtin prints, if anything. */
type Builtin = (args: string[], call: Call, shell: Interpreter) => unknown;

const operandsOf = (args: string[]): string[] => args.filter((arg) => !/^-./.test(arg));

function changeDir(scope: Scope, target: string | undefined): void {
  const previous = scope.cwd;
  scope.cwd = resolvePath(previous, target ?? UNKNOWN);
  scope.variables.set('OLDPWD', [previous]);
}

const declare: Builtin = (args, { scope }) => {
  for (const arg of args) assignWord(scope, arg);
};

const readLines: Builtin = (args, { scope, stdin }) =>
  scope.variables.set(args.at(-1) ?? 'MAPFILE', stdin.split('\n').filter(Boolean));

/** The builtins that change the scope or run more script. */
export const BUILTINS = new Map<string, Builtin>(
  Object.entries<Builtin>({
    cd(args, { scope }, { budget }) {
      const [target = readVariable(scope, 'HOME')] = operandsOf(args);
      changeDir(scope, target === '-' ? readVariable(scope, 'OLDPWD') : target);
      budget.spendOn(scope.cwd);
    },
    pushd(args, { scope }, { budget }) {
      const [target = scope.pushedDirs.pop()] = operandsOf(args);
      scope.pushedDirs.push(budget.spendOn(scope.cwd));
      changeDir(scope, target);
    },
    popd: (_, { scope }) => changeDir(scope, scope.pushedDirs.pop() ?? scope.cwd),
    export: declare,
    declare,
    typeset: declare,
    local: declare,
    readonly: declare,
    unset(args, { scope }) {
      for (const name of args) scope.variables.set(name, ['']);
    },
    set(args, { scope }) {
      if (args.includes('--')) scope.variables.set('@', args.slice(args.indexOf('--') + 1));
    },
    shift: ([count = '1'], { scope }) => scope.variables.set('@', scope.variables.get('@')?.slice(Number(count)) ?? []),
    read(args, { scope, stdin }) {
      const names = args.filter((arg) => /^[A-Za-z_]\w*$/.test(arg));
      const fields = splitWords(stdin.split('\n', 1)[0] ?? '');
      for (const [index, name] of names.entries()) {
        const value = index === names.length - 1 ? fields.slice(index).join(' ') : fields[index];
        scope.variables.set(name, [value || UNKNOWN]);
      }
    },
    mapfile: readLines,
    readarray: readLines,
    eval: (args, { scope, stdin }, shell) => shell.runScript(args.join(' '), scope, stdin),
    trap(args, { scope }, shell) {
      const [script, signal] = operandsOf(args);
      if (signal && script && script !== '-') shell.runScript(script, copyScope(scope, shell.budget), UNKNOWN);
    },
  }),
);
