import { criteriaOf } from '../../core/criteria.ts';
import { describeLater, some } from '../../core/phrases.ts';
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
    usage: ['[RUN] [TEXT] [--criterion ID] [--repro TEXT]', '[RUN] ID [WORDS] --state STATE'],
    takesRun: true,
    maxWords: Infinity,
    flags: {
      state: { value: 'STATE', about: `one of ${LATER_STATES.join(', ')}` },
      criterion: { value: 'ID', about: 'the criterion that it contradicts' },
      repro: { value: 'TEXT', about: 'how to reproduce it' },
      json: {},
    },
    examples: ['a 100% discount gives -0', 'L1 fixed by hand --state resolved'],
    async run({ flags, words, runName }) {
      const caller = terminalCaller();
      const wanted = flags.state === undefined ? undefined : parseChoice('--state', flags.state, LATER_STATES);
      if (wanted && words.length === 0) throw new UsageError(`Name the finding: donegate finding L1 --state ${wanted}`);
      if ((flags.criterion ?? flags.repro) && words.length === 0)
        throw new UsageError('Say what you found, or name the finding');
      let found = findRun(caller, runName);
      if (words.length > 0) {
        refuseAgent('record a finding');
        found = await record(found, (state) => [
          byUser(caller.via, {
            type: 'finding_noted',
            finding: findingFrom(state, words, {
              state: wanted,
              criterion: flags.criterion,
              reproduction: flags.repro,
            }),
          }),
        ]);
      }
      const findings = [...found.state.laterFindings.values()];
      if (flags.json) printJson({ run: found.name, findings });
      else
        print(
          findings.map((each) => oneLine(`${each.id} ${each.state}: ${describeLater(each)}`, 2000)).join('\n') ||
            `No finding is recorded for ${found.name}.`,
        );
      return 0;
    },
  }),
};

function findingFrom(run: RunState, [first = '', ...rest]: string[], given: Partial<LaterFinding>): LaterFinding {
  const { laterFindings } = run;
  const { state, reproduction } = given;
  const criterion = given.criterion && findCriterion(run, given.criterion);
  if (!/^L\d+$/i.test(first)) {
    const text = [first, ...rest].join(' ');
    return { id: `L${laterFindings.size + 1}`, text, state: state ?? 'candidate', criterion, reproduction };
  }
  const known = laterFindings.get(first.toUpperCase());
  if (!known) throw new InputError(`There is no finding ${first}. donegate finding lists them.`);
  if (!state && !criterion && !reproduction)
    throw new UsageError(`Say what became of ${known.id}: --state ${LATER_STATES.join('|')}`);
  return {
    ...known,
    state: state ?? known.state,
    words: rest.join(' ') || (state ? undefined : known.words),
    criterion: criterion ?? known.criterion,
    reproduction: reproduction ?? known.reproduction,
  };
}

function findCriterion(state: RunState, typed: string): string {
  const ids = [...new Set([...(state.spec?.criteria ?? []), ...criteriaOf(state)].map(({ id }) => id))];
  const id = ids.find((each) => each.toLowerCase() === typed.toLowerCase());
  if (!id) throw new InputError(`The run has no criterion ${typed}. It has ${some(ids, ids.length, 20)}.`);
  return id;
}
