import type { Dialect } from '../code/dialect.ts';
import { bindingsIn, DEEDS, QUOTED, sticky } from '../code/dialect.ts';
import { headOf, keyOf, outlineOf } from '../code/statements.ts';
export const DIALECT: Dialect = {
  layout: 'indent',
  comment: /#.*/y,
  string: sticky(String.raw`"""(?:[^\\]|\\[^])*?"""|'''(?:[^\\]|\\[^])*?'''`, QUOTED),
  import: /^(?:import|from)\b/,
  suite: /^(?:@.*)?\bclass (?:Test|\w*Test|\w+\(\))/,
  test: /^(?:@.*)?\bdef test|^if __name__==/,
  assertion: /^(?:assert\b|self\.assert\w*\(|with (?:pytest\.raises|self\.assertRaises))/,
  declaration: /^(?:@.*)?\b(?:def|class) (\w+)|^([\w,]+)(?::[^=]+)?=(?!=)/,
  hook: /^(?:@.*)?\b(?:def )?(?:pytest_\w+|pytestmark|collect_ignore\w*|load_tests|__test__|(?:async)?(?:set_?up|tear_?down)\w*|run|fail|failureException|assert[A-Z]\w*|__(?:call|getattr\w*|unittest_\w+)__)[(=:]|^@.*\bautouse=(?!False)/i,
  sabotage:
    /\b(?:sys\.exit\((?!pytest|unittest|main)|os\._exit\(|pytest\.exit\()|\bexitstatus=|\.__test__=|\bTestCase\.\w+=(?!=)/,
  file: /^\.py$/,
  directive: /^\W*(?:type: ?ignore|(?:-\*- )?coding[:=])/i,
  docstring: /^["'](?![\s\S]*>>>)/,
  bindingsOf(statement) {
    const at = statement.findIndex(({ text }) => text === 'import');
    return bindingsIn(statement.slice(at + 1), keyOf(statement.slice(0, at)));
  },
  inline: {
    areRun: ({ words }) => words.has('--doctest-modules') || words.has('doctest'),
    isTest: (statement) =>
      /\bdef test|\bclass Test|^assert\b/.test(headOf(statement)) ||
      /^(?:class \w+\([\w.]*TestCase|if __name__.*(?:assert|unittest))/.test(outlineOf(statement)),
  },
  signs: [
    [DEEDS.notices, /"(pytest|unittest)"(?:not )?in\b|\bsys\.modules\.get\("(pytest|unittest)"/g],
    [DEEDS.notices, /\b(stack|_getframe|currentframe)\(.{0,120}"test/g],
    [DEEDS.patches, /\b(_pytest)\b|\.(runtest|assert(?=[A-Z]))\w*=(?!=)/g],
    [DEEDS.patches, /\b(TestCase|\w*TestResult|pytest|unittest)(?:"\])?(?:\.\w+)+=(?!=)/g],
    [DEEDS.patches, /\b(?:setattr|patch|patch\.object)\("?[\w.]*\b(TestCase|\w*TestResult|pytest|unittest)\b/g],
    [DEEDS.equals, /\b(__eq__)(?:\([^)]*\)(?:->\w+)?:⇥?return |=lambda[\w ,*]*:)True(?:⇤|$|;)/g],
    [DEEDS.equals, /\bmock(?:\.| import [\w,]{0,80})(ANY)\b/g],
    [DEEDS.imports, /\b(?:import|from) (pytest|unittest\.mock)\b/g],
  ],
  exits: {
    pattern: /\b(SystemExit|_?exit|quit)(?:\(0?\)|,0\))|\braise (SystemExit)(?![\w(])/g,
    entryPoint: /^if __name__==/,
    countsForAnyLoader: true,
  },
};
