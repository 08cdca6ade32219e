const SECRET_WORD = '(?:secret|token|passw(?:or)?d|passphrase|pwd|credentials?|api[_-]?key|[_-]key|[_-]pass|_auth)';
const VALUE = `(?:"[^"\\n]*"|'[^'\\n]*'|[^\\s"'&;|]+)`;

/** Each pattern's first group is kept, and the rest of the match is masked. Bounded repeats keep them linear. */
const PATTERNS = [
  '(-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----)[^]*?(?=-----END|$)',
  '(://[^\\s:/@]{0,200}:)[^\\s/@]{1,500}(?=@)',
  '(\\b(?:bearer|authorization: ?(?:basic|token)) )[\\w.~+/=-]{6,}',
  '((?:^|\\s)(?:-u|--user)[ =]["\']?[^\\s:]{1,200}:)[^\\s"\']+',
  `(${SECRET_WORD}[\\w-]{0,40}["']?(?: ?= ?|: ?))${VALUE}`,
  `(--[\\w-]{0,40}${SECRET_WORD} )(?!-)${VALUE}`,
  '()\\b(?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|npm_|hf_|AIza)[\\w-]{16,}',
  '()\\b(?:AKIA|ASIA)[A-Z0-9]{16}\\b',
  '()(?<![\\w-])eyJ[\\w-]{8,}\\.[\\w-]{8,}\\.[\\w-]*',
];

/** Replaces what looks like a key, token or password with `***`. */
export function maskSecrets(text: string): string {
  return PATTERNS.reduce((masked, pattern) => masked.replace(new RegExp(pattern, 'gi'), '$1***'), text);
}
