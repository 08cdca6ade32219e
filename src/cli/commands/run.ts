import { existsSync } from 'node:fs';
import { quote } from 'shell-quote';
import { splitRunName } from '../../gate/commands/run-name.ts';
import { CONTROLS } from '../../gate/control.ts';
import { findRun } from '../../gate/find-run.ts';
import { type FlagName, optionsOf, readFlags } from '../../gate/typed/flags.ts';
import type { Order } from '../../hosts/headless/handoff.ts';
import { supervise } from '../../hosts/headless/supervise.ts';
import { HOST_IDS } from '../../hosts/hosts.ts';
import { renderStatus, statusJson } from '../../report/status.ts';
import { renderDone, renderWaiting } from '../../report/verdict.ts';
import { UsageError } from '../../system/errors.ts';
import { findRepository } from '../../system/git/repository.ts';
import { print, printAside, printJson, withProgress } from '../../system/terminal.ts';
import { defineCommand, EXIT_CODES, type Input, refuseAgent, terminalCaller } from '../command.ts';

const OWN_FLAGS = { host: { choices: HOST_IDS }, json: {}, resume: {} } as const;

const INTERRUPTED = 130;

const flagsOfSkill = (skill: string): FlagName[] => CONTROLS.get(skill)?.flags ?? [];

export const commands = {
  run: defineCommand({
    summary: 'do a whole run headless',
    usage: [
      `GOAL|PATH --host ${HOST_IDS.join('|')} [FLAGS] [--json] [-- HOST_ARGS]`,
      `--resume [RUN] [WORDS] --host ${HOST_IDS.join('|')} [FLAGS] ...`,
    ],
    flags: { ...optionsOf(['loop', 'resume'].flatMap(flagsOfSkill)), ...OWN_FLAGS },
    maxWords: Infinity,
    passesOn: true,
    examples: [
      'fix the discount bug --host codex --level deliver',
      'SPEC.md --host claude -- --permission-mode acceptEdits',
    ],
    run: runHeadless,
  }),
};

async function runHeadless({ flags: values, words, given, passedOn }: Input<typeof OWN_FLAGS>): Promise<number> {
  const text = words.join(' ').trim();
  const flags = given.filter(({ name }) => !(name in OWN_FLAGS));
  const order: Order = { skill: values.resume ? 'resume' : skillFor(text), text, flags };
  const skillFlags = readFlags(order, flagsOfSkill(order.skill));
  const { host } = values;
  if (!host) throw new UsageError(`Say which agent does the work: --host ${HOST_IDS.join(' or --host ')}`);
  refuseAgent('start a run');

  const caller = terminalCaller();
  findRepository(caller.cwd);
  const resumed = values.resume ? findRun(caller, splitRunName(caller, text, skillFlags).name) : undefined;
  const interruption = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interruption.abort());
  // The terminal may be closed before the night is over.
  process.stderr.on('error', () => {});
  const job = { host, hostArgs: passedOn, order, resumed, signal: interruption.signal, say: printAside };
  const ended = await withProgress('Starting the host, and the checks', (show) => supervise({ ...job, show }));
  if (!ended) {
    printAside('Interrupted before the work began.');
    return INTERRUPTED;
  }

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

/** One word that names a Markdown or JSON file is meant as a spec, even if it is misspelt. */
function skillFor(text: string): string {
  if (text === '')
    throw new UsageError('Give a goal or the path of a spec: donegate run fix the discount bug --host claude');
  return existsSync(text) || /^\S+\.(md|markdown|json)$/i.test(text) ? 'seal' : 'loop';
}
