import type { Budget } from '../../shell/limits.ts';

export type Language = 'python' | 'javascript' | 'ruby' | 'perl';

export interface Token {
  /** A `command` is a string in backticks, which Ruby and Perl hand to the shell. */
  kind: 'string' | 'command' | 'pattern' | 'name' | 'mark';
  text: string;
  /** In a string, matches the expressions that are filled in. Its group is the expression. */
  holes?: RegExp;
}

const NAME = /[$@]?\w+|\$/y;
const MARK = /::|->|=>|[=!<>]==?|=~|\?\.|[^\s]|\n/y;
const PATTERN_LITERAL = /\/(?:[^/\\\n]|\\.){1,200}\//y;
/** Perl's `s`, `tr` and `y`, with any of the usual delimiters. */
const SUBSTITUTION = /(?:s|tr|y)([/|#!@~])(?:(?:(?!\1)[^\\]|\\.){0,500}\1){2}/sy;
const HOLES: Record<Language, RegExp> = {
  python: /\{([^{}]*)\}/g,
  javascript: /\$\{([^{}]*)\}/g,
  ruby: /#\{([^{}]*)\}/g,
  perl: /(\$\w+(?:\{\w+\})?)/g,
};

function matchAt(pattern: RegExp, code: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(code)?.[0];
}

/** Splits code far enough to tell its strings and comments from its calls. */
export function readTokens(code: string, language: Language, budget: Budget): Token[] {
  const tokens: Token[] = [];
  const skipTo = (end: string, from: number) => (code.indexOf(end, from) + 1 || code.length + 1) - 1;
  for (let at = 0; at < code.length; ) {
    budget.spend(0.1);
    const char = code.charAt(at);
    const previous = tokens.at(-1);
    if (code.startsWith(language === 'javascript' ? '//' : '#', at)) at = skipTo('\n', at);
    else if (language === 'javascript' && code.startsWith('/*', at)) at = skipTo('*/', at + 2) + 2;
    else if ('\'"`'.includes(char)) {
      const prefix = language === 'python' && /[rbfu]/i.test(code.charAt(at - 1)) ? (tokens.pop()?.text ?? '') : '';
      const quote = language === 'python' && code.startsWith(char.repeat(3), at) ? char.repeat(3) : char;
      const isOneLine = quote.length === 1 && char !== '`' && (language === 'python' || language === 'javascript');
      const start = at + quote.length;
      let end = start;
      while (end < code.length && !code.startsWith(quote, end) && !(isOneLine && code[end] === '\n')) {
        end += code[end] === '\\' ? 2 : 1;
      }
      const isFilled = { python: /f/i.test(prefix), javascript: char === '`', ruby: char !== "'", perl: char !== "'" };
      tokens.push({
        kind: char === '`' && language !== 'javascript' ? 'command' : 'string',
        text: code.slice(start, end).replace(/\\(["'\\n])/g, (_, escaped) => (escaped === 'n' ? '\n' : escaped)),
        holes: isFilled[language] ? HOLES[language] : undefined,
      });
      at = end + quote.length;
    } else {
      const startsValue = language !== 'python' && (!previous || /^(?:[(,=;{!]|=~|m|if)$/.test(previous.text));
      const pattern =
        (language === 'perl' ? matchAt(SUBSTITUTION, code, at) : undefined) ??
        (char === '/' && startsValue ? matchAt(PATTERN_LITERAL, code, at) : undefined);
      const name = matchAt(NAME, code, at);
      const text = pattern ?? name ?? matchAt(MARK, code, at);
      if (text) tokens.push({ kind: pattern ? 'pattern' : name ? 'name' : 'mark', text });
      at += text?.length ?? 1;
    }
  }
  return tokens;
}
