// `donegate run --each`, from the typed flags to the exit code.
import { quote } from 'shell-quote';
import { levelOf } from '../../core/levels.ts';
import type { Shard } from '../../features/list/order.ts';
import { callNotify, type Notice } from '../../gate/aftermath/notify.ts';
import { SUPERVISOR } from '../../gate/aftermath.ts';
import { draftList, takeList } from '../../gate/list/open-list.ts';
import { flagsOfTask } from '../../gate/list/plan.ts';
import { checksOfTasks, foresee, tryMachine } from '../../gate/list/preflight.ts';
import { saveList, viewList } from '../../gate/list/store.ts';
import type { GivenFlag } from '../../gate/typed/options.ts';
import { parseCount, parseTokens } from '../../gate/typed/values.ts';
import { readUserSettings } from '../../gate/user-settings.ts';
import { workList } from '../../hosts/headless/each.ts';
import { describeRights, type ReadyHost, refuseSignedOut } from '../../hosts/headless/prepare.ts';
import { renderMorning, renderPlan, summarizeTasks, tasksJson } from '../../report/tasks.ts';
import { InputError, UsageError } from '../../system/errors.ts';
import { findRepository } from '../../system/git/repository.ts';
import { projectDir } from '../../system/ledger/catalog.ts';
import { whileAwake } from '../../system/process/awake.ts';
import { findSecrets, maskerFor } from '../../system/secrets/known.ts';
import { print, printAside, printJson, withProgress } from '../../system/terminal.ts';
import { oneLine } from '../../system/text/plain.ts';
import { EXIT_CODES, terminalCaller } from '../command.ts';

export interface EachInput {
  path: string;
  flags: GivenFlag[];
  jobs?: string;
  shard?: string;
  isDryRun?: boolean;
  isJson?: boolean;
  /** Not called for a dry run. */
  connect: () => Promise<{ host: ReadyHost; signal: AbortSignal }>;
}

export async function runEach(input: EachInput): Promise<number> {
  const { path, flags, isJson } = input;
  if (flags.some(({ name }) => name === 'name')) throw new UsageError("Put --name on a task's own line in the list.");
  const jobs = parseCount('--jobs', input.jobs ?? '1');
  const cap = flags.find(({ name }) => name === 'max-tokens')?.value;
  const maxTokens = cap ? parseTokens('--max-tokens', cap) : undefined;
  const caller = terminalCaller();
  const { cwd } = caller;
  const here = findRepository(cwd);
  const { list, notes } = draftList(here, {
    path,
    shared: flags.filter(({ name }) => name !== 'max-tokens'),
    shard: input.shard ? parseShard(input.shard) : undefined,
    command: quote(['donegate', ...process.argv.slice(2)]),
  });
  const { notify } = readUserSettings(caller);
  const before = viewList(cwd, list);
  const fresh = before.tasks.filter(({ run }) => !run);
  const checksOf = checksOfTasks(cwd);
  const plan = [renderPlan(before, checksOf), ...[...notes, ...foresee(here, list, fresh)].map(asNote)].join('\n');
  (input.isDryRun && !isJson ? print : printAside)(plan);
  if (input.isDryRun) {
    const rows = tasksJson(before);
    if (isJson) printJson({ tasks: before.tasks.map((task, at) => ({ ...rows[at], checks: checksOf(task) })) });
    return 0;
  }

  const { host, signal } = await input.connect();
  const rights = host.driver.adviseRights(cwd, host.hostArgs);
  if (rights && fresh.some((task) => levelOf(flagsOfTask(task)).mayEdit))
    throw new InputError(`No task was started: ${describeRights(host, rights)}`);
  const open = before.tasks.filter(({ state }) => state === 'queued');
  if (open.length > 0) {
    const tried = withProgress('Trying what the night needs', async () => {
      await refuseSignedOut(host);
      return tryMachine(here, list, open, fresh);
    });
    for (const note of await tried) printAside(asNote(note));
  }
  const project = projectDir(here.commonDir);
  const tell = (notice: Omit<Notice, 'workdir' | 'pass'>): void => {
    const summary = maskerFor(findSecrets(here.workdir))(notice.summary);
    const facts = { ...notice, summary, workdir: here.workdir, pass: 0 };
    if (notify) callNotify(notify, facts, { ...process.env, [SUPERVISOR]: undefined });
  };
  await takeList(here, list);
  try {
    const night = { caller, project, list, host, jobs, maxTokens, signal, say: printAside };
    await whileAwake(() =>
      withProgress('Starting', (show) =>
        workList({
          ...night,
          show,
          onParked: (name, reason) =>
            tell({ name, state: 'waiting', reasons: [reason], summary: `${name} is waiting: ${reason.detail}` }),
        }),
      ),
    );
  } finally {
    list.supervisor = undefined;
    saveList(project, list);
  }

  const after = viewList(cwd, list);
  const state = after.tasks.every((task) => task.state === 'done') ? 'done' : 'waiting';
  const summary = [summarizeTasks(after), ...(list.halt && state !== 'done' ? [list.halt.detail] : [])].join('; ');
  tell({ name: list.title, state, reasons: after.tasks.flatMap(({ reasons }) => reasons), summary });
  (isJson ? printAside : print)(renderMorning(after));
  if (isJson) printJson({ tasks: tasksJson(after) });
  return EXIT_CODES[state];
}

function asNote(note: string): string {
  return oneLine(`Note: ${note}`, 1200);
}

function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new UsageError(`--shard needs I/N, with I from 1 to N, as in 2/3. It got: ${text}`);
}
