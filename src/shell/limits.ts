export class TooComplexError extends Error {}

export const MAX_SCRIPT_CHARS = 500_000;
export const MAX_BRACE_WORDS = 100_000;
export const MAX_ARGUMENTS = 5000;
const MAX_DEPTH = 100;
const MAX_STEPS = 100_000;
const CHARS_PER_STEP = 100;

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
