// The commands that print what is on a run's record.
import { join } from 'node:path';
import { quote } from 'shell-quote';
import { formatDuration } from '../../core/phrases.ts';
import { readReceipt } from '../../gate/aftermath/receipt.ts';
import { costOf } from '../../gate/cost.ts';
import { findRun } from '../../gate/find-run.ts';
import { GUARD_RULES } from '../../guard/rules.ts';
import { renderRecord } from '../../report/watch.ts';
import { renderWhy } from '../../report/why.ts';
import { InputError, UsageError } from '../../system/errors.ts';
import { readDecisions } from '../../system/ledger/decisions.ts';
import { readIfPresent } from '../../system/ledger/files.ts';
import { readLedger } from '../../system/ledger/ledger.ts';
import { keysDir, outputDir } from '../../system/ledger/places.ts';
import { publicKeyFile } from '../../system/signing/keys.ts';
import { print, printAside, printJson } from '../../system/terminal.ts';
import { escapeControls } from '../../system/text/plain.ts';
import { defineCommand, terminalCaller } from '../command.ts';

export const commands = {
  log: defineCommand({
    summary: "list the ledger's records, or show one with its output",
    usage: ['[RUN] [SEQ]'],
    takesRun: true,
    maxWords: 1,
    flags: { json: {} },
    examples: ['', '12'],
    run({ flags, words, runName }) {
      const [seq] = words;
      if (seq !== undefined && !/^\d+$/.test(seq))
        throw new UsageError(`${seq} is neither the number of a record nor the name of a run.`);
      const found = findRun(terminalCaller(), runName);
      const records = readLedger(found);
      if (seq === undefined) {
        if (flags.json) printJson({ run: found.name, records });
        else print(records.map(renderRecord).join('\n'));
        return 0;
      }
      const record = records[Number(seq) - 1];
      if (!record) throw new InputError(`The run ${found.name} has records 1 to ${records.length}.`);
      const file = record.type === 'checked' ? record.run.output : undefined;
      const output = file && readIfPresent(join(outputDir(found), file))?.toString();
      if (flags.json) printJson({ record, output });
      else print(escapeControls([JSON.stringify(record, null, 2), output].filter(Boolean).join('\n\n')));
      return 0;
    },
  }),

  why: defineCommand({
    summary: "list the guard's verdicts, by rule",
    usage: ['[RUN] [--denied|--crashes]'],
    takesRun: true,
    flags: { denied: {}, crashes: {}, json: {} },
    examples: ['--denied'],
    run({ flags, runName }) {
      const caller = terminalCaller();
      const found = findRun(caller, runName);
      const decisions = readDecisions(found).filter(
        ({ decision, rule }) => (!flags.denied || decision === 'deny') && (!flags.crashes || rule === 'guard_crash'),
      );
      if (flags.json) printJson({ run: found.name, decisions });
      else print(renderWhy(found, decisions, GUARD_RULES, caller.prefix));
      return 0;
    },
  }),

  cost: defineCommand({
    summary: 'count passes, check runs, time and tokens',
    usage: ['[RUN]'],
    takesRun: true,
    flags: { json: {} },
    examples: ['discount-bug'],
    async run({ flags, runName }) {
      const caller = terminalCaller();
      const found = findRun(caller, runName);
      const cost = await costOf(found, caller);
      const { passes, checkRuns, runningMs, inChecksMs, tokens } = cost;
      if (flags.json) printJson({ run: found.name, ...cost });
      else {
        print(`Passes: ${passes}`);
        print(
          `Check runs: ${checkRuns.all}${checkRuns.limit ? `, of which ${checkRuns.counted} count against the limit of ${checkRuns.limit}` : ''}`,
        );
        print(`Time: ${formatDuration(runningMs)} running; the checks took ${formatDuration(inChecksMs)}`);
        print(
          `Tokens: ${tokens ? `${tokens.input} in, ${tokens.cachedInput} from the cache, ${tokens.output} out` : "unknown, since the host's transcript does not say"}`,
        );
      }
      return 0;
    },
  }),

  receipt: defineCommand({
    summary: "print a finished run's signed receipt",
    usage: ['[RUN]'],
    takesRun: true,
    examples: ['discount-bug > receipt.json'],
    run({ runName }) {
      const found = findRun(terminalCaller(), runName);
      const { name, state } = found;
      if (state.phase !== 'done')
        throw new InputError(
          `Only a run that is done has a receipt, and ${name} is ${state.phase}. See: donegate status ${name}`,
        );
      print(readReceipt(found));
      printAside(
        `Saved as receipt.json, it is checked with: donegate verify receipt.json --key ${quote([publicKeyFile(keysDir())])}`,
      );
      return 0;
    },
  }),
};
