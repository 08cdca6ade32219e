// Programs that only read the files that they are given, so a plan may name them without a question.

/** Each with the options that it may have. None of them runs a program, writes a file or takes more names from one. */
const READERS: Record<string, RegExp> = {
  grep: /^-(?:[EFGPHIiLlnoqrsvwxczh]+|[mABC]\d+|-(?:quiet|silent|count|ignore-case|recursive|(?:in|ex)clude(?:-dir)?=.+))$/,
  rg: /^-(?:[FPUiSlnoqsvwxc]+|-(?:quiet|count|ignore-case|fixed-strings|multiline|glob=.+|type=\w+))$/,
  'git grep': /^-(?:[EFGPIiLlnoqvwch]+|-(?:quiet|count|ignore-case|untracked))$/,
  test: /^-[defrsxL]$/,
  diff: /^-[qrubwB]+$/,
  cmp: /^-s$/,
  ls: /^-[1adl]+$/,
  wc: /^-[clmw]+$/,
};
const SEARCHERS = ['grep', 'rg', 'git grep'];

export function isReadOnly(argv: string[], isReadable: (path: string) => boolean): boolean {
  const program = argv.slice(0, argv[0] === 'git' ? 2 : 1).join(' ');
  const options = Object.hasOwn(READERS, program) ? READERS[program] : undefined;
  if (!options) return false;
  const searches = SEARCHERS.includes(program);
  const operands: string[] = [];
  let patterns = 0;
  const words = argv.slice(program.split(' ').length).values();
  for (const word of words) {
    if (word === '--') operands.push(...words);
    else if (searches && word === '-e') patterns += Number(words.next().value !== undefined);
    else if (!word.startsWith('-')) operands.push(word);
    else if (!options.test(word)) return false;
  }
  // What is searched for may be any text.
  const paths = operands.slice(searches && patterns === 0 ? 1 : 0);
  return paths.every((path) => (program === 'test' && path === '!') || isReadable(path));
}
