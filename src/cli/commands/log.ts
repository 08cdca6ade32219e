import { join } from 'node:path';
import { findRun } from '../../gate/find-run.ts';
import { renderRecord } from '../../report/log.ts';
import { InputError, UsageError } from '../../system/errors.ts';
import { readIfPresent } from '../../system/ledger/files.ts';
import { readLedger } from '../../system/ledger/ledger.ts';
import { outputDir } from '../../system/ledger/places.ts';
import { escapeControls } from '../../system/text/plain.ts';
import { type Command, type Help, print, printJson, readArgs, terminalCaller } from '../command.ts';

export const help: Help = {
  summary: "the ledger's records, or one with its raw output",
  usage: ['[SEQ] [--run RUN] [--json]'],
  examples: ['', '12'],
};

export const run: Command = (args) => {
  const { values, positionals } = readArgs(args, { json: { type: 'boolean' }, run: { type: 'string' } }, 1);
  const [seq] = positionals;
  if (seq !== undefined && !/^\d+$/.test(seq))
    throw new UsageError(`SEQ is the number of a record. To name a run: --run ${seq}`);
  const found = findRun(terminalCaller(), values.run);
  const records = readLedger(found);
  if (seq === undefined) {
    if (values.json) printJson({ run: found.name, records });
    else print(records.map(renderRecord).join('\n'));
    return 0;
  }
  const record = records[Number(seq) - 1];
  if (!record) throw new InputError(`The run ${found.name} has records 1 to ${records.length}.`);
  const file = record.type === 'checked' ? record.run.output : undefined;
  const output = file && readIfPresent(join(outputDir(found), file))?.toString();
  if (values.json) printJson({ record, output });
  else print(escapeControls([JSON.stringify(record, null, 2), output].filter(Boolean).join('\n\n')));
  return 0;
};
