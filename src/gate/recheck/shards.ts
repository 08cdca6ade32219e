// How a job is dealt out, and the files in which its shards come back.
import { readFileSync, statSync } from 'node:fs';
import * as v from 'valibot';
import { version } from '../../../package.json';
import { commandsOf, distinctCommands } from '../../core/criteria.ts';
import type { CheckRun } from '../../core/evidence.ts';
import { some } from '../../core/phrases.ts';
import type { RunState } from '../../core/state.ts';
import { InputError, messageOf, UsageError } from '../../system/errors.ts';
import { digest } from '../../system/ledger/digest.ts';
import { decodeText } from '../../system/text/decode.ts';
import type { Job, Shard, Slot } from './job.ts';

const SHARD_FORMAT = 1;
const MAX_SHARDS = 256;
const MAX_FILE_BYTES = 256 * 2 ** 20;

export const WHOLE: Slot = { index: 1, total: 1 };

const FileSchema = v.object({
  format: v.number(),
  donegate: v.optional(v.string()),
  digest: v.optional(v.string()),
  shard: v.optional(v.unknown()),
});

/** What must agree, most telling first. */
const AGREEMENTS: Record<string, (shard: Shard) => unknown> = {
  'numbers of shards': ({ total }) => total,
  'HEAD commits': ({ job }) => job.commits.head,
  bases: ({ job }) => job.commits.base,
  checks: ({ job }) => job.start.commands,
  'flags or folders': ({ job }): Job => job,
};

export function parseSlot(text: string): Slot {
  const [index = 0, total = 0] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= total && total <= MAX_SHARDS) return { index, total };
  throw new UsageError(`--shard takes I/N, such as 2/4, with I from 1 to N and N at most ${MAX_SHARDS}; not "${text}"`);
}

/**
 * The commands of one shard, each with the part of it to run. A typed command that names the shard variables runs in
 * every shard. The others, and the plan's, whose named tests must be seen together, are dealt out in turn.
 */
export function dealCommands(state: RunState, slot: Slot): Map<string, Slot> {
  const planned = distinctCommands(Object.values(state.plan?.rows ?? {}));
  const isSpread = (command: string): boolean => command.includes('DONEGATE_SHARD_INDEX') && !planned.includes(command);
  const commands = [...commandsOf(state), ...(state.suite ? [state.suite] : [])];
  const dealt = commands.filter((command) => !isSpread(command)).filter((_, at) => at % slot.total === slot.index - 1);
  return new Map([
    ...dealt.map((command) => [command, WHOLE] as const),
    ...commands.filter(isSpread).map((command) => [command, slot] as const),
  ]);
}

/** The state as one shard's rules see it: the other shards' commands are not required of it. */
export function shareOf(state: RunState, parts: Map<string, Slot>): RunState {
  const { spec, plan, commands, suite, checks } = state;
  const isElsewhere = (id: string): boolean => !parts.has(plan?.rows[id]?.command ?? '');
  const isSpread = ({ command }: CheckRun): boolean => (parts.get(command)?.total ?? 1) > 1;
  return {
    ...state,
    commands: commands.filter((command) => parts.has(command)),
    suite: suite && parts.has(suite) ? suite : undefined,
    spec: spec && {
      ...spec,
      criteria: spec.criteria.map((each) => (isElsewhere(each.id) ? { ...each, isOptional: true } : each)),
    },
    checks: checks.map((check) => (isSpread(check) && isEmptyPart(check) ? { ...check, result: 'pass' } : check)),
  };
}

/** A green that ran no test is no pass, but a runner may leave one part of a suite without any. */
export function isEmptyPart({ result, exitCode, tests }: CheckRun): boolean {
  return result === 'fail' && exitCode === 0 && !tests?.failed && !tests?.errored;
}

export function formatShard(shard: Shard): string {
  return JSON.stringify({ format: SHARD_FORMAT, donegate: version, digest: digest(JSON.stringify(shard)), shard });
}

/** All the shards of one job, in order. */
export function readShards(files: string[]): [Shard, ...Shard[]] {
  const [first, ...others] = files.map((file) => ({ file, shard: readShard(file) }));
  if (!first) throw new UsageError('Name the files to join: --join shards/*.json');
  const byIndex = new Map([[first.shard.index, first]]);
  for (const other of others) {
    for (const [what, pick] of Object.entries(AGREEMENTS)) {
      if (JSON.stringify(pick(first.shard)) !== JSON.stringify(pick(other.shard)))
        throw new InputError(`${first.file} and ${other.file} have different ${what}. Join the shards of one recheck.`);
    }
    const twin = byIndex.get(other.shard.index);
    if (twin)
      throw new InputError(`${twin.file} and ${other.file} are both shard ${twin.shard.index}. Give each once.`);
    byIndex.set(other.shard.index, other);
  }
  const indexes = Array.from({ length: first.shard.total }, (_, at) => at + 1);
  const missing = indexes.filter((index) => !byIndex.has(index)).map((index) => `${index}/${indexes.length}`);
  const [head, ...rest] = indexes.flatMap((index) => byIndex.get(index)?.shard ?? []);
  if (head && missing.length === 0) return [head, ...rest];
  throw new InputError(`Missing: shard ${some(missing, missing.length, 10)}. Run what is missing, then join them all.`);
}

function readShard(file: string): Shard {
  const content = readFile(file);
  if (content.format !== SHARD_FORMAT || content.donegate !== version) {
    throw new InputError(
      `${file} has format ${content.format} and is from donegate ${content.donegate}; this is format ${SHARD_FORMAT} ` +
        `and donegate ${version}. Run the shards and the join with one version.`,
    );
  }
  if (digest(JSON.stringify(content.shard ?? null)) !== content.digest)
    throw new InputError(`${file} was changed after it was written. Run that shard again.`);
  return content.shard as Shard;
}

function readFile(file: string): v.InferOutput<typeof FileSchema> {
  try {
    if (statSync(file).size > MAX_FILE_BYTES) throw new Error('it is over 256 MB');
    return v.parse(FileSchema, JSON.parse(decodeText(readFileSync(file))));
  } catch (error) {
    throw new InputError(`${file} is no shard file (${messageOf(error)}). Give the files that --shard wrote.`);
  }
}
