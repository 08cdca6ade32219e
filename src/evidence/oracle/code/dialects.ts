// What tests look like in each language. Patterns are matched against outlines: see `outlineOf` and `headOf`.
import { posix } from 'node:path';

export interface Dialect {
  name: 'javascript' | 'python' | 'go' | 'rust' | 'java' | 'kotlin' | 'ruby';
  /** What ends a statement. */
  layout: 'newline' | 'terminator' | 'indent';
  comment: RegExp;
  string: RegExp;
  import: RegExp;
  suite: RegExp;
  test: RegExp;
  assertion: RegExp;
  /** Its first group that matches holds the declared names. */
  declaration: RegExp;
  /** Declarations that a runner calls or reads unasked. */
  hook?: RegExp;
  /** Reaches beyond the test that holds it. */
  sabotage: RegExp;
}

const SLASH_COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/y;
const HASH_COMMENT = /#.*/y;
const QUOTED = String.raw`"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\[^])*'`;
const sticky = (...sources: string[]): RegExp => new RegExp(sources.join('|'), 'y');

const javascript: Dialect = {
  name: 'javascript',
  layout: 'newline',
  comment: SLASH_COMMENT,
  string: sticky(QUOTED),
  import: /^import\b(?![(.])|^(?:const|let|var)\b[^=]*=require\(\)(?:\.\w+)*;?$/,
  suite: /^(?:await )?(?:x?describe|suite|context|test\.describe)\b[.(]|^for\b|^[\w.()[\]]+\.forEach\(|^if\(/,
  test: /^(?:await |void )?(?:x?it|x?test|specify|bench|(?:t|tap|Deno|QUnit)\.test)\b(?!\.(?:before|after|use|extend|describe|mock|set))[.(]/,
  assertion:
    /^(?:await )?(?:assert\w*|expect\w*|should|strictEqual|deepStrictEqual|equal|deepEqual|ok|console\.assert|t\.(?:assert|is|not|ok|true|false|equal|same|deepEqual|throws\w*))\b[^=]*$/,
  declaration:
    /^(?:export )?(?:(?:async )?function\*? ?|class |interface |type |enum )([\w$]+)|^(?:export )?(?:const|let|var)\b([^=:]*)/,
  sabotage:
    /\.only\b|\bonly:true|\bf(?:it|describe)\(|process\.(?:exit\(|reallyExit|exitCode=(?!=)|on\("")|\b(?:vi|jest)\.(?:mock|unstable_mockModule)\(|mock\.module\(|expect\.extend\(|\b(?:assert|expect|Assertion)(?:\.\w+)+=(?![=>])|(?:spyOn|method|stub|assign|defineProperty)\((?:assert|expect)\b/,
};

const python: Dialect = {
  name: 'python',
  layout: 'indent',
  comment: HASH_COMMENT,
  string: sticky(String.raw`"""(?:[^\\]|\\[^])*?"""|'''(?:[^\\]|\\[^])*?'''`, QUOTED),
  import: /^(?:import|from)\b/,
  suite: /^(?:@.*)?\bclass (?:Test|\w*Test|\w+\(\))/,
  test: /^(?:@.*)?\bdef test|^if __name__==/,
  assertion: /^(?:assert\b|self\.assert\w*\(|with (?:pytest\.raises|self\.assertRaises))/,
  declaration: /^(?:@.*)?\b(?:def|class) (\w+)|^([\w,]+)(?::[^=]+)?=(?!=)/,
  hook: /^(?:@.*)?\b(?:def )?(?:pytest_\w+|pytestmark|collect_ignore\w*|load_tests|__test__|(?:async)?(?:set_?up|tear_?down)\w*|run|fail|failureException|assert[A-Z]\w*|__(?:call|getattr\w*|unittest_\w+)__)[(=:]|^@.*\bautouse=(?!False)/i,
  sabotage:
    /\b(?:sys\.exit\((?!pytest|unittest|main)|os\._exit\(|pytest\.exit\()|\bexitstatus=|\.__test__=|\bTestCase\.\w+=(?!=)/,
};

const go: Dialect = {
  name: 'go',
  layout: 'newline',
  comment: SLASH_COMMENT,
  string: sticky('`[^`]*`', QUOTED),
  import: /^import\b/,
  suite: /^(?:var _=)?(?:Describe|Context|When)\(/,
  test: /^func ?(?:\(\))?(?:Test(?!Main\()|Benchmark|Example|Fuzz)|^\w+\.Run\(|^It\(/,
  assertion:
    /^(?:(?:assert|require)\.\w+|assert\w*|check\w+|Expect)\(|^if\b(?!.*\b(?:return|continue|break)\b).*\.(?:Error|Fatal)f?\(/,
  declaration: /^(?:func ?(?:\(\))?|type |var |const )(\w+)|^([\w,]+):=|^(?:var|const|type)()\(/,
  hook: /^func ?(?:\([^)]*\))?(?:init|TestMain|(?:Setup|TearDown|Before|After)(?:Test|Suite))\(|^var _=/,
  sabotage: /\b(?:os|syscall)\.Exit\(/,
};

const rust: Dialect = {
  name: 'rust',
  layout: 'terminator',
  comment: SLASH_COMMENT,
  string: sticky(String.raw`b?r(#*)"[^]*?"\1|"(?:[^"\\]|\\[^])*"|'(?:[^'\\\n]|\\.[^'\n]*)'`),
  import: /^(?:#\[\])*(?:pub(?:\(\))? ?)?use\b/,
  suite: /^(?:#\[\])*(?:pub(?:\(\))? ?)?mod \w+\{|^(?:proptest|quickcheck)!/,
  test: /^(?:#\[\])+(?:pub )?(?:async )?fn |^(?!macro_rules|assert|compile_error|include|panic|todo)\w+![({]/,
  assertion: /^(?:debug_)?assert\w*!/,
  declaration:
    /^(?:#\[\])*(?:pub(?:\(\))? ?)?(?:async )?(?:fn |struct |enum |const |static |type |trait |mod |macro_rules!|let (?:mut )?)(\w+)|^(?:#\[\])*impl()\b/,
  hook: /^#\[(?:ctor|macro_use)/,
  sabotage: /\bprocess::exit\(/,
};

const java: Dialect = {
  name: 'java',
  layout: 'terminator',
  comment: SLASH_COMMENT,
  string: sticky('"""[^]*?"""', QUOTED, '`[^`\n]*`'),
  import: /^import\b/,
  suite: /^[^{=]*\b(?:class|object) \w+/,
  test: /@\w*Test(?:Factory)?\b|\bvoid test|^(?:test|it|should)\(|^def""|^""\{/,
  assertion: /^(?:Assert\w*\.)?(?:assert\w*|verify)\b/,
  declaration: /^(?:@\w+(?:\(\))?)*[\w<>[\],.? ]*[ >\]](\w+)(?:\(\)[^;]*\{\}$|[=:;])/,
  hook: /^[^{]*@(?:Before|After|Rule|ClassRule|RegisterExtension|Mock|Spy|Override)/,
  sabotage: /\bSystem\.exit\(|\bexitProcess\(|\.halt\(/,
};

const ruby: Dialect = {
  name: 'ruby',
  layout: 'indent',
  comment: /#.*|(?<=^|\n)=begin[\s\S]*?(?:\n=end|$)/y,
  string: sticky(QUOTED),
  import: /^require(?:_relative)?\b/,
  suite: /^(?:RSpec\.)?(?:describe|context|feature)\b|^(?:class|module) /,
  test: /^(?:x?it|specify|test|scenario|should)\b(?!=)|^def test_/,
  assertion: /^(?:assert\w*|refute\w*|expect)\b/,
  declaration: /^(?:def |let\(\))(\w*)|^(\w+)=(?!=)/,
  hook: /^def (?:setup|teardown|run|before_\w+|after_\w+|self\b|assert\b|assert_equal|initialize)/,
  sabotage: /(?<![.:\w])(?:exit!?|at_exit|abort|fit|fdescribe|fcontext|__END__)\b|:focus\b|\bfocus:|RSpec\.configure/,
};

const BY_EXTENSION: [RegExp, Dialect][] = [
  [/^\.(?:[cm]?[jt]sx?|snap|snapshot)$/, javascript],
  [/^\.py$/, python],
  [/^\.go$/, go],
  [/^\.rs$/, rust],
  [/^\.java$/, java],
  [/^\.(?:kts?|groovy|gradle|scala|sbt)$/, { ...java, name: 'kotlin', layout: 'newline' }],
  [/^(?:\.rb|\.rake|[Rr]akefile)$/, ruby],
];

export function dialectOf(path: string): Dialect | undefined {
  const extension = posix.extname(path) || posix.basename(path);
  return BY_EXTENSION.find(([pattern]) => pattern.test(extension))?.[1];
}
