import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, posix, relative, resolve } from 'node:path';
import { judgeShards } from '../../gate/recheck/judge.ts';
import { observeShard } from '../../gate/recheck/observe.ts';
import { formatShard, parseSlot, readShards, WHOLE } from '../../gate/recheck/shards.ts';
import { type Recheck, renderProgress, renderRecheck } from '../../report/recheck.ts';
import { renderAnnotations, renderJunit, renderMarkdown, toJson } from '../../report/recheck-formats.ts';
import { InputError, messageOf, UsageError } from '../../system/errors.ts';
import { findRepository } from '../../system/git/repository.ts';
import { type Command, EXIT_CODES, type Help, print, printAside, printJson, readArgs } from '../command.ts';
import { withProgress } from '../terminal.ts';

const [text, list, flag] = [{ type: 'string' }, { type: 'string', multiple: true }, { type: 'boolean' }] as const;
const JOB = { base: text, until: list, spec: text, allow: list, 'allow-all': flag, carry: list, shard: text };
const VERDICT = { json: flag, junit: text, markdown: text, annotations: flag };
const OPTIONS = { ...JOB, ...VERDICT, accept: list, out: text, join: flag };
const EXITS = { done: EXIT_CODES.done, not_done: EXIT_CODES.running, waiting: EXIT_CODES.waiting };

type Flags = ReturnType<typeof readArgs<typeof OPTIONS>>['values'];

export const help: Help = {
  summary: 'judge HEAD from the repository alone, as in CI',
  usage: [
    '--base REF [FLAGS] [--json]',
    '--base REF [FLAGS] --shard I/N [--out FILE]',
    '--join FILE... [FLAGS] [--json]',
  ],
  flags: {
    '--base REF': 'the branch or commit that HEAD started from',
    '--until CMD': 'a check that must pass; may be repeated',
    '--spec PATH': 'take the checks from the plan beside this spec',
    '--allow CMD': "run a plan's command that is not the project's own",
    '--allow-all': 'run every such command',
    '--accept PATH': 'accept what a reason names',
    '--carry PATH': 'let the checks see this ignored file or folder',
    '--junit FILE': 'also write the verdict as JUnit XML',
    '--markdown FILE': 'also write it as Markdown',
    '--annotations': 'also print GitHub annotations',
  },
  examples: ['--base origin/main --until "npm test"'],
};

export const run: Command = async (args) => {
  const { values, positionals } = readArgs(args, OPTIONS, args.includes('--join') ? Infinity : 0);
  refuseMisuse(values);
  // What a reason names is relative to the top of the repository, wherever the command is run.
  const accept = (values.accept ?? []).map(readAccepted);
  if (values.join) return report(await judgeShards(readShards(positionals), accept), values);
  if (!values.base) throw new UsageError('Name the branch or commit that HEAD started from: --base origin/main');

  const slot = values.shard === undefined ? WHOLE : parseSlot(values.shard);
  const { workdir, prefix } = findRepository(process.cwd());
  const request = {
    ref: values.base,
    checkDir: prefix,
    commands: [...new Set(values.until?.map((command) => command.trim()))],
    spec: values.spec && fromTop(workdir, values.spec),
    accept,
    allow: values['allow-all'] ? ('all' as const) : (values.allow ?? []),
    carry: (values.carry ?? []).map((path) => fromTop(workdir, path)),
  };
  const { isRed, ...shard } = await withProgress('Running the checks in a clean copy', () =>
    observeShard(workdir, request, slot, (check, output) => printAside(renderProgress(check, output))),
  );
  if (values.shard === undefined) return report(await judgeShards([shard], []), values);

  if (values.out) save(values.out, formatShard(shard));
  else print(formatShard(shard));
  const outcome = isRed ? 'is not green' : 'is green, which is no verdict';
  printAside(`Shard ${slot.index}/${slot.total} ${outcome}. Give all the shards' files to donegate recheck --join.`);
  return Number(isRed);
};

function refuseMisuse(values: Flags): void {
  const refuse = (names: string[], why: string): void => {
    const name = names.find((each) => each in values);
    if (name) throw new UsageError(`--${name} ${why}`);
  };
  const blank = Object.entries(values).filter(([, value]) => [value].flat().some((each) => `${each}`.trim() === ''));
  refuse(
    blank.map(([name]) => name),
    'is empty',
  );
  if (values.join) refuse(Object.keys(JOB), 'does not go with --join, which takes it from the shards');
  if (values.shard) refuse(Object.keys(VERDICT), 'does not go with --shard, which has no verdict. Give it to --join');
  else refuse(['out'], 'goes only with --shard');
}

function readAccepted(path: string): string {
  const id = isAbsolute(path) ? fromTop(findRepository(process.cwd()).workdir, path) : posix.normalize(path);
  if (/^\.?\/?$/.test(id)) throw new UsageError('--accept takes a file or a folder, not the whole repository');
  return id.replace(/\/$/, '');
}

function fromTop(workdir: string, path: string): string {
  const fromHere = relative(workdir, resolve(realpathSync(process.cwd()), path));
  if (fromHere.split('/')[0] === '..') throw new InputError(`${path} is outside the repository, ${workdir}.`);
  return fromHere || '.';
}

function report(recheck: Recheck, { json, junit, markdown, annotations }: Flags): number {
  if (json) printJson(toJson(recheck));
  else print(renderRecheck(recheck));
  // GitHub reads both streams.
  for (const line of annotations ? renderAnnotations(recheck) : []) (json ? printAside : print)(line);
  if (junit) save(junit, renderJunit(recheck));
  if (markdown) save(markdown, renderMarkdown(recheck));
  return EXITS[recheck.state];
}

function save(file: string, content: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${content}\n`);
  } catch (error) {
    throw new InputError(`${file} cannot be written (${messageOf(error)}). Name another file.`);
  }
}
