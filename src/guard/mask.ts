const SECRET_WORD = '(?:secret|token|passw(?:or)?d|passphrase|pwd|credentials?|api[_-]?key|[_-]key|[_-]pass|_auth)';
const SECRET_HINTS = ['secret', 'token', 'pass', 'pwd', 'credential', 'key', '_auth'];
const VALUE = `(?:"[^"\\n]*"|'[^'\\n]*'|[^\\s"'&;|]+)`;

/**
 * Each pattern's first group is kept, and the rest of the match is masked. Bounded repeats keep them linear.
 * Compiling them is slow, so each comes with hints: every match holds one of those.
 */
const PATTERNS: [hints: string[], pattern: string][] = [
  [['private key'], '(-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----)[^]*?(?=-----END|$)'],
  [['://'], '(://[^\\s:/@]{0,200}:)[^\\s/@]{1,500}(?=@)'],
  [['bearer', 'authorization'], '(\\b(?:bearer|authorization: ?(?:basic|token)) )[\\w.~+/=-]{6,}'],
  [['-u'], '((?:^|\\s)(?:-u|--user)[ =]["\']?[^\\s:]{1,200}:)[^\\s"\']+'],
  [SECRET_HINTS, `(${SECRET_WORD}[\\w-]{0,40}["']?(?: ?= ?|: ?))${VALUE}`],
  [SECRET_HINTS, `(--[\\w-]{0,40}${SECRET_WORD} )(?!-)${VALUE}`],
  [
    [
      'sk-',
      'k_live',
      'k_test',
      'ghp_',
      'gho_',
      'ghu_',
      'ghs_',
      'ghr_',
      'github_pat',
      'glpat',
      'xox',
      'npm_',
      'hf_',
      'aiza',
    ],
    '()\\b(?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|npm_|hf_|AIza)[\\w-]{16,}',
  ],
  [['akia', 'asia'], '()\\b(?:AKIA|ASIA)[A-Z0-9]{16}\\b'],
  [['eyj'], '()(?<![\\w-])eyJ[\\w-]{8,}\\.[\\w-]{8,}\\.[\\w-]*'],
];

/** Replaces what looks like a key, token or password with `***`. */
export function maskSecrets(text: string): string {
  const lower = text.toLowerCase();
  const likely = PATTERNS.filter(([hints]) => hints.some((hint) => lower.includes(hint)));
  return likely.reduce((masked, [, pattern]) => masked.replace(new RegExp(pattern, 'gi'), '$1***'), text);
}
