import { isListed, Options, type Syntax } from '../../shell/options.ts';
import { isKnown } from '../../shell/text.ts';
import { inspectCode } from '../code/calls.ts';
import type { Language } from '../code/tokens.ts';
import { inspectLoad } from './control.ts';
import { denyHiddenArguments, inspectOther } from './other.ts';
import { fromTable, type Invocation, type Programs } from './program.ts';
import { openScript } from './shells.ts';

interface Interpreter extends Syntax {
  language: Language;
  /** Options whose value is code. */
  code: string;
  /** Options with which the operands are files that are read line by line. */
  filters?: string;
}

const TABLE: Record<string, Interpreter> = {
  'python pypy': { language: 'python', code: '-c', values: '-m -W -X' },
  'node nodejs tsx ts-node bun': {
    language: 'javascript',
    code: '-e --eval -p --print -pe',
    values: '-r --require --import --loader --env-file --input-type',
  },
  ruby: { language: 'ruby', code: '-e', values: '-r -I', attached: '-i -F', filters: '-n -p' },
  perl: { language: 'perl', code: '-e -E', values: '-I', attached: '-i -M -m -F', filters: '-n -p -a' },
  php: { language: 'perl', code: '-r', values: '-d' },
};

function inspectInterpreter(interpreter: Interpreter, invocation: Invocation): void {
  const { args, inspection, touch } = invocation;
  const values = `${interpreter.code} ${interpreter.values}`;
  const moduleAt = interpreter.language === 'python' ? args.indexOf('-m') : -1;
  if (moduleAt !== -1 && args.slice(0, moduleAt).every((arg) => arg.startsWith('-'))) {
    inspectModule({ ...invocation, args: args.slice(moduleAt + 1) });
    return;
  }
  const options = new Options(args, { ...interpreter, values, stopsAtOperand: true });
  if (options.has('--version --help -V')) return;
  if (interpreter.language === 'javascript') {
    for (const module of options.values('-r --require --import --loader')) inspectLoad(module, invocation);
  }
  const isInline = options.has(interpreter.code);
  const code = isInline ? options.values(interpreter.code).join('\n') : openScript(options.operands, invocation);
  const operands = options.operands.slice(isInline ? 0 : 1);
  if (options.has(interpreter.filters)) touch(options.has('-i') ? 'write' : 'read', operands);
  denyHiddenArguments(invocation);
  if (code === undefined) return;
  if (!isKnown(code)) inspection.noteUnknown(`runs ${invocation.name} code that is only partly known`);
  inspectCode(code, interpreter.language, operands, invocation);
}

function inspectModule(invocation: Invocation): void {
  const [module, ...rest] = invocation.args;
  const { operands } = new Options(rest, { values: '--indent --prompt' });
  if (module === 'json.tool') {
    invocation.touch('read', operands.slice(0, 1));
    invocation.touch('write', operands.slice(1));
  } else if (module === 'venv') {
    invocation.touch(
      'write',
      operands.map((folder) => `${folder}/bin/python`),
    );
  } else if (isListed('black isort ruff autopep8 pip', module ?? '')) invocation.start(invocation.args);
  else inspectOther(invocation);
}

function awk({ args, touch, startScript }: Invocation): void {
  const options = new Options(args, { values: '-F -v -f -i -e' });
  const operands = [...options.operands];
  const code = options.has('-f -e') ? options.values('-e').join('\n') : (operands.shift() ?? '');
  const files = operands.filter((operand) => !/^\w+=/.test(operand));
  touch(options.value('-i') === 'inplace' ? 'write' : 'read', files);
  const strings: string[] = [];
  const bare = code.replace(/"((?:[^"\\\n]|\\.){0,4096})"/g, (_, text: string) => `"${strings.push(text) - 1}"`);
  const variables = new Map<string, string | undefined>();
  for (const word of [...options.values('-v'), ...operands]) {
    const [, name, value] = /^(\w+)=(.*)/s.exec(word) ?? [];
    if (name) variables.set(name, value);
  }
  for (const [, name = '', index] of bare.matchAll(/\b(\w{1,99}) ?= ?"(\d+)"/g))
    variables.set(name, strings[Number(index)]);
  const found = (pattern: RegExp) =>
    [...bare.matchAll(pattern)].map(
      ([, index, name = '']) => (index ? strings[Number(index)] : variables.get(name)) ?? '',
    );
  // Only after `print` is `>` a redirection rather than a comparison.
  touch('write', found(/\bprintf?\b[^;{}\n>]{0,200}>>? ?\(?(?:"(\d+)"|(\w+))/g));
  touch('read', found(/\bgetline\b[^;{}\n<]{0,50}< ?(?:"(\d+)"|(\w+))/g));
  const commands = [/\bsystem ?\( ?(?:"(\d+)"|(\w+))/g, /[^|]\| ?"(\d+)"/g, /"(\d+)" ?\| ?getline/g].flatMap(found);
  for (const command of commands) startScript(command);
}

export const INTERPRETERS: Programs = {
  ...fromTable(TABLE, inspectInterpreter),
  'awk gawk mawk nawk': awk,
  deno(invocation) {
    const [command, code = ''] = new Options(invocation.args).operands;
    if (command === 'eval') inspectCode(code, 'javascript', [], invocation);
    else inspectOther(invocation);
  },
};
