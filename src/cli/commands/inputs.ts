// The commands that show how donegate reads a file, before a run depends on it.

import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { VERIFIER_DIR } from '../../core/behavior.ts';
import { estimateCheckRuns } from '../../core/budget.ts';
import { count } from '../../core/phrases.ts';
import { requiredRows } from '../../core/spec.ts';
import { readReport } from '../../evidence/checks/read-report.ts';
import { checkVerifier } from '../../features/behavior/listing.ts';
import { loadScenario } from '../../features/behavior/scenario.ts';
import { listScenarios, openVerifier } from '../../features/behavior/verifier-files.ts';
import { readSpec } from '../../features/spec/read-spec.ts';
import { describeProblem, readSpecAndPlan } from '../../gate/spec-files.ts';
import { readPath } from '../../gate/typed/values.ts';
import { readUserSettings } from '../../gate/user-settings.ts';
import { InputError, UsageError } from '../../system/errors.ts';
import { findRepository } from '../../system/git/repository.ts';
import { print, printJson } from '../../system/terminal.ts';
import { oneLine } from '../../system/text/plain.ts';
import { countTests } from '../../toolchains/test-result.ts';
import { defineCommand, ERROR_CODES, terminalCaller } from '../command.ts';

export const commands = {
  spec: defineCommand({
    summary: 'show what is read from a spec, and what is wrong with it',
    usage: ['PATH'],
    maxWords: 1,
    flags: { json: {} },
    examples: ['docs/specs/login-links'],
    run({ flags, words }) {
      if (!words[0]) throw new UsageError('Name a spec, or its folder');
      const spec = readSpec(readPath(process.cwd(), words[0]));
      const { file, title, format, status, assurance, criteria, problems, planFile, digest } = spec;
      const shown = relative(process.cwd(), file);
      const describe = (isError: boolean): string[] =>
        problems
          .filter((problem) => problem.isError === isError)
          .map((problem) => oneLine(describeProblem(spec, problem, process.cwd())));

      if (!flags.json) {
        print(oneLine([`${shown}: ${title}`, `read as ${format}`, status, assurance].filter(Boolean).join(' · ')));
        for (const { id, text, isOptional, line } of criteria)
          print(`${String(line).padStart(5)}  ${oneLine(`${id}${isOptional ? ' (optional)' : ''}: ${text}`, 2000)}`);
        for (const warning of describe(false)) print(`Note: ${warning}`);
      }
      if (describe(true).length > 0) throw new InputError(describe(true).join('\n'));
      if (flags.json) {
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
    },
  }),

  estimate: defineCommand({
    summary: 'count the check runs that a plan needs',
    usage: ['PATH'],
    maxWords: 1,
    flags: { json: {} },
    examples: ['docs/specs/login-links'],
    run({ flags, words }) {
      if (!words[0]) throw new UsageError('Name a spec, or its folder');
      const caller = terminalCaller();
      const { approvedChecks } = readUserSettings(caller);
      const { spec, plan } = readSpecAndPlan(caller.cwd, words[0]);
      const estimate = estimateCheckRuns(requiredRows(spec, plan));
      const needsApproval = estimate.automaticLimit > approvedChecks;
      if (flags.json) printJson({ ...estimate, approvedChecks, needsApproval });
      else {
        print(
          `At least ${count(estimate.minimum, 'check run')}: ${count(estimate.checks, 'command')} and ${count(estimate.baselines, 'baseline')}.`,
        );
        print(
          `The automatic limit is ${estimate.automaticLimit}, ${needsApproval ? 'above' : 'within'} the ${approvedChecks} that you have approved.`,
        );
      }
      return 0;
    },
  }),

  verifier: defineCommand({
    summary: "check the project's verifier, and list its scenarios",
    usage: ['[DRAFT]'],
    maxWords: 1,
    flags: { json: {} },
    examples: ['', '.donegate/checkout/verifier'],
    run({ flags, words }) {
      const { workdir } = findRepository(process.cwd());
      const [draft] = words;
      if (draft !== undefined && !existsSync(draft)) throw new InputError(`There is no draft at ${draft}.`);
      const verifier = openVerifier(workdir, draft && relative(workdir, resolve(draft)));
      const problems = checkVerifier(verifier);
      const scenarios = listScenarios(verifier).map((id) => ({
        id,
        behavior: loadScenario(verifier, id).scenario?.entry.behavior ?? null,
      }));
      if (flags.json) printJson({ scenarios, problems });
      else {
        const rows = scenarios.map(({ id, behavior }) => `${id}  ${behavior ?? '(cannot be driven)'}`);
        for (const line of [...(rows.length > 0 ? rows : [`There is no scenario in ${VERIFIER_DIR}.`]), ...problems])
          print(oneLine(line, 1000));
      }
      return problems.length > 0 ? ERROR_CODES.input : 0;
    },
  }),

  tests: defineCommand({
    summary: 'read a test report as the gate does',
    usage: ['REPORT'],
    maxWords: 1,
    flags: { json: {} },
    examples: ['junit.xml'],
    async run({ flags, words }) {
      const [path] = words;
      if (!path)
        throw new UsageError('Name a report: JUnit XML, TRX, NUnit, xUnit, CTRF, TAP, or the output of go test -json');
      const report = await readReport(path);
      if ('unknown' in report) throw new InputError(`The result is unknown: ${report.unknown}`);
      const counts = countTests(report.tests);
      if (flags.json)
        printJson({ ...counts, tests: report.tests.map(({ file, name, status }) => ({ file, name, status })) });
      else {
        for (const { status, name } of report.tests) print(`${status.padEnd(8)}${oneLine(name)}`);
        print(
          Object.entries(counts)
            .map(([status, amount]) => `${amount} ${status}`)
            .join(', '),
        );
      }
      return 0;
    },
  }),
};
