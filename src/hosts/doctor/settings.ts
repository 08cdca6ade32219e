import { quote } from 'shell-quote';
import { readText } from '../../system/disk.ts';
import { pluginDir } from '../../system/ledger/places.ts';
import type { Remark } from './finding.ts';

export const PLUGIN = 'donegate@donegate';

/** One of a host's settings files. Lists of them start with the one that wins. */
export interface Layer {
  file: string;
  values: unknown;
  /** Set by an administrator, not by the user. */
  isManaged: boolean;
}

function dig(values: unknown, path: string[]): unknown {
  return path.reduce(
    (value, key) => (value && typeof value === 'object' ? Reflect.get(value, key) : undefined),
    values,
  );
}

/** The layer that decides a setting, if it sets it to `value`. */
export function findSetting<Each extends Layer>(layers: Each[], path: string[], value: boolean): Each | undefined {
  const layer = layers.find(({ values }) => dig(values, path) !== undefined);
  return dig(layer?.values, path) === value ? layer : undefined;
}

/** A command that turns a setting into its opposite and leaves the rest of the file as it is. */
export function composeFlip(
  { file, values, isManaged }: Layer,
  path: string[],
  parse: (text: string) => unknown,
): string | undefined {
  if (isManaged) return undefined;
  const value = dig(values, path);
  const pattern = `(${path.at(-1)?.replace(/\W/g, '.')}\\W+)${value}`;
  const lines = readText(file).split('\n');
  // Other tables may have a key of the same name, so the parser tells which line it is.
  const index = lines.findIndex((line, at) => {
    const flipped = line.replace(new RegExp(pattern), `$1${!value}`);
    return flipped !== line && dig(parse(lines.with(at, flipped).join('\n')), path) === !value;
  });
  if (index < 0) return undefined;
  return `perl -pi -e 's/${pattern}/$1${!value}/ if $. == ${index + 1}' ${quote([file])}`;
}

export function nameLayer({ file, isManaged }: Layer): string {
  return isManaged ? `${file}, which only your administrator can change` : file;
}

export function reportMissing(fix: string): Remark {
  return { level: 'problem', text: 'donegate is not installed.', fix, cause: 'missing' };
}

/** The running copy of donegate, which is a marketplace too. */
export function quoteOwnFolder(): string {
  return quote([pluginDir()]);
}
