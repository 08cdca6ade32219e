import { setMaxListeners } from 'node:events';
import { existsSync } from 'node:fs';
import { quote } from 'shell-quote';
import { splitRunName } from '../../gate/commands/run-name.ts';
import { CONTROLS } from '../../gate/control.ts';
import { findRun } from '../../gate/find-run.ts';
import { type FlagName, optionsOf, readFlags } from '../../gate/typed/flags.ts';
import { RUN_OPTION } from '../../gate/typed/options.ts';
import { putAway } from '../../gate/upkeep/put-away.ts';
import type { Order } from '../../hosts/headless/handoff.ts';
import { prepareHost, type ReadyHost } from '../../hosts/headless/prepare.ts';
import { supervise } from '../../hosts/headless/supervise.ts';
import { HOST_IDS } from '../../hosts/hosts.ts';
import { renderStatus, statusJson } from '../../report/status.ts';
import { renderDone, renderWaiting } from '../../report/verdict.ts';
import { UsageError } from '../../system/errors.ts';
import { findRepository } from '../../system/git/repository.ts';
import { whileAwake } from '../../system/process/awake.ts';
import { print, printAside, printJson, withProgress } from '../../system/terminal.ts';
import { defineCommand, EXIT_CODES, type Input, refuseAgent, refuseSeveral, terminalCaller } from '../command.ts';

const OWN_FLAGS = {
  host: { choices: HOST_IDS },
  json: {},
  resume: {},
  run: { ...RUN_OPTION, isHidden: true },
  each: { value: 'PATH' },
  jobs: { value: 'N' },
  shard: { value: 'I/N' },
  'dry-run': {},
} as const;

const INTERRUPTED = 130;

const flagsOfSkill = (skill: string): FlagName[] => CONTROLS.get(skill)?.flags ?? [];

export const commands = {
  run: defineCommand({
    summary: 'do one task or a list of tasks, with no conversation open',
    usage: [
      `GOAL|PATH --host ${HOST_IDS.join('|')} [FLAGS] [--json] [-- HOST_ARGS]`,
      '--each PATH [--jobs N] [--shard I/N] [--dry-run] ...',
      `--resume [RUN] [WORDS] --host ${HOST_IDS.join('|')} [FLAGS] ...`,
    ],
    flags: { ...optionsOf(['loop', 'resume'].flatMap(flagsOfSkill)), ...OWN_FLAGS },
    maxWords: Infinity,
    passesOn: true,
    examples: ['--each tonight.md --host claude -- --permission-mode acceptEdits'],
    run: runHeadless,
  }),
};

async function runHeadless({ flags: values, words, given, passedOn }: Input<typeof OWN_FLAGS>): Promise<number> {
  const text = words.join(' ').trim();
  const flags = given.filter(({ name }) => !(name in OWN_FLAGS));
  if (values.each) {
    refuseSeveral(values, ['each', 'resume']);
    if (text) throw new UsageError(`The goals are in the list, so "${text}" has no place here.`);
    readFlags({ text, flags }, flagsOfSkill('loop'));
    const { each: path, jobs, shard, 'dry-run': isDryRun, json: isJson } = values;
    const host = isDryRun ? '' : hostOf(values.host);
    const { runEach } = await import('./each.ts');
    return runEach({ path, flags, jobs, shard, isDryRun, isJson, connect: () => connect(host, passedOn) });
  }
  const stray = ['jobs', 'shard', 'dry-run'].find((name) => name in values);
  if (stray) throw new UsageError(`--${stray} goes with --each PATH.`);
  const order: Order = { skill: values.resume ? 'resume' : skillFor(text), text, flags };
  const skillFlags = readFlags(order, flagsOfSkill(order.skill));
  const host = hostOf(values.host);

  const caller = terminalCaller();
  findRepository(caller.cwd);
  const resumed = values.resume ? findRun(caller, splitRunName(caller, text, skillFlags).name) : undefined;
  const ending = await withProgress('Starting the host, and the checks', async (show) => {
    const job = { ...(await connect(host, passedOn)), order, resumed, say: printAside, show };
    return whileAwake(() => supervise(job));
  });
  const ended = ending?.run;
  if (!ended) {
    printAside('Interrupted before the work began.');
    return INTERRUPTED;
  }

  await putAway(ended);
  const isWaiting = ended.state.phase === 'waiting';
  // It is still running if another conversation has taken it over.
  const render = ended.state.phase === 'running' ? renderStatus : isWaiting ? renderWaiting : renderDone;
  const verdict = render(ended, caller.prefix);
  const tail = passedOn.length > 0 ? ['--', ...passedOn] : [];
  const again = quote(['donegate', 'run', '--resume', ended.name, '--host', host, ...tail]);
  (values.json ? printAside : print)(isWaiting ? `${verdict}\nTo go on headless: ${again}` : verdict);
  if (values.json) printJson(statusJson(ended));
  return EXIT_CODES[ended.state.phase];
}

function hostOf(host: string | undefined): string {
  if (!host) throw new UsageError(`Say which agent does the work: --host ${HOST_IDS.join(' or --host ')}`);
  refuseAgent('start a run');
  return host;
}

async function connect(name: string, hostArgs: string[]): Promise<{ host: ReadyHost; signal: AbortSignal }> {
  const interruption = new AbortController();
  setMaxListeners(0, interruption.signal);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interruption.abort());
  // The terminal may be closed before the night is over.
  process.stderr.on('error', () => {});
  return { host: await prepareHost(name, hostArgs), signal: interruption.signal };
}

/** One word that names a Markdown or JSON file is meant as a spec, even if it is misspelt. */
function skillFor(text: string): string {
  if (text === '')
    throw new UsageError('Give a goal or the path of a spec: donegate run fix the discount bug --host claude');
  return existsSync(text) || /^\S+\.(md|markdown|json)$/i.test(text) ? 'seal' : 'loop';
}
