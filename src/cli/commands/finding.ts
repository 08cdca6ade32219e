import { LATER_STATES, type LaterFinding } from '../../core/records.ts';
import type { RunState } from '../../core/state.ts';
import { findRun } from '../../gate/find-run.ts';
import { byUser, record } from '../../gate/run.ts';
import { parseChoice } from '../../gate/typed/values.ts';
import { InputError, UsageError } from '../../system/errors.ts';
import { oneLine } from '../../system/text/plain.ts';
import { type Command, type Help, print, printJson, readArgs, refuseAgent, terminalCaller } from '../command.ts';

export const help: Help = {
  summary: 'record what you found out after a run',
  usage: ['[TEXT] [--run RUN] [--json]', 'ID [WORDS] --state STATE'],
  flags: { [`--state ${LATER_STATES.join('|')}`]: 'what became of it' },
  examples: ['a 100% discount gives -0', 'L1 fixed by hand --state resolved'],
};

export const run: Command = async (args) => {
  const { values, positionals } = readArgs(
    args,
    { run: { type: 'string' }, state: { type: 'string' }, json: { type: 'boolean' } },
    Infinity,
  );
  const caller = terminalCaller();
  const wanted = values.state === undefined ? undefined : parseChoice('--state', values.state, LATER_STATES);
  let found = findRun(caller, values.run);
  if (positionals.length > 0) {
    refuseAgent('record a finding');
    found = await record(found, (state) => [
      byUser(caller.via, { type: 'finding_noted', finding: findingFrom(state, positionals, wanted) }),
    ]);
  }
  const findings = [...found.state.laterFindings.values()];
  if (values.json) printJson({ run: found.name, findings });
  else
    print(
      findings.map(({ id, state, text }) => oneLine(`${id} ${state}: ${text}`)).join('\n') ||
        `No finding is recorded for ${found.name}.`,
    );
  return 0;
};

function findingFrom(
  { laterFindings }: RunState,
  [first = '', ...rest]: string[],
  state?: LaterFinding['state'],
): LaterFinding {
  if (!/^L\d+$/i.test(first))
    return { id: `L${laterFindings.size + 1}`, text: [first, ...rest].join(' '), state: state ?? 'candidate' };
  const known = laterFindings.get(first.toUpperCase());
  if (!known) throw new InputError(`There is no finding ${first}. donegate finding lists them.`);
  if (!state) throw new UsageError(`Say what became of ${known.id}: --state ${LATER_STATES.join('|')}`);
  return { ...known, state, words: rest.join(' ') || undefined };
}
