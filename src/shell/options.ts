/** Option names are lists separated by spaces, such as `-o --output`. */
export interface Syntax {
  /** Options that take a value. */
  values?: string;
  /** Short options whose value, if any, is attached, as in `sed -i.bak`. */
  attached?: string;
  /** Options end at the first operand, as they do for a program that starts another. */
  stopsAtOperand?: boolean;
  /** For a program that may not follow getopt: `-cover` is one option, and `--` ends nothing. */
  isLoose?: boolean;
}

export const isListed = (names: string | undefined, name: string): boolean =>
  names?.includes(name) === true && !name.includes(' ') && ` ${names} `.includes(` ${name} `);

/** A command's arguments, split as getopt would. Options that the syntax does not list are taken to have no value. */
export class Options {
  readonly operands: string[] = [];
  private readonly given: { name: string; value: string }[] = [];

  constructor(args: readonly string[], syntax: Syntax = {}) {
    let hasEnded = false;
    for (let index = 0; index < args.length; index++) {
      const arg = args[index] ?? '';
      if (syntax.isLoose && (arg === '-' || arg === '--')) continue;
      if (hasEnded || arg.length < 2 || arg[0] !== '-') {
        this.operands.push(arg);
        hasEnded ||= syntax.stopsAtOperand === true;
      } else if (arg === '--') hasEnded = true;
      else if (this.readOption(arg, args[index + 1], syntax, args)) index++;
    }
  }

  has(names: string | undefined): boolean {
    return this.given.some(({ name }) => isListed(names, name));
  }

  values(names: string | undefined): string[] {
    return this.given.filter(({ name }) => isListed(names, name)).map(({ value }) => value);
  }

  value(names: string | undefined): string | undefined {
    return this.values(names).at(-1);
  }

  /** Says whether the next argument was used up. */
  private readOption(
    arg: string,
    next: string | undefined,
    { values, attached, isLoose }: Syntax,
    args: readonly string[],
  ): boolean {
    const [name = ''] = arg.split('=', 1);
    const value = name === arg ? undefined : arg.slice(name.length + 1);
    if (isLoose || arg.startsWith('--') || (name.length > 2 && isListed(values, name))) {
      // The value of `--color` is optional, so only these words count as one.
      const isColor = isListed('--color --colour', name) && isListed('always never auto', next ?? '');
      const takesNext = value === undefined && (isColor || isListed(values, name));
      this.given.push({ name, value: (takesNext ? next : value) ?? '' });
      return takesNext;
    }
    for (let at = 1; at < arg.length && /\w/.test(arg.charAt(at)); at++) {
      const [letter, rest] = [`-${arg[at]}`, arg.slice(at + 1)];
      const takesValue = isListed(values, letter);
      this.given.push({ name: letter, value: takesValue ? rest || (next ?? '') : rest });
      if (takesValue) return !rest;
      if (isListed(attached, letter)) return !rest && isSuffix(next, args);
    }
    return false;
  }
}

/** BSD sed takes the suffix as the next argument. GNU sed would take it as the script or, after `-e`, as a file. */
function isSuffix(word: string | undefined, args: readonly string[]): boolean {
  if (!word) return word === '';
  return /^(?:[.~_][\w.~-]*|bak|orig)$/.test(word) && !args.some((arg) => /^-(?:\w*[ef]|-[ef])/.test(arg));
}

/** The values given to these options of any program. */
export function optionValues(args: string[], values: string): string[] {
  return new Options(args, { values, isLoose: true }).values(values).filter(Boolean);
}

/** The arguments of any program that are neither options nor the values of these options. */
export function operandsOf(args: string[], values?: string): string[] {
  return new Options(args, { values, isLoose: true }).operands;
}
