import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, posix, relative, resolve } from 'node:path';
import { judgeShards } from '../../gate/recheck/judge.ts';
import { observeShard } from '../../gate/recheck/observe.ts';
import { formatShard, parseSlot, readShards, WHOLE } from '../../gate/recheck/shards.ts';
import { FLAGS } from '../../gate/typed/flags.ts';
import { type Recheck, renderProgress, renderRecheck } from '../../report/recheck.ts';
import { renderAnnotations, renderJunit, renderMarkdown, toJson } from '../../report/recheck-formats.ts';
import { InputError, messageOf, UsageError } from '../../system/errors.ts';
import { findRepository } from '../../system/git/repository.ts';
import { findSecrets, maskerFor } from '../../system/secrets/known.ts';
import { maskStrings } from '../../system/secrets/mask.ts';
import { print, printAside, printJson, withProgress } from '../../system/terminal.ts';
import { defineCommand, EXIT_CODES, type Values } from '../command.ts';

const JOB = {
  base: { value: 'REF', about: 'the branch or commit that HEAD started from' },
  until: FLAGS.until,
  spec: { value: 'PATH', about: 'take the checks from the plan beside this spec' },
  allow: { value: 'CMD', isRepeatable: true, about: "run a plan's command that is not the project's own" },
  'allow-all': { about: 'run every such command' },
  carry: { value: 'PATH', isRepeatable: true, about: 'let the checks see this ignored file or folder' },
  shard: { value: 'I/N' },
} as const;
const VERDICT = {
  json: {},
  junit: { value: 'FILE', about: 'also write the verdict as JUnit XML' },
  markdown: { value: 'FILE', about: 'also write it as Markdown' },
  annotations: { about: 'also print GitHub annotations' },
} as const;
const OPTIONS = {
  ...JOB,
  accept: { value: 'PATH', isRepeatable: true, about: 'accept what a reason names' },
  ...VERDICT,
  out: { value: 'FILE' },
  join: {},
} as const;
const EXITS = { done: EXIT_CODES.done, not_done: EXIT_CODES.running, waiting: EXIT_CODES.waiting };

type Flags = Values<typeof OPTIONS>;

export const commands = {
  recheck: defineCommand({
    summary: 'judge HEAD from the repository alone, as in CI',
    usage: [
      '--base REF [FLAGS] [--json]',
      '--base REF [FLAGS] --shard I/N [--out FILE]',
      '--join FILE... [FLAGS] [--json]',
    ],
    flags: OPTIONS,
    maxWords: Infinity,
    examples: ['--base origin/main --until "npm test"'],
    run: ({ flags, words }) => recheckHead(flags, words),
  }),
};

async function recheckHead(values: Flags, positionals: string[]): Promise<number> {
  if (!values.join && positionals[0]) throw new UsageError(`Unexpected argument '${positionals[0]}'`);
  refuseMisuse(values);
  // What a reason names is relative to the top of the repository, wherever the command is run.
  const accept = (values.accept ?? []).map(readAccepted);
  // A shard was masked where it was made.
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
  const mask = maskerFor(findSecrets(workdir));
  const { isRed, ...shard } = await withProgress('Running the checks in a clean copy', () =>
    observeShard(workdir, request, slot, (check, output) => printAside(mask(renderProgress(check, output)))),
  );
  if (values.shard === undefined) return report(maskStrings(await judgeShards([shard], []), mask), values);

  const text = formatShard(maskStrings(shard, mask));
  if (values.out) save(values.out, text);
  else print(text);
  const outcome = isRed ? 'is not green' : 'is green, which is no verdict';
  printAside(`Shard ${slot.index}/${slot.total} ${outcome}. Give all the shards' files to donegate recheck --join.`);
  return Number(isRed);
}

function refuseMisuse(values: Flags): void {
  const refuse = (names: string[], why: string): void => {
    const name = names.find((each) => each in values);
    if (name) throw new UsageError(`--${name} ${why}`);
  };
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
