import { LATER_STATES, type LaterFinding } from '../../core/records.ts';
import type { RunState } from '../../core/state.ts';
import { findRun } from '../../gate/find-run.ts';
import { byUser, record } from '../../gate/run.ts';
import { parseChoice } from '../../gate/typed/values.ts';
import { InputError, UsageError } from '../../system/errors.ts';
import { print, printJson } from '../../system/terminal.ts';
import { oneLine } from '../../system/text/plain.ts';
import { defineCommand, refuseAgent, terminalCaller } from '../command.ts';

export const commands = {
  finding: defineCommand({
    summary: 'record what you found out after a run',
    usage: ['[RUN] [TEXT]', '[RUN] ID [WORDS] --state STATE'],
    takesRun: true,
    maxWords: Infinity,
    flags: { state: { choices: LATER_STATES, about: 'what became of it' }, json: {} },
    examples: ['a 100% discount gives -0', 'L1 fixed by hand --state resolved'],
    async run({ flags, words, runName }) {
      const caller = terminalCaller();
      const wanted = flags.state === undefined ? undefined : parseChoice('--state', flags.state, LATER_STATES);
      if (wanted && words.length === 0) throw new UsageError(`Name the finding: donegate finding L1 --state ${wanted}`);
      let found = findRun(caller, runName);
      if (words.length > 0) {
        refuseAgent('record a finding');
        found = await record(found, (state) => [
          byUser(caller.via, { type: 'finding_noted', finding: findingFrom(state, words, wanted) }),
        ]);
      }
      const findings = [...found.state.laterFindings.values()];
      if (flags.json) printJson({ run: found.name, findings });
      else
        print(
          findings.map(({ id, state, text }) => oneLine(`${id} ${state}: ${text}`)).join('\n') ||
            `No finding is recorded for ${found.name}.`,
        );
      return 0;
    },
  }),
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
