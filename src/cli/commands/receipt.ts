import { quote } from 'shell-quote';
import { readReceipt } from '../../gate/aftermath/receipt.ts';
import { findRun } from '../../gate/find-run.ts';
import { InputError } from '../../system/errors.ts';
import { keysDir } from '../../system/ledger/places.ts';
import { publicKeyFile } from '../../system/signing/keys.ts';
import { type Command, type Help, print, printAside, readArgs, terminalCaller } from '../command.ts';

export const help: Help = {
  summary: "print a finished run's signed receipt",
  usage: ['[RUN]'],
  examples: ['discount-bug > receipt.json'],
};

export const run: Command = (args) => {
  const found = findRun(terminalCaller(), readArgs(args, {}, 1).positionals[0]);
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
};
