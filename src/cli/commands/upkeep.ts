// The commands that take a run's work somewhere, or remove it.

import parse from 'parse-duration';
import { finishedTasks } from '../../features/list/standing.ts';
import type { Caller } from '../../gate/caller.ts';
import { findRun } from '../../gate/find-run.ts';
import { listLists, viewList } from '../../gate/list/store.ts';
import type { Run } from '../../gate/run.ts';
import { readPath } from '../../gate/typed/values.ts';
import { exportRun } from '../../gate/upkeep/export.ts';
import { harvestRun } from '../../gate/upkeep/harvest.ts';
import { deleteRun, pruneRuns } from '../../gate/upkeep/remove.ts';
import { undoRun } from '../../gate/upkeep/undo.ts';
import { InputError, UsageError } from '../../system/errors.ts';
import { print, withProgress } from '../../system/terminal.ts';
import { defineCommand, refuseAgent, terminalCaller } from '../command.ts';

export const commands = {
  undo: defineCommand({
    summary: 'put the files back as they were after a pass',
    usage: ['[RUN] --to PASS|undo-N [--force]'],
    takesRun: true,
    flags: { to: { value: 'PASS' }, force: { about: 'also files that were written after the run ended' } },
    examples: ['--to 3', 'discount-bug --to undo-1'],
    async run({ flags, runName }) {
      const { to } = flags;
      if (to === undefined) throw new UsageError('Name the pass to go back to: --to 2, or --to 0 for the start.');
      refuseAgent('undo a run');
      const caller = terminalCaller();
      print(
        await withProgress('Putting the files back', () => undoRun(findRun(caller, runName), caller, to, flags.force)),
      );
      return 0;
    },
  }),

  harvest: defineCommand({
    summary: "bring a finished run's branch into the checkout",
    usage: ['[RUN] [--force]', '--all'],
    takesRun: true,
    flags: {
      all: { about: 'every task of the latest list that is done' },
      force: { about: 'even if it failed or left files out, and with no check of the merge' },
    },
    examples: ['discount-bug'],
    async run({ flags, runName }) {
      refuseAgent('harvest a run');
      const caller = terminalCaller();
      if (flags.all && runName) throw new UsageError('Name one run, or give --all.');
      for (const found of flags.all ? finishedRuns(caller) : [findRun(caller, runName)])
        print(await withProgress(`Bringing in ${found.name}`, () => harvestRun(found, caller, flags.force)));
      return 0;
    },
  }),

  export: defineCommand({
    summary: 'pack ledger, report and evidence into one archive',
    usage: ['[RUN]'],
    takesRun: true,
    flags: { output: { value: 'FILE', short: 'o' } },
    examples: ['discount-bug --output evidence.tar.gz'],
    async run({ flags, runName }) {
      const caller = terminalCaller();
      const found = findRun(caller, runName);
      const file = readPath(caller.cwd, flags.output ?? `donegate-${found.name}.tar.gz`);
      await withProgress('Writing the archive', () => exportRun(found, caller.prefix, file));
      print(file);
      return 0;
    },
  }),

  delete: defineCommand({
    summary: 'remove one ended run',
    usage: ['RUN [--force]'],
    takesRun: true,
    flags: { force: { about: 'even if its work is nowhere else' } },
    examples: ['discount-bug'],
    async run({ flags, runName }) {
      if (!runName) throw new UsageError('Name the run to delete. donegate list shows them.');
      refuseAgent('delete a run');
      const caller = terminalCaller();
      const found = findRun(caller, runName);
      print(await withProgress(`Deleting ${found.name}`, () => deleteRun(found, caller, flags.force)));
      return 0;
    },
  }),

  prune: defineCommand({
    summary: 'remove old ended runs',
    usage: ['[--force]'],
    flags: { 'older-than': { value: '30d' }, 'dry-run': {}, force: { about: 'even those whose work is nowhere else' } },
    examples: ['--older-than 7d --dry-run'],
    async run({ flags }) {
      const olderThanMs = readAge(flags['older-than'] ?? '30d');
      refuseAgent('prune runs');
      const choice = { olderThanMs, isForced: flags.force, isDryRun: flags['dry-run'] };
      print(await withProgress('Pruning', () => pruneRuns(terminalCaller(), choice)));
      return 0;
    },
  }),
};

function finishedRuns({ cwd }: Caller): Run[] {
  const [list] = listLists(cwd);
  if (!list)
    throw new InputError('This repository has had no list. Name the run to harvest; donegate list shows them.');
  const runs = finishedTasks(viewList(cwd, list).tasks).flatMap(({ run }) =>
    run?.state.commit && run.state.commit !== run.state.harvested ? run : [],
  );
  if (runs.length === 0) print(`No finished task of ${list.title} is left to bring in.`);
  return runs;
}

/** A bare number would count as milliseconds, and "3M" as minutes: either would delete far more than was meant. */
function readAge(text: string): number {
  const ms = /^(0|(\d+ ?(s|min|h|hours?|d|days?|w|weeks?|months?|y|years?))+)$/i.test(text) ? parse(text) : null;
  if (ms !== null) return ms;
  throw new UsageError(`--older-than needs an age such as 12h, 30d or 8w, or 0 for every ended run. It got: ${text}`);
}
