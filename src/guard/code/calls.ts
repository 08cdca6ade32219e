import type { Budget } from '../../shell/limits.ts';
import { readVariable, type Scope } from '../../shell/scope.ts';
import { joinPath, markWildcards, resolvePath, UNKNOWN } from '../../shell/text.ts';
import type { Access } from '../places.ts';
import { inspectLoad } from '../programs/control.ts';
import type { Invocation } from '../programs/program.ts';
import { type CodeCall, CodeReader, fillIn, textValue, type Value } from './reader.ts';
import type { Language } from './tokens.ts';

/** Calls by name, and what they do to each argument in turn. */
const FILE_CALLS: [RegExp, ...Access[]][] = [
  [/(?:^|\.)(?:(?:write|append|output)(?:Text)?File|mkdir|truncate|createWriteStream)(?:Sync)?$/, 'write'],
  [/^(?:(?:File|IO|Bun)\.(?:bin)?write|FileUtils\.(?:touch|mkdir_p)|file_put_contents|write_file)$/, 'write'],
  [
    /(?:^|\.)(?:makedirs|chmodSync|to_csv|to_json|savefig|set_key|(?<!\bstr\.)extractall)$|^(?:os|fs)\.(?:chmod|chown|utime)$/,
    'write',
  ],
  [/(?:^|\.)(?:rm|rmdir|unlink|rmtree|rm_rf|rm_r|rm_f|removedirs)(?:Sync)?$/, 'remove'],
  [/^(?:(?:os|Deno|fs-extra)\.remove(?:Sync)?|File\.delete)$/, 'remove'],
  [
    /(?:^|\.)(?:read(?:Text)?File(?:Sync)?|createReadStream|file_get_contents|read_file|dotenv_values|read_csv|read_json|require)$/,
    'read',
  ],
  [/^(?:(?:File|IO)\.(?:read|binread|readlines|foreach)|Bun\.file|YAML\.load_file)$/, 'read'],
  [
    /^(?:shutil\.copy\w*|FileUtils\.(?:cp|cp_r|copy)|copy|copytree)$|(?:^|\.)(?:copyFile|cp)(?:Sync)?$/,
    'read',
    'write',
  ],
  [
    /^(?:(?:os|fs|File|Deno)\.(?:promises\.)?)?rename(?:Sync)?$|^(?:os\.replace|shutil\.move|FileUtils\.mv)$/,
    'remove',
    'write',
  ],
  [/^(?:os|fs|File)\.(?:sym)?link(?:Sync)?$/, 'read', 'write'],
];

/** Methods of a path object: what they do to it, then to their arguments. */
const PATH_METHODS: [RegExp, Access, ...Access[]][] = [
  [/^Path\.(?:write_text|write_bytes|write|touch|mkdir|chmod|symlink_to)$/, 'write'],
  [/^Path\.(?:read_text|read_bytes|read)$/, 'read'],
  [/^Path\.(?:unlink|rmdir)$/, 'remove'],
  [/^Path\.(?:rename|replace)$/, 'remove', 'write'],
];

const OPENS = /^(?:(?:io|codecs|gzip|os|fs|fs\.promises|File)\.)?open(?:Sync)?$|^(?:fopen|File\.new)$/;
const STARTS =
  /^(?:(?:subprocess|sp)\.\w+|(?:os|Kernel|IO|pty)\.(?:system|popen|spawn)|Open3\.\w+|system|shell_exec|check_call|check_output|Popen)$|^(?:(?:child_process|childProcess|cp)\.)?(?:exec|spawn|execFile)(?:Sync)?$/;
const JOINS =
  /^(?:(?:os\.)?path\.(?:join|resolve|abspath|realpath|expanduser)|File\.(?:join|expand_path)|join|resolve|expanduser|str)$/;
const MAKES_PATH = /^(?:pathlib\.)?Path$|^Pathname\.new$/;
const ENVIRONMENTS = ['process.env', 'os.environ', 'ENV', '$ENV'];
const LOADS = /^(?:require|import|Worker|(?:child_process\.|cp\.)?fork)$/;
const MAX_ROUNDS = 50;
const MAX_REREAD_CHARS = 30_000;

/** Judges the plain file and process calls in inline code. A path that is computed is unknown. */
export function inspectCode(code: string, language: Language, args: string[], invocation: Invocation): void {
  if (language === 'javascript') for (const module of importedModules(code)) inspectLoad(module, invocation);
  // Where a loop ends differs by language, so the whole code is read again for each item of the longest list.
  const mostRounds = Math.min(MAX_ROUNDS, MAX_REREAD_CHARS / code.length);
  let rounds = 1;
  for (let round = 0; round < rounds; round++) {
    readCode(code, language, args, invocation, (items) => {
      rounds = Math.max(rounds, Math.min(items.length, mostRounds));
      return items[round] ?? items[0];
    });
  }
}

function readCode(
  code: string,
  language: Language,
  args: string[],
  invocation: Invocation,
  pickItem: (items: Value[]) => Value | undefined,
): void {
  const { budget } = invocation.shell;
  const scope = invocation.fork();
  const variables = new Map<string, Value>();
  for (const [name, [value = '']] of scope.variables) {
    for (const owner of ENVIRONMENTS) variables.set(`${owner}.${name}`, textValue(value));
  }
  budget.spend(variables.size / 10);
  const argv = (first: string[]) => ({
    ...textValue(UNKNOWN),
    items: [...first, ...args].map((arg) => textValue(arg)),
  });
  variables
    .set('sys.argv', argv([UNKNOWN]))
    .set('process.argv', argv([UNKNOWN]))
    .set('ARGV', argv([]));
  variables.set('Dir.home', textValue(readVariable(scope, 'HOME') ?? UNKNOWN));
  for (const [local, full] of importedNames(code)) variables.set(local, textValue(UNKNOWN, full));
  const onCall = (call: CodeCall) => {
    inspectCall(call, scope, invocation);
    const result = resultOf(call, scope, budget);
    budget.spendOn(result?.text ?? '');
    return result;
  };
  new CodeReader(code, { language, variables, budget, pickItem, onCall }).readList();
}

function inspectCall(call: CodeCall, scope: Scope, invocation: Invocation): void {
  const { name, receiver, named } = call;
  const first = named.get('args') ?? named.get('file');
  const args = first && call.args.length === 0 ? [first] : call.args;
  const texts = args.map(({ text }) => text);
  const touchEach = (accesses: Access[], paths: string[]) => {
    for (const [index, access] of accesses.entries()) invocation.touch(access, [paths[index]], scope.cwd);
  };
  if (LOADS.test(name)) inspectLoad(texts[0] ?? '', { ...invocation, scope });
  const [method, ...onPath] = PATH_METHODS.find(([pattern]) => pattern.test(name)) ?? [];
  const [, ...onArgs] = FILE_CALLS.find(([pattern]) => pattern.test(name)) ?? [];
  if (method) touchEach(onPath, [receiver, ...texts]);
  // Perl's takes any number of files.
  else if (name === 'unlink') invocation.touch('remove', texts, scope.cwd);
  // A bare `require('secrets')` names a package, not a file.
  else if (name !== 'require' || /^[./]/.test(texts[0] ?? '')) touchEach(onArgs, texts);

  if (name === 'Path.open' || OPENS.test(name)) {
    const [path = '', mode = named.get('mode')?.text ?? ''] = openedBy(
      name === 'Path.open' ? [receiver, ...texts] : texts,
    );
    touchEach([/[wax+>]/.test(mode) ? 'write' : 'read'], [path]);
  } else if (/^fileinput\.(?:input|FileInput)$/.test(name)) {
    const files = named.get('files') ?? args[0];
    const paths = files?.items?.map(({ text }) => text) ?? [files?.text];
    invocation.touch(/^(?:True|1)$/.test(named.get('inplace')?.name ?? '') ? 'write' : 'read', paths, scope.cwd);
  } else if (/^(?:os|process|Dir)\.chdir$|^chdir$/.test(name)) scope.cwd = resolvePath(scope.cwd, texts[0] ?? UNKNOWN);
  else if (STARTS.test(name) && args[0]) {
    const child = invocation.fork(resolvePath(scope.cwd, named.get('cwd')?.text ?? '.'));
    const words = args.flatMap((arg) => arg.items?.map(({ text }) => text) ?? arg.text);
    const isScript = !args[0].items && (/\s/.test(args[0].text) || words.length === 1);
    if (isScript) invocation.startScript(args[0].text, child, UNKNOWN);
    else invocation.start(words, child, UNKNOWN);
  }
}

/** The path and the mode. Perl puts a handle first, and the mode before the path or joined to it. */
function openedBy(texts: string[]): (string | undefined)[] {
  const [first, second = '', third] = texts;
  const [, mode, rest] = /^(\+?[<>]{1,2})(?::\S+)?\s*(.*)$/s.exec(second) ?? [];
  if (mode) return [third ?? rest, mode];
  return first === UNKNOWN && /[./]/.test(second) ? [second, ''] : texts;
}

/** The calls that build paths, and those that load a module under its name. */
function resultOf({ name, receiver, args }: CodeCall, scope: Scope, budget: Budget): Value | undefined {
  const texts = args.map(({ text }) => text);
  const [first = UNKNOWN] = texts;
  const home = readVariable(scope, 'HOME') ?? UNKNOWN;
  const expandHome = (path: string) => (/expand/.test(name) ? path.replace(/^~(?=\/|$)/, () => home) : path);
  // Unlike the others, Node's `join` does not start again at an absolute part.
  const join = (parts: string[]) =>
    parts.length === 0
      ? '.'
      : parts.reduce((path, part) =>
          part[0] === '/' && name !== 'path.join' ? joinPath(path, part) : `${path}/${part}`,
        );
  if (/^(?:require|import|__import__)$/.test(name))
    return textValue(UNKNOWN, first.replace(/^node:/, '').replace('/', '.'));
  if (JOINS.test(name)) return textValue(expandHome(join(texts)));
  if (MAKES_PATH.test(name)) return textValue(join(texts), 'Path');
  if (/^Path\.(?:joinpath|resolve|absolute|expanduser)$/.test(name))
    return textValue(expandHome(join([receiver, ...texts])), 'Path');
  if (/(?:^|\.)(?:Path\.home|homedir)$/.test(name)) return textValue(home, 'Path');
  if (/(?:^|\.)(?:cwd|getcwd)$/.test(name)) return textValue(scope.cwd, 'Path');
  if (/(?:^|\.)(?:tmpdir|gettempdir|mk[ds]temp|mkdtempSync|mktmpdir|TemporaryDirectory)$/.test(name))
    return textValue(`${readVariable(scope, 'TMPDIR')}/tmp`);
  if (/^(?:os\.getenv|os\.environ\.get|getenv)$/.test(name))
    return textValue(readVariable(scope, first) ?? texts[1] ?? UNKNOWN);
  if (name === 'Path.glob' || name === 'Path.rglob')
    return { ...textValue(UNKNOWN), items: [textValue(`${receiver}/${markWildcards(first)}`, 'Path')] };
  if (name === 'glob.glob') return { ...textValue(UNKNOWN), items: [textValue(markWildcards(first))] };
  if (name === '.format') {
    const numbered = receiver.replace(/\{(\w+)\}/g, (_, slot) => budget.spendOn(args[Number(slot)]?.text ?? UNKNOWN));
    return textValue(fillIn(numbered, /\{\}/g, args, budget));
  }
  if (name === '.split' && args.length === 0)
    return { ...textValue(UNKNOWN), items: receiver.split(' ').map((word) => textValue(word)) };
  return undefined;
}

const IMPORTS = [
  /\bfrom (?<module>[\w.]{1,100}) import \(?(?<names>[\w, ]{1,300})/g,
  /\{(?<names>[\w\s,:]{1,300})\}\s{0,9}(?:from |=\s{0,9}require\()['"](?:node:)?(?<module>[\w/]{1,100})['"]/g,
];

/** The names that Python or JavaScript code takes from modules, each with its full name: `run` is `subprocess.run`. */
function importedNames(code: string): [local: string, full: string][] {
  return IMPORTS.flatMap((pattern) => [...code.matchAll(pattern)]).flatMap(({ groups }) =>
    (groups?.names ?? '').split(',').map((entry): [string, string] => {
      const [name = '', local = name] = entry.trim().split(/\s+as\s+|\s*:\s*/);
      return [local, `${groups?.module?.replace('/', '.')}.${name}`];
    }),
  );
}

/** The modules of JavaScript's `import` statements. */
function importedModules(code: string): string[] {
  const statements = code.matchAll(/(?:^|;) {0,99}import\b(?:[^'";]{1,300}from)? ?['"]([^'"\n]{1,4096})['"]/gm);
  return [...statements].map(([, module = '']) => module);
}
