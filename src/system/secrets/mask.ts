// Masks what has the shape of a secret. Prose and code that only speak of one stay as they are.

export type Mask = (text: string) => string;

export const MASKED = '***';

const SECRET_WORD =
  '(?:secret|token|passw(?:or)?d|passphrase|credentials?|(?:api|access|private|secret)[_-]?key|[_-](?:key|pass|pwd|auth))';
const SECRET_HINTS = ['secret', 'token', 'pass', 'pwd', 'credential', 'key', 'auth'];
const QUOTED = `"[^"\\n]{1,2000}"|'[^'\\n]{1,2000}'`;
/** A variable, such as $TOKEN, is no secret. */
const WORD = `(?![$\`{<=>])[^\\s"'\`&;|]+`;
const TOKEN_STARTS =
  'sk- sk_live_ sk_test_ rk_live_ rk_test_ whsec_ ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ glpat- xoxa- xoxb- xoxp- xoxr- xoxs- xapp- npm_ pypi- hf_ dop_v1_ shpat_ AIza ya29. SG.'.split(
    ' ',
  );

interface Shape {
  /** Compiling a pattern is slow, and the guard is in a hurry. Every match holds one of these, in lower case. */
  hints: string[];
  /** Its first group is kept, and the rest of the match is the value. Bounded repeats keep it linear. */
  pattern: string;
  isSecret?: (value: string, lead: string) => boolean;
}

const SHAPES: Shape[] = [
  {
    hints: ['private key'],
    pattern: '(-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----)(?:[\\w\\s+/=:,\\\\…]|-(?!----))+',
  },
  { hints: ['://'], pattern: '(://[^\\s:/@]{0,200}:)(?![${<])[^\\s/"\'`]{1,500}(?=@)' },
  { hints: ['authorization'], pattern: '(\\bauthorization["\']?: ?["\']?(?:basic|bearer|token) )[\\w.~+/=-]{6,}' },
  { hints: ['bearer'], pattern: '(\\bbearer )[\\w.~+/=-]{6,}', isSecret: looksRandom },
  {
    hints: ['-u'],
    pattern: '((?:^|\\s)(?:-u|--user)[ =]["\']?[^\\s:]{1,200}:)(?!\\$)[^\\s"\']+',
    isSecret: (_, lead) => !/[ =]["']?(?:\d+|https?):$/.test(lead),
  },
  {
    hints: SECRET_HINTS,
    pattern: `(\\b[\\w-]{0,60}${SECRET_WORD}["']?(?: ?= ?|: ?))(?:${QUOTED}|${WORD})`,
    isSecret: isAssignedSecret,
  },
  { hints: SECRET_HINTS, pattern: `(--[\\w-]{0,40}${SECRET_WORD} )(?!-)(?:${QUOTED}|${WORD})` },
  {
    hints: TOKEN_STARTS.map((start) => start.toLowerCase()),
    pattern: `()\\b(?:${TOKEN_STARTS.join('|').replaceAll('.', '\\.')})(?:[\\w-]{16,}(?:\\.[\\w-]{16,})?|[\\w-]+(?=…))`,
    // npm_config_update_notifier and sk-folding-cube-inner are names.
    isSecret: (value) => TOKEN_STARTS.some((start) => value.startsWith(start)) && /[A-Z\d]|[a-z]{16}/.test(value),
  },
  { hints: ['hooks.slack.com'], pattern: '(hooks\\.slack\\.com/services/)[\\w/]{16,}' },
  { hints: ['akia', 'asia'], pattern: '()\\b(?:AKIA|ASIA)[A-Z0-9]{16}\\b', isSecret: (value) => !/[a-z]/.test(value) },
  { hints: ['eyj'], pattern: '()(?<![\\w-])eyJ[\\w-]{8,}\\.[\\w-]{8,}\\.[\\w-]*' },
];

/** Replaces what looks like a key, token or password. `maskerOf` also knows a project's own secrets. */
export function maskSecrets(text: string): string {
  const lower = text.toLowerCase();
  return SHAPES.filter(({ hints }) => hints.some((hint) => lower.includes(hint))).reduce(
    (masked, { pattern, isSecret = () => true }) =>
      masked.replace(new RegExp(pattern, 'gi'), (match, lead: string) =>
        isSecret(match.slice(lead.length), lead) ? lead + MASKED : match,
      ),
    text,
  );
}

/** A copy of plain data with every string masked. Mask before rendering, which escapes and cuts text. */
export function maskStrings<T>(data: T, mask: Mask): T {
  return JSON.parse(JSON.stringify(data), (_, value) => (typeof value === 'string' ? mask(value) : value));
}

/** Whether it holds a long run of letters mixed with digits, as no word does. */
export function looksRandom(text: string): boolean {
  return (text.match(/[a-z\d]{8,}/gi) ?? []).some((run) => /\d/.test(run) && /[a-z]/i.test(run));
}

/** Tells `API_KEY=abc` and `password: "hunter2"` from `token = next()`, `password: string` and `foreign_key: "id"`. */
function isAssignedSecret(value: string, lead: string): boolean {
  const isTight = /\w=$/.test(lead);
  if (/^["']?(?:\$|(?:true|false|null|none|undefined|[01])\W*$)/i.test(value)) return false;
  if (isTight && !/[a-z]/.test(lead)) return true;
  const isSureName = /(?:secret|passw(?:or)?d|passphrase|api.?key|(?:access|auth|api).?token)\W*$/i.test(lead);
  if (/^["']/.test(value)) return !/\s/.test(value) && (isSureName || looksRandom(value));
  if (/[([]|^[a-z_]+\.[a-z_]|Array\b/i.test(value)) return false;
  return looksRandom(value) || (isSureName && (isTight ? !/[,)]/.test(value) : /[a-z]\d/i.test(value)));
}
