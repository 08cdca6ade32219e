import { existsSync, realpathSync } from 'node:fs';
import { basename, join, parse, relative } from 'node:path';
import { estimateCheckRuns } from '../../core/budget.ts';
import { requiredRows, type SealedSpec } from '../../core/spec.ts';
import { readSpec } from '../../features/spec/read-spec.ts';
import { renderBriefing } from '../../report/briefing.ts';
import { renderStart } from '../../report/start.ts';
import { InputError, UsageError } from '../../system/errors.ts';
import { findRepository } from '../../system/git/repository.ts';
import { projectDir } from '../../system/ledger/catalog.ts';
import { isWithin } from '../../system/text/paths.ts';
import type { Caller, Reply } from '../caller.ts';
import { liveRunIn, runsAround } from '../find-run.ts';
import { describeProblem, readPlan, sealSpec } from '../spec-files.ts';
import { startRun } from '../start-run.ts';
import { type Flags, readAssurance } from '../typed/flags.ts';
import { readPath } from '../typed/values.ts';
import { resumeRun } from './resume.ts';
import { nameFor } from './run-name.ts';

export async function startSeal(caller: Caller, text: string, flags: Flags): Promise<Reply> {
  if (text === '') throw new UsageError(`Name the spec, or its folder: ${caller.prefix}seal docs/specs/login-links`);
  const repository = findRepository(caller.cwd);
  const { workdir } = repository;
  const document = readSpec(readPath(realpathSync(caller.cwd), text));
  if (!isWithin(document.file, workdir)) {
    throw new InputError(
      `${document.file} is outside the repository. Copy it in, so that its plan and CI can find it.`,
    );
  }
  const workdirs = new Set(runsAround(caller.cwd).map((run) => run.workdir));
  const live = [...workdirs]
    .filter((dir) => existsSync(dir))
    .map((dir) => liveRunIn(projectDir(repository.commonDir), dir))
    .find((run) => run?.state.spec?.file === relative(workdir, document.file));
  if (live) return resumeRun(caller, live.name, flags);

  const spec = sealSpec(document, workdir);
  refuseTooFewChecks(spec, workdir, flags.limits?.checks);
  const assurance =
    flags.assurance ?? (document.assurance ? readAssurance(`${spec.file}: assurance`, document.assurance) : undefined);
  const { run, ...echo } = await startRun(caller, repository, {
    goal: document.title || spec.file,
    name: flags.name ?? nameAfter(document.file),
    commands: flags.until ?? [],
    flags: { ...flags, assurance },
    spec,
  });
  const warnings = document.problems.map((problem) => describeProblem(document, problem, workdir));
  return {
    toUser: renderStart(run, caller.prefix, { ...echo, warnings: [...echo.warnings, ...warnings] }),
    toAgent: renderBriefing(run),
  };
}

function nameAfter(specFile: string): string {
  const { dir, name } = parse(specFile);
  return nameFor(/^(spec|requirements|prd|readme)$/i.test(name) ? basename(dir) : name);
}

function refuseTooFewChecks(spec: SealedSpec, workdir: string, limit = Infinity): void {
  const { plan } = readPlan(join(workdir, spec.planFile));
  const { minimum } = estimateCheckRuns(plan ? requiredRows(spec, plan) : []);
  if (limit < minimum)
    throw new InputError(
      `${spec.planFile} needs at least ${minimum} check runs, so --max-checks ${limit} could never finish. Raise it, or leave it out.`,
    );
}
