import { type ParseArgsConfig, parseArgs } from 'node:util';
import type { Phase } from '../core/state.ts';
import type { Caller } from '../gate/caller.ts';
import { hostServices } from '../hosts/adapters.ts';
import { hostFacts, isAgentShell } from '../hosts/hosts.ts';
import { messageOf, UsageError } from '../system/errors.ts';
import { writeLine } from './terminal.ts';

/** Carries out one command, and returns its exit code. */
export type Command = (args: string[], name: string) => Promise<number> | number;

/** Each line of `usage` and `examples` follows "donegate NAME". The whole must fit 24 lines of 80 columns. */
export interface Help {
  summary: string;
  usage: string[];
  /** The meaning of each flag that does not speak for itself. */
  flags?: Record<string, string>;
  examples: string[];
}

export const EXIT_CODES: Record<Phase, number> = { done: 0, running: 1, waiting: 2, failed: 3, abandoned: 3 };
export const ERROR_CODES = { usage: 64, input: 65, fault: 70 };

export function terminalCaller(): Caller {
  return { cwd: process.cwd(), via: 'cli', prefix: 'donegate ', hostFacts, hosts: hostServices() };
}

export function readArgs<const Options extends ParseArgsConfig['options']>(
  args: string[],
  options: Options,
  maxPositionals: number,
): ReturnType<typeof parseArgs<{ options: Options; allowPositionals: true; tokens: true }>> {
  try {
    const parsed = parseArgs({ args, options, allowPositionals: true, tokens: true });
    if (parsed.positionals.length > maxPositionals)
      throw new Error(`Unexpected argument '${parsed.positionals[maxPositionals]}'`);
    return parsed;
  } catch (error) {
    throw new UsageError(messageOf(error).replace(/\. To specify a positional.*/s, ''));
  }
}

export function refuseSeveral(values: object, names: string[]): void {
  const [one, other] = names.filter((name) => name in values);
  if (other) throw new UsageError(`Give --${one} or --${other}, not both.`);
}

export function refuseAgent(deed: string): void {
  if (isAgentShell())
    throw new UsageError(`Only the user can ${deed}, and this is an agent's shell. Use a terminal of your own.`);
}

export function print(text: string): void {
  writeLine(process.stdout, text);
}

/** For progress and remarks, which must not spoil stdout. */
export function printAside(text: string): void {
  writeLine(process.stderr, text);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}
