import { existsSync } from 'node:fs';
import { quote } from 'shell-quote';
import { splitRunName } from '../../gate/commands/run-name.ts';
import { CONTROLS } from '../../gate/control.ts';
import { findRun } from '../../gate/find-run.ts';
import { FLAGS, readFlags } from '../../gate/typed/flags.ts';
import type { Order } from '../../hosts/headless/handoff.ts';
import { supervise } from '../../hosts/headless/supervise.ts';
import { renderStatus, statusJson } from '../../report/status.ts';
import { renderDone, renderWaiting } from '../../report/verdict.ts';
import { UsageError } from '../../system/errors.ts';
import { findRepository } from '../../system/git/repository.ts';
import {
  type Command,
  EXIT_CODES,
  type Help,
  print,
  printAside,
  printJson,
  readArgs,
  refuseAgent,
  terminalCaller,
} from '../command.ts';
import { SKILL_OPTIONS, START_FLAGS } from '../skill-flags.ts';
import { withProgress } from '../terminal.ts';

const OWN_OPTIONS = { host: { type: 'string' }, json: { type: 'boolean' }, resume: { type: 'boolean' } } as const;

const INTERRUPTED = 130;

export const help: Help = {
  summary: 'do a whole run headless',
  usage: [
    'GOAL|PATH --host claude|codex [FLAGS] [--json] [-- HOST_ARGS]',
    '--resume [RUN] [WORDS] --host claude|codex [FLAGS] ...',
  ],
  flags: START_FLAGS,
  examples: [
    'fix the discount bug --host codex --level deliver',
    'SPEC.md --host claude -- --permission-mode acceptEdits',
  ],
};

export const run: Command = async (args) => {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const { values, positionals, tokens } = readArgs(args.slice(0, end), { ...SKILL_OPTIONS, ...OWN_OPTIONS }, Infinity);
  const text = positionals.join(' ').trim();
  const flags = tokens.flatMap((token) => (token.kind === 'option' && token.name in FLAGS ? [token] : []));
  const order: Order = { skill: values.resume ? 'resume' : skillFor(text), text, flags };
  readFlags(order, CONTROLS.get(order.skill)?.flags ?? []);
  const { host } = values;
  if (!host) throw new UsageError('Say which agent does the work: --host claude or --host codex');
  refuseAgent('start a run');

  const caller = terminalCaller();
  findRepository(caller.cwd);
  const resumed = values.resume ? findRun(caller, splitRunName(caller, text).name) : undefined;
  const interruption = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interruption.abort());
  // The terminal may be closed before the night is over.
  process.stderr.on('error', () => {});
  const job = { host, hostArgs: args.slice(end + 1), order, resumed, signal: interruption.signal, say: printAside };
  const ended = await withProgress('Starting the host, and the checks', (show) => supervise({ ...job, show }));
  if (!ended) {
    printAside('Interrupted before the work began.');
    return INTERRUPTED;
  }

  const isWaiting = ended.state.phase === 'waiting';
  // It is still running if another conversation has taken it over.
  const render = ended.state.phase === 'running' ? renderStatus : isWaiting ? renderWaiting : renderDone;
  const verdict = render(ended, caller.prefix);
  const again = quote(['donegate', 'run', '--resume', ended.name, '--host', host, ...args.slice(end)]);
  (values.json ? printAside : print)(isWaiting ? `${verdict}\nTo go on headless: ${again}` : verdict);
  if (values.json) printJson(statusJson(ended));
  return EXIT_CODES[ended.state.phase];
};

/** One word that names a Markdown or JSON file is meant as a spec, even if it is misspelt. */
function skillFor(text: string): string {
  if (text === '')
    throw new UsageError('Give a goal or the path of a spec: donegate run fix the discount bug --host claude');
  return existsSync(text) || /^\S+\.(md|markdown|json)$/i.test(text) ? 'seal' : 'loop';
}
