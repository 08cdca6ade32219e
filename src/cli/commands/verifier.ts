import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { VERIFIER_DIR } from '../../core/behavior.ts';
import { checkVerifier } from '../../features/behavior/listing.ts';
import { loadScenario } from '../../features/behavior/scenario.ts';
import { listScenarios, openVerifier } from '../../features/behavior/verifier-files.ts';
import { InputError } from '../../system/errors.ts';
import { findRepository } from '../../system/git/repository.ts';
import { oneLine } from '../../system/text/plain.ts';
import { type Command, ERROR_CODES, type Help, print, printJson, readArgs } from '../command.ts';

export const help: Help = {
  summary: "check the project's verifier, and list its scenarios",
  usage: ['[DRAFT] [--json]'],
  examples: ['', '.donegate/checkout/verifier'],
};

export const run: Command = (args) => {
  const { values, positionals } = readArgs(args, { json: { type: 'boolean' } }, 1);
  const { workdir } = findRepository(process.cwd());
  const [draft] = positionals;
  if (draft !== undefined && !existsSync(draft)) throw new InputError(`There is no draft at ${draft}.`);
  const verifier = openVerifier(workdir, draft && relative(workdir, resolve(draft)));
  const problems = checkVerifier(verifier);
  const scenarios = listScenarios(verifier).map((id) => ({
    id,
    behavior: loadScenario(verifier, id).scenario?.entry.behavior ?? null,
  }));
  if (values.json) printJson({ scenarios, problems });
  else {
    const rows = scenarios.map(({ id, behavior }) => `${id}  ${behavior ?? '(cannot be driven)'}`);
    for (const line of [...(rows.length > 0 ? rows : [`There is no scenario in ${VERIFIER_DIR}.`]), ...problems])
      print(oneLine(line, 1000));
  }
  return problems.length > 0 ? ERROR_CODES.input : 0;
};
