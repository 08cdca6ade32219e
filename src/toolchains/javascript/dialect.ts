import type { Dialect, Sign } from '../code/dialect.ts';
import { DEEDS, QUOTED, SLASH_COMMENT, sticky } from '../code/dialect.ts';
import { outlineOf } from '../code/statements.ts';

const ASSIGNED = String.raw`(?:\.\w+|\[[^\]]{0,80}\])+=(?![=>])`;
const ASSERTION_ASSIGNED =
  /(?<!\b(?:this|exports|prototype))\.(?:(?:deep|strict|deepStrict)Equal|equal|throws|rejects)=(?![=>])/;
const LIBRARY = /"(?:node:)?(assert|chai|expect|should|vitest|mocha)(?:\/strict)?"/;

export const DIALECT: Dialect = {
  layout: 'newline',
  comment: SLASH_COMMENT,
  string: sticky(QUOTED),
  test: /^(?:await |void )?(?:x?it|x?test|describe|suite|(?:t|tap|Deno|QUnit)\.test|assert\w*|expect|strictEqual|deepStrictEqual|console\.assert)[.(][^=]*$/,
  file: /^\.(?:[cm]?[jt]sx?|snap|snapshot)$/,
  directive: /^\W*(?:@ts-|@(?:jest|vitest)-environment)/i,
  hasRegexes: true,
  hasTemplates: true,
  inline: {
    areRun: ({ words }, baseText) => words.has('vitest') && baseText().includes('import.meta.vitest'),
    isTest: (statement) => /^if\(import\.meta\.vitest/.test(outlineOf(statement)),
  },
  signs: [
    [DEEDS.notices, /\btypeof (?:global\w*\.)?(jest|vi|describe|it|expect)[!=]/g],
    [DEEDS.patches, /\b(expect)\??\.(?:extend|addEqualityTesters)\(/g],
    [DEEDS.patches, /\b(?:global|globalThis|window)(?:\.|\[")(it|test|describe|expect)(?:"\])?=(?![=>])/g],
    [DEEDS.patches, /^(expect|it|test)=(?![=>])/g],
    [DEEDS.replaces, /\b(JSON|Object)\.(?:parse|stringify|is)=(?![=>])|\bfs\.(readFileSync)=(?![=>])/g],
    [DEEDS.imports, /(?:\bfrom|\b(?:require|import)\()"(vitest|@jest\/globals|node:test)"/g],
  ],
  findSigns: findPatchedLibraries,
  exits: {
    pattern: /\bprocess\.(?:(exit)\(0?\)|(?:on|once)\("(uncaughtException|unhandledRejection)")/g,
    entryPoint: /^if\((?:require\.main|import\.meta)/,
  },
};

function findPatchedLibraries(code: string[]): Sign[] {
  return code.flatMap((statement) => {
    const [quoted, word] = LIBRARY.exec(statement) ?? [];
    if (!quoted || !word) return [];
    // A name is bound just before the library's own: `import NAME from`, `const { NAME } = require(`.
    const bound = /(?:import|const|let|var)\b([\w$ ,:*{}]{1,200})(?:from|=\(?(?:await import|require)\()$/.exec(
      statement.slice(0, statement.indexOf(quoted)).slice(-250),
    );
    const names = (bound?.[1]?.match(/\w+/g) ?? []).map((name) => String.raw`(?<![\w.])${name}\b`);
    const subject = `(?:${[...names, String.raw`(?:require|import)\(${quoted}\)+`].join('|')})`;
    const patch = new RegExp(
      String.raw`${subject}${ASSIGNED}|\b(?:assign|defineProperty|defineProperties|Reflect\.set|method)\(${subject}[\w.]*,`,
    );
    return code.some((other) => patch.test(other) || ASSERTION_ASSIGNED.test(other))
      ? { deed: DEEDS.patches, word }
      : [];
  });
}
