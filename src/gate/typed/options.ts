// What a flag is, and the checks that every flag gets, whether it was typed in a conversation or in a terminal.
import { UsageError } from '../../system/errors.ts';

/** A flag with neither `value` nor `choices` is a switch. */
export interface Option {
  /** What stands for its value in the help, such as FILE. With "..." at its end it takes every word up to the next flag. */
  value?: string;
  choices?: readonly string[];
  /** A value to show when none was given. */
  example?: string;
  /** Its meaning, where the name does not say it. */
  about?: string;
  short?: string;
  isRepeatable?: boolean;
  /** Only donegate itself gives it. */
  isHidden?: boolean;
}

export type Options = Record<string, Option>;

export interface GivenFlag {
  name: string;
  value?: string;
}

export const RUN_OPTION: Option = { value: 'RUN', about: 'the run to act on' };

export function placeholderOf({ value, choices }: Option): string | undefined {
  return choices?.join('|') ?? value;
}

export function checkFlags(given: GivenFlag[], options: Options): void {
  for (const { name, value } of given) {
    const option = Object.hasOwn(options, name) ? options[name] : undefined;
    if (!option) throw unknownFlag(name, options);
    const example = option.example ?? placeholderOf(option);
    if (example && !value?.trim()) {
      const fault = value === undefined ? 'needs a value' : 'is empty. It needs a value';
      throw new UsageError(`--${name} ${fault}, as in: --${name} ${example}`);
    }
    if (!example && value) throw new UsageError(`--${name} takes no value. Put "${value}" before the first flag.`);
    const other = !option.isRepeatable && given.find((flag) => flag.name === name && flag.value !== value);
    if (other && value && other.value)
      throw new UsageError(`--${name} is given twice, as ${value} and as ${other.value}. Keep one.`);
  }
}

function unknownFlag(name: string, options: Options): UsageError {
  const known = Object.keys(options).filter((flag) => !options[flag]?.isHidden);
  const offer = known.length > 0 ? `The flags here are: --${known.join(', --')}.` : 'There are no flags here.';
  const flag = `${name.length > 1 ? '--' : '-'}${name}`;
  return new UsageError(
    `Unknown flag ${flag}. ${offer}\n` +
      `If ${flag} belongs to your text or to a check, put quotes around all of that: quoted text is never a flag.`,
  );
}
