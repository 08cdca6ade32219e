export class TooComplexError extends Error {}

const MAX_SCRIPT_CHARS = 500_000;
const MAX_RESCANNED_CHARS = 10_000_000;
const MAX_RESCANS = 256;
const MAX_HEREDOCS = 5000;
export const MAX_BRACE_WORDS = 100_000;
export const MAX_ARGUMENTS = 5000;
const MAX_DEPTH = 100;
const MAX_STEPS = 100_000;
const CHARS_PER_STEP = 100;

/** The parser scans a script once more for each substitution or heredoc that is open, so this comes first. */
export function checkScriptSize(source: string): void {
  if (source.length > MAX_SCRIPT_CHARS) throw new TooComplexError(`is longer than ${MAX_SCRIPT_CHARS} characters`);
  if (source.split('<<', MAX_HEREDOCS + 2).length > MAX_HEREDOCS + 1) {
    throw new TooComplexError(`holds "<<" more than ${MAX_HEREDOCS} times`);
  }
  const substitutions = source.split(/[$<>]\(/, MAX_RESCANS + 1).length - 1;
  if (substitutions * source.length > MAX_RESCANNED_CHARS) {
    throw new TooComplexError('has too many substitutions for its length');
  }
}

/** Counts work rather than time, so that a command gets the same verdict on a slow machine. */
export class Budget {
  private steps = 0;
  private depth = 0;

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > MAX_STEPS) throw new TooComplexError(`takes more than ${MAX_STEPS} steps to follow`);
  }

  spendOn(text: string): string {
    this.spend(text.length / CHARS_PER_STEP);
    return text;
  }

  nest<T>(work: () => T): T {
    this.spend(1);
    if (++this.depth > MAX_DEPTH) throw new TooComplexError(`is nested more than ${MAX_DEPTH} levels deep`);
    const result = work();
    this.depth--;
    return result;
  }
}
