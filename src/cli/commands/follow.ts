// The commands that show what runs are doing, and have done.

import { some } from '../../core/phrases.ts';
import { findRun, hasHostGone, loadRuns, runsAround } from '../../gate/find-run.ts';
import { followList, isAtWork, type List, listLists, viewList } from '../../gate/list/store.ts';
import { diffRun } from '../../gate/upkeep/diff.ts';
import { type Screen, watchRun } from '../../gate/upkeep/watch.ts';
import { isAgentShell } from '../../hosts/hosts.ts';
import { listJson, renderList } from '../../report/list.ts';
import { computeStats, renderStats } from '../../report/stats.ts';
import { renderMorning, renderTasks, tasksJson } from '../../report/tasks.ts';
import { renderDone, renderWaiting } from '../../report/verdict.ts';
import { readObservations } from '../../system/ledger/outcomes.ts';
import { paint, print, printAside, printJson, redrawer, showLive } from '../../system/terminal.ts';
import { escapeControls, oneLine } from '../../system/text/plain.ts';
import { defineCommand, EXIT_CODES, terminalCaller } from '../command.ts';

const screen: Screen = {
  add(lines) {
    if (lines.length > 0) print(lines.join('\n'));
  },
  show: showLive,
};

export const commands = {
  list: defineCommand({
    summary: "list this repository's runs",
    usage: [''],
    flags: { json: {} },
    examples: ['', '--json'],
    run({ flags }) {
      const { runs, unreadable } = loadRuns(runsAround(process.cwd()));
      // From a sandbox no host can be seen.
      const listed = runs.map((found) => ({ ...found, hasHostGone: !isAgentShell() && hasHostGone(found) }));
      const [latest] = listLists(process.cwd());
      const view = latest && viewList(process.cwd(), latest);
      const shown = view?.isAtWork || view?.tasks.some(({ run }) => run) ? view : undefined;
      const others = listed.filter(({ dir }) => !shown?.tasks.some(({ run }) => run?.dir === dir));
      const tables = [
        ...(shown ? [renderTasks(shown)] : []),
        ...(others.length > 0 ? [renderList(others, Date.now())] : []),
      ];
      if (flags.json) printJson({ runs: listJson(listed), tasks: shown && tasksJson(shown) });
      else print(tables.join('\n\n') || 'This repository has no run.');
      if (unreadable.length > 0) printAside(`Not listed, since a newer donegate wrote them: ${some(unreadable)}`);
      return 0;
    },
  }),

  watch: defineCommand({
    summary: 'follow a run, or a list of tasks, live',
    usage: ['[RUN]'],
    takesRun: true,
    examples: ['', 'discount-bug'],
    async run({ runName }) {
      const caller = terminalCaller();
      const list = runName || caller.runName ? undefined : listLists(caller.cwd).find(isAtWork);
      if (list) return watchList(caller.cwd, list);
      const rested = await watchRun(findRun(caller, runName), screen);
      screen.add([(rested.state.phase === 'waiting' ? renderWaiting : renderDone)(rested, caller.prefix)]);
      return EXIT_CODES[rested.state.phase];
    },
  }),

  diff: defineCommand({
    summary: 'show what a run has changed',
    usage: ['[RUN] [--pass N]'],
    takesRun: true,
    flags: { pass: { value: 'N', about: 'only what that pass changed' }, stat: {} },
    examples: ['discount-bug', '--pass 2 --stat'],
    async run({ flags, runName }) {
      const found = findRun(terminalCaller(), runName);
      const { text, leftOut } = await diffRun(found, { pass: flags.pass, isStat: flags.stat });
      process.stdout.write(process.stdout.isTTY ? renderForTerminal(text.toString()) : text);
      if (leftOut.length > 0) printAside(oneLine(`Also changed, but protected or too large to show: ${some(leftOut)}`));
      return 0;
    },
  }),

  stats: defineCommand({
    summary: 'sum up your runs on this machine',
    usage: [''],
    flags: { json: {} },
    examples: [''],
    run({ flags }) {
      const { observations, unreadable } = readObservations();
      const stats = computeStats(observations, unreadable);
      if (flags.json) printJson(stats);
      else print(renderStats(stats));
      return 0;
    },
  }),
};

async function watchList(cwd: string, list: List): Promise<number> {
  const draw = redrawer();
  const view = await followList(cwd, list, (each) => draw(renderTasks(each, process.stdout.rows)));
  draw('');
  print(renderMorning(view));
  return EXIT_CODES[view.tasks.every(({ state }) => state === 'done') ? 'done' : 'waiting'];
}

function renderForTerminal(patch: string): string {
  const safe = escapeControls(patch.replaceAll('\r\n', '\n'));
  return safe.replace(/^[+-].*/gm, (line) => paint(line.startsWith('+') ? 'green' : 'red', line));
}
