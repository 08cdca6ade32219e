// Finds out, before any model is paid for, whether donegate's hooks will fire in a host.
import { InputError, messageOf } from '../../system/errors.ts';
import { ADAPTERS } from '../adapters.ts';
import type { Remark } from '../doctor/finding.ts';
import { NotInstalled } from '../doctor/program.ts';
import { findHost } from '../hosts.ts';
import type { Attempt, Stage } from './attempt.ts';
import type { Driver } from './driver.ts';

/** The host itself is at fault, so no other run would fare better. */
export class HostError extends InputError {}

export interface ReadyHost extends Pick<Stage, 'driver' | 'args' | 'prefix'> {
  /** The user's own arguments, from after `--`. */
  hostArgs: string[];
}

export async function prepareHost(name: string, hostArgs: string[]): Promise<ReadyHost> {
  const { id, prefix } = findHost(name);
  const driver = await ADAPTERS[id].loadDriver();
  const { problems, extra } = await examine(driver, hostArgs);
  if (problems.length > 0)
    throw new InputError(
      [`donegate's hooks would not fire in ${driver.name}, so no run was started.`, ...list(problems)].join('\n'),
    );
  return { driver, prefix, hostArgs, args: [...extra, ...hostArgs] };
}

export function describeRights({ driver }: Pick<ReadyHost, 'driver'>, rights: string): string {
  return `as ${driver.name} is set up, the agent cannot edit files here. To allow that, add: -- ${rights}`;
}

/** The first model call would show this too, but only after the checks have run on the base. */
export async function refuseSignedOut({ driver, hostArgs }: ReadyHost): Promise<void> {
  // These may name another provider or key.
  if (hostArgs.some((arg) => /^(-[cp]|--(settings|config|profile|oss))/.test(arg))) return;
  const line = await driver.askSignIn({ cwd: process.cwd(), env: process.env }).catch(() => undefined);
  if (line) throw new InputError(`${driver.name} is not signed in. Run: ${line}`);
}

/** Why a conversation did not take up the run: the prompt hook's own words, or why it gave none. */
export async function explainRefusal(
  { driver, args, prefix }: Stage,
  { answer, exit, failure }: Attempt,
): Promise<string> {
  if (answer)
    return (answer.toUser ?? '').replace(/^donegate \S+ (did nothing|failed): /, '').replaceAll(prefix, 'donegate ');
  const { problems } = await examine(driver, args).catch(() => ({ problems: [] }));
  const how = exit && exit !== 'exit status 0' ? `, which ended with ${failure ?? exit}` : '';
  const causes = problems.length > 0 ? list(problems) : ['Check the arguments after --, and run donegate doctor.'];
  return [`donegate's hooks did not fire in ${driver.name}${how}.`, ...causes].join('\n');
}

async function examine(driver: Driver, args: string[]): ReturnType<Driver['prepare']> {
  try {
    return await driver.prepare({ cwd: process.cwd(), env: process.env }, args);
  } catch (error) {
    if (error instanceof NotInstalled)
      throw new InputError(
        `There is no \`${driver.program}\` on PATH. Install ${driver.name}, or name another --host.`,
      );
    throw new InputError(`Could not find out whether the hooks will fire in ${driver.name}. ${messageOf(error)}`);
  }
}

function list(problems: Remark[]): string[] {
  return problems.flatMap(({ text, fix }) => [text, ...(fix ? [`  ${fix}`] : [])]);
}
