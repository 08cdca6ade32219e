import { existsSync, realpathSync } from 'node:fs';
import { basename, join, parse, relative } from 'node:path';
import { estimateCheckRuns } from '../../core/budget.ts';
import { atLeast } from '../../core/records.ts';
import { requiredRows, type SealedSpec } from '../../core/spec.ts';
import { readSpec } from '../../features/spec/read-spec.ts';
import { attempt, InputError, UsageError } from '../../system/errors.ts';
import { findRepository } from '../../system/git/repository.ts';
import { projectDir } from '../../system/ledger/catalog.ts';
import { isWithin } from '../../system/text/paths.ts';
import type { Caller, Reply } from '../caller.ts';
import { liveRunIn, runsAround } from '../find-run.ts';
import type { Run } from '../run.ts';
import { describeProblem, readPlan, sealSpec } from '../spec-files.ts';
import { startRun } from '../start-run.ts';
import { type Flags, readAssurance } from '../typed/flags.ts';
import { readPath } from '../typed/values.ts';
import { announceStart } from './announce-start.ts';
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
  if (live) {
    refuseNewSettings(live, flags, caller);
    return resumeRun(caller, live.name, flags);
  }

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
  return announceStart(run, caller, { ...echo, warnings: [...echo.warnings, ...warnings] });
}

/** A run that goes on keeps all but its limits and checks. The line that started it may be typed again. */
function refuseNewSettings({ name, state }: Run, flags: Flags, { cwd, prefix }: Caller): void {
  const { settings, worktree } = state;
  const holdout = flags.holdout && attempt(() => realpathSync(readPath(cwd, flags.holdout ?? '')));
  const differs = {
    name: flags.name && name.replace(/-\d+$/, '') !== flags.name && name !== flags.name,
    assurance: flags.assurance && atLeast(flags.assurance, settings.minAssurance) !== settings.assurance,
    sweep: flags.sweep && flags.sweep !== settings.sweep,
    level: flags.level && flags.level !== settings.level,
    worktree: flags.hasWorktree && !worktree,
    holdout: flags.holdout && (!settings.holdout || (holdout ?? settings.holdout) !== settings.holdout),
    'may-edit-tests': flags.mayEditTests && !settings.mayEditTests,
    'strict-shell': flags.isStrictShell && !settings.allowCommands,
  };
  const [flag] = Object.entries(differs).find(([, isOther]) => isOther) ?? [];
  if (flag)
    throw new InputError(
      `The run ${name} is already building this spec, and its --${flag} cannot be changed. ` +
        `Leave the flag out to go on, or end the run first: ${prefix}stop ${name} --abandon`,
    );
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
