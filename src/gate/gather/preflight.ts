import { join, posix } from 'node:path';
import { VERIFIER_DIR } from '../../core/behavior.ts';
import { distinctCommands } from '../../core/criteria.ts';
import type { Preflight } from '../../core/evidence.ts';
import { mayRun } from '../../core/rules/plan.ts';
import { findTestCommand } from '../../evidence/checks/find-command.ts';
import { isTestFile } from '../../evidence/oracle/conventions.ts';
import { isProjectsOwn } from '../../features/spec/own-command.ts';
import { isPlainProbe, probeTools } from '../../features/spec/probe-tools.ts';
import { attempt } from '../../system/errors.ts';
import { listTree, readTreeFile } from '../../system/git/trees.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import { decodeText } from '../../system/text/decode.ts';
import { environmentOf } from '../environment.ts';
import type { Run } from '../run.ts';

export async function preflightPlan(run: Run): Promise<Preflight> {
  const { plan, base, checkDir } = run.state;
  if (!plan) throw new Error('there is no plan to look at');
  const readBaseFile = (path: string): string | undefined => {
    const bytes = readTreeFile(snapshotterOf(run).store, base, posix.join(checkDir, path));
    return bytes && decodeText(bytes);
  };
  const commands = [...distinctCommands(Object.values(plan.rows)), ...plan.extra];
  const plain = [
    ...commands.filter((command) => isProjectsOwn(command, readBaseFile, run.state.settings.deny)),
    ...plan.tools.filter(isPlainProbe),
  ];
  const probes = await probeTools(
    plan.tools.filter((tool) => isPlainProbe(tool) || mayRun(run.state, tool)),
    join(run.workdir, checkDir),
    undefined,
    environmentOf(run),
  );
  const tests = Object.values(plan.rows).flatMap(({ kind, files }) =>
    kind === 'change' ? files.filter(isTestFile) : [],
  );
  const inBase = tests.length > 0 ? listTree(snapshotterOf(run).store, base) : undefined;
  return {
    plan: plan.digest,
    plain,
    hasVerifier: listTree(snapshotterOf(run).store, base, [VERIFIER_DIR]).size > 0,
    oldTests: [...new Set(tests)].filter((path) => inBase?.has(path)),
    suite: attempt(() => findTestCommand(join(run.workdir, checkDir)))?.command,
    tools: probes.map(({ command, outcome, detail }) => ({ command, problem: outcome === 'ok' ? undefined : detail })),
  };
}
