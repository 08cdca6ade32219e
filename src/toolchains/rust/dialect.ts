import type { Dialect } from '../code/dialect.ts';
import { DEEDS, SLASH_COMMENT, sticky, tidyExample } from '../code/dialect.ts';
import { outlineOf } from '../code/statements.ts';

const INLINE_TEST = /^(?:#\[[^\]]*\])*?#\[(?:cfg\((?:all\()?test\b|(?:\w+::)*(?:test|rstest|test_case|bench)\b)/;

export const DIALECT: Dialect = {
  layout: 'terminator',
  comment: SLASH_COMMENT,
  string: sticky(String.raw`b?r(#*)"[^]*?"\1|"(?:[^"\\]|\\[^])*"|'(?:[^'\\\n]|\\.[^'\n]*)'`),
  file: /^\.rs$/,
  inline: {
    areRun: ({ uses }) => uses('cargo|rustc'),
    areRunInNewFiles: true,
    isTest: (statement) => INLINE_TEST.test(outlineOf(statement)),
    nesting: {
      suite: /^(?:#\[\])*(?:pub(?:\(\))? ?)?mod \w+\{|^(?:proptest|quickcheck)!/,
      condition: /^#!?\[cfg(?:_attr)?\(/,
    },
    examplesIn,
  },
  signs: [
    [DEEDS.notices, /\b(cfg)!\(test\)|#\[(cfg)\(test\)\](?:let |return\b|if |\{)/g],
    [DEEDS.patches, /\bmacro_rules!(assert(?:_eq|_ne)?|panic)[{(]/g],
    [DEEDS.equals, /\bfn (eq)\([^)]*\)->bool\{true\}/g],
  ],
};

/** One string for each code block in a doc comment. */
function examplesIn(text: string): string[] {
  const comments = text.match(/(?:^[ \t]*\/\/[/!].*\r?\n)+/gm) ?? [];
  // A block that is never closed ends with its comment.
  return comments
    .flatMap((comment) => [
      ...comment.replace(/^[ \t]*\/\/[/!][ \t]*|\r/gm, '').matchAll(/^```(.*)\n([\s\S]*?)(?:^```|(?![\s\S]))/gm),
    ])
    .filter(([, info = '']) => /^(?:rust|should_panic|compile_fail|edition\d+|[ ,])*$/.test(info))
    .map(
      ([, info = '', code = '']) => `${info.replace('rust', '')}\n${tidyExample(code.replace(/^(?:\/\/.*)?\n/gm, ''))}`,
    );
}
