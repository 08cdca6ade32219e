import type { Dialect } from '../code/dialect.ts';
import { DEEDS, QUOTED, sticky } from '../code/dialect.ts';
import { headOf, outlineOf } from '../code/statements.ts';
export const DIALECT: Dialect = {
  layout: 'indent',
  comment: /#.*/y,
  string: sticky(String.raw`"""(?:[^\\]|\\[^])*?"""|'''(?:[^\\]|\\[^])*?'''`, QUOTED),
  file: /^\.py$/,
  directive: /^\W*(?:type: ?ignore|(?:-\*- )?coding[:=])/i,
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
