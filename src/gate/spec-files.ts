// Reads a sealed run's spec and plan from the working directory.

import { lstatSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Plan, planGaps, type SealedSpec } from '../core/spec.ts';
import { MAX_PLAN_BYTES, parsePlan, planDigest } from '../features/spec/plan.ts';
import { findDocuments, readSpec } from '../features/spec/read-spec.ts';
import type { Spec } from '../features/spec/spec.ts';
import { InputError } from '../system/errors.ts';
import type { Entry } from '../system/ledger/ledger.ts';
import { decodeText } from '../system/text/decode.ts';
import { byAgent, byGate, type Run } from './run.ts';
import { readPath } from './typed/values.ts';

export function describeProblem(spec: Spec, { file, line, message }: Spec['problems'][number], cwd: string): string {
  return `${relative(cwd, file ?? spec.file)}:${line}: ${message}`;
}

export function sealSpec(spec: Spec, workdir: string): SealedSpec {
  const describe = (isError: boolean): string[] =>
    spec.problems
      .filter((problem) => problem.isError === isError)
      .map((problem) => describeProblem(spec, problem, workdir));
  const errors = describe(true);
  if (errors.length > 0) throw new InputError(errors.slice(0, 10).join('\n'));
  return {
    file: relative(workdir, spec.file),
    planFile: relative(workdir, spec.planFile),
    documents: spec.documents.map((document) => relative(workdir, document)),
    digest: spec.digest,
    criteria: spec.criteria.map(({ id, text, isOptional }) => ({ id, text, isOptional })),
    warnings: describe(false),
  };
}

/** With no file there is neither a plan nor a problem. A `known` plan is not parsed again. */
export function readPlan(file: string, known?: Plan): { plan?: Plan; problems: string[] } {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats) return { problems: [] };
  if (!stats.isFile() || stats.size > MAX_PLAN_BYTES) return { problems: ['it must be a plain file of at most 1 MiB'] };
  const text = decodeText(readFileSync(file));
  return known?.digest === planDigest(text) ? { plan: known, problems: [] } : parsePlan(text);
}

/** A spec and the plan beside it, outside any run. */
export function readSpecAndPlan(cwd: string, path: string): { spec: SealedSpec; plan: Plan } {
  const spec = sealSpec(readSpec(readPath(cwd, path)), cwd);
  const { plan, problems } = readPlan(join(cwd, spec.planFile));
  if (!plan && problems.length === 0)
    throw new InputError(
      `There is no plan yet in ${spec.planFile}. The agent writes it in the first pass of a sealed run.`,
    );
  const flaws = plan ? planGaps(spec, plan) : problems;
  if (!plan || flaws.length > 0) throw new InputError(flaws.map((flaw) => `${spec.planFile}: ${flaw}`).join('\n'));
  return { spec, plan };
}

/** Records for whichever of the two has changed since the gate last read it. */
export function changedSpecFiles({ workdir, state }: Run, via: string): Entry[] {
  if (!state.spec) return [];
  const known = state.specOnDisk ?? state.spec;
  const spec = readAgain(state.spec, known, workdir);
  const { plan, problems } = readPlan(join(workdir, state.spec.planFile), state.plan);
  if (state.plan && !plan && problems.length === 0) problems.push('the file is gone');
  const isPlanSame = isDeepStrictEqual(problems, state.planProblems) && (!plan || plan === state.plan);
  return [
    ...(isDeepStrictEqual(spec, known) ? [] : [byGate(via, { type: 'spec_read', spec })]),
    ...(isPlanSame ? [] : [byAgent(via, { type: 'planned', plan, problems })]),
  ];
}

type SpecOnDisk = SealedSpec | { problem: string };

function readAgain({ file, planFile }: SealedSpec, known: SpecOnDisk, workdir: string): SpecOnDisk {
  const path = join(workdir, file);
  try {
    if ('digest' in known && known.digest === findDocuments(path).digest) return known;
    return { ...sealSpec(readSpec(path), workdir), planFile };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}
