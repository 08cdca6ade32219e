import { relative } from 'node:path';
import { readSpec } from '../../features/spec/read-spec.ts';
import { describeProblem } from '../../gate/spec-files.ts';
import { readPath } from '../../gate/typed/values.ts';
import { InputError, UsageError } from '../../system/errors.ts';
import { oneLine } from '../../system/text/plain.ts';
import { type Command, type Help, print, printJson, readArgs } from '../command.ts';

export const help: Help = {
  summary: 'show what is read from a spec, and what is wrong with it',
  usage: ['PATH [--json]'],
  examples: ['docs/specs/login-links'],
};

export const run: Command = (args) => {
  const { values, positionals } = readArgs(args, { json: { type: 'boolean' } }, 1);
  if (!positionals[0]) throw new UsageError('Name a spec, or its folder');
  const spec = readSpec(readPath(process.cwd(), positionals[0]));
  const { file, title, format, status, assurance, criteria, problems, planFile, digest } = spec;
  const shown = relative(process.cwd(), file);
  const describe = (isError: boolean): string[] =>
    problems
      .filter((problem) => problem.isError === isError)
      .map((problem) => oneLine(describeProblem(spec, problem, process.cwd())));

  if (!values.json) {
    print(oneLine([`${shown}: ${title}`, `read as ${format}`, status, assurance].filter(Boolean).join(' · ')));
    for (const { id, text, isOptional, line } of criteria)
      print(`${String(line).padStart(5)}  ${oneLine(`${id}${isOptional ? ' (optional)' : ''}: ${text}`, 2000)}`);
    for (const warning of describe(false)) print(`Note: ${warning}`);
  }
  if (describe(true).length > 0) throw new InputError(describe(true).join('\n'));
  if (values.json) {
    printJson({
      criteria: criteria.map(({ isOptional, ...rest }) => ({ ...rest, optional: isOptional })),
      file,
      title,
      format,
      status,
      assurance,
      planFile,
      digest,
      warnings: describe(false),
    });
  }
  return 0;
};
