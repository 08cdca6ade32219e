import type { Phase } from '../core/state.ts';
import type { Caller } from '../gate/caller.ts';
import { type GivenFlag, type Options, RUN_OPTION } from '../gate/typed/options.ts';
import { hostServices } from '../hosts/adapters.ts';
import { hostFacts, isAgentShell } from '../hosts/hosts.ts';
import { UsageError } from '../system/errors.ts';

/** All there is to a command: its parsing, help and completion come from this. */
export interface Command<Flags extends Options = Options> {
  summary: string;
  /** Each line of `usage` and `examples` follows "donegate NAME". The help must fit 24 lines of 80 columns. */
  usage: string[];
  examples: string[];
  flags?: Flags;
  /** It takes a run's name, as its first word or after --run. */
  takesRun?: boolean;
  /** How many other words it takes. With no end to them and no flags, every argument is a word. */
  maxWords?: number;
  /** What follows `--` is for another program. */
  passesOn?: boolean;
  /** Returns the exit code. */
  run(input: Input<Flags>): Promise<number> | number;
}

export interface Input<Flags extends Options = Options> {
  flags: Values<Flags>;
  /** The same flags, as they were typed. */
  given: GivenFlag[];
  words: string[];
  runName?: string;
  passedOn: string[];
}

export type Values<Flags extends Options> = { [Name in keyof Flags]?: ValueOf<Flags[Name]> };

type ValueOf<Flag> = Flag extends { isRepeatable: true }
  ? string[]
  : Flag extends { value: string } | { choices: readonly string[] }
    ? string
    : boolean;

/** Gives `run` the types of the flags that the command declares. */
export function defineCommand<const Flags extends Options>(command: Command<Flags>): Command {
  return command as Command;
}

export function flagsOf({ flags, takesRun }: Command): Options {
  return { ...flags, ...(takesRun && { run: RUN_OPTION }) };
}

export const EXIT_CODES: Record<Phase, number> = { done: 0, running: 1, waiting: 2, failed: 3, abandoned: 3 };
export const ERROR_CODES = { usage: 64, input: 65, fault: 70 };

export function terminalCaller(): Caller {
  const runName = process.env.DONEGATE_RUN || undefined;
  return { cwd: process.cwd(), via: 'cli', prefix: 'donegate ', runName, hostFacts, hosts: hostServices() };
}

export function refuseSeveral(values: object, names: string[]): void {
  const [one, other] = names.filter((name) => name in values);
  if (other) throw new UsageError(`Give --${one} or --${other}, not both.`);
}

export function refuseAgent(deed: string): void {
  if (isAgentShell())
    throw new UsageError(`Only the user can ${deed}, and this is an agent's shell. Use a terminal of your own.`);
}
