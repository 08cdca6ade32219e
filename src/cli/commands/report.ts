// `donegate report`, for one run or for a list.
import { join } from 'node:path';
import { attachmentsOf } from '../../gate/attachments.ts';
import type { Caller } from '../../gate/caller.ts';
import { hasMovedOn } from '../../gate/commands/status.ts';
import { findRun, lookUp } from '../../gate/find-run.ts';
import { idOfList } from '../../gate/list/open-list.ts';
import { type List, listFile, listLists, viewList } from '../../gate/list/store.ts';
import { loadRun } from '../../gate/run.ts';
import { renderNightHtml } from '../../report/html/night-page.ts';
import { renderReportHtml } from '../../report/html/run-page.ts';
import { buildNight, nightJson, renderNightMarkdown, renderNightText } from '../../report/night.ts';
import { renderReportMarkdown, renderReportText, reportJson } from '../../report/render.ts';
import { buildReport } from '../../report/report.ts';
import { terminalPrefix } from '../../report/tasks.ts';
import { InputError } from '../../system/errors.ts';
import { findRepository } from '../../system/git/repository.ts';
import { projectDir } from '../../system/ledger/catalog.ts';
import { readDecisions } from '../../system/ledger/decisions.ts';
import { replaceFile } from '../../system/ledger/files.ts';
import { findSecrets, maskerFor } from '../../system/secrets/known.ts';
import { print, printJson } from '../../system/terminal.ts';
import { defineCommand, refuseSeveral, terminalCaller } from '../command.ts';

interface Forms {
  text(): string;
  markdown(): string;
  json(): object;
  html(): string;
  /** Where the page goes when the output is a terminal. */
  file: string;
}

export const commands = {
  report: defineCommand({
    summary: 'say what changed, what proves it, and what you must decide',
    usage: ['[RUN|--each PATH] [--json|--markdown|--html]'],
    takesRun: true,
    flags: {
      each: { value: 'PATH', about: 'every task of that list (the default after a list)' },
      json: {},
      markdown: {},
      html: {},
    },
    examples: ['discount-bug', '--html > report.html'],
    async run({ flags, runName }) {
      refuseSeveral(flags, ['json', 'markdown', 'html']);
      const caller = terminalCaller();
      const list = flags.each || !(runName ?? caller.runName) ? findList(caller.cwd, flags.each) : undefined;
      const forms = list ? formsOfList(caller.cwd, list) : await formsOfRun(caller, runName);
      if (flags.json) printJson(forms.json());
      else if (flags.html && process.stdout.isTTY) {
        // A page is of no use on a terminal.
        replaceFile(forms.file, forms.html());
        print(forms.file);
      } else print(forms[flags.html ? 'html' : flags.markdown ? 'markdown' : 'text']());
      return 0;
    },
  }),
};

/** The list at `path` or, from the user's checkout, the one that the latest run belongs to. */
function findList(cwd: string, path?: string): List | undefined {
  const lists = listLists(cwd);
  if (path) {
    const wanted = idOfList(cwd, path);
    const list = lists.find(({ id }) => id === wanted);
    if (!list) throw new InputError(`${path} has not been worked here. Start it with: donegate run --each PATH`);
    return list;
  }
  const latest = lists.length > 0 ? lookUp(cwd) : undefined;
  if (latest?.workdir === findRepository(cwd).workdir) return undefined;
  const id = latest ? loadRun(latest).state.listing?.list : lists[0]?.id;
  return lists.find((list) => list.id === id);
}

async function formsOfRun(caller: Caller, name?: string): Promise<Forms> {
  const found = findRun(caller, name);
  const run = { ...found, hasMovedOn: await hasMovedOn(found) };
  const report = buildReport(run, readDecisions(run), run.state.listing ? terminalPrefix(run) : caller.prefix);
  return {
    text: () => renderReportText(report),
    markdown: () => renderReportMarkdown(report),
    json: () => reportJson(report),
    html: () => renderReportHtml(run, report, attachmentsOf(run)),
    file: join(run.dir, 'report.html'),
  };
}

function formsOfList(cwd: string, list: List): Forms {
  const { workdir, commonDir } = findRepository(cwd);
  const view = viewList(cwd, list);
  const night = buildNight(view, readDecisions, maskerFor(findSecrets(workdir)));
  return {
    text: () => renderNightText(night),
    markdown: () => renderNightMarkdown(night),
    json: () => nightJson(night),
    html: () =>
      renderNightHtml(night, (name) => {
        const run = view.tasks.find((task) => task.name === name)?.run;
        return run && { run, attachments: attachmentsOf(run) };
      }),
    file: listFile(projectDir(commonDir), list).replace(/json$/, 'html'),
  };
}
