// What differs between two runs of the same code. Every repeat is bounded or anchored, to keep long lines linear.

const IN_ANY_TEXT = [
  /(?:\/private)?\/(?:tmp|var\/tmp|var\/folders)\/[^\s'"`:,)\]]*/g,
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
  /\b(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? )(?:\w{3} +\d\d?|\d\d? \w{3})(?: \d{4})?\b/g,
  /\b\d{4}[-/]\d\d[-/]\d\d(?:[T _]\d\d[:_-]\d\d[:_-]\d\d(?:[._,]\d+)?Z?)?|\b\d\d?\/\d\d?\/\d{4}\b/g,
  /\b\d\d?:\d\d(?::\d\d(?:[.,]\d+)?(?:\s[AP]M)?|\.\d+)\b/g,
  /\b(?:\d+m ?)?\d+(?:[.,]\d+)? ?(?:[nuµm]?s|secs?|(?:milli)?seconds?|min)\b/g,
  /\b0x[\da-f]{6,}\b/gi,
  /\b1\d{9}(?:\d{3}){0,3}(?:\.\d+)?\b/g,
  /(?<=\b(?:pid|process|port|seed|goroutine|duration_ms|time|elapsed|localhost|127\.0\.0\.1)["':= ]{1,3})[\d.]+/gi,
  /(?<=\(node:|thread '[^']{1,200}' \()\d+/g,
];

// In output these may be the very values under test, so there they count.
const IN_NAMES = [/\b(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{6,}\b/gi, /\b\d+\.\d{4,}(?:e-\d+)?|\d{5,}/g];

function mask(text: string, patterns: RegExp[]): string {
  return patterns.reduce((masked, pattern) => masked.replace(pattern, '\0'), text);
}

/** Hides durations, times, process ids, addresses and temporary paths. */
export function maskOutput(text: string): string {
  return mask(text, IN_ANY_TEXT);
}

/** Also hides what looks random: long numbers, and words that mix letters with digits. */
export function maskName(name: string): string {
  return mask(maskOutput(name), IN_NAMES);
}
