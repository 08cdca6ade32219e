// Compares a green tree, and what lies around it, with the base.

import { join, posix } from 'node:path';
import micromatch from 'micromatch';
import { VERIFIER_DIR } from '../../core/behavior.ts';
import { commandsOf, criteriaOf } from '../../core/criteria.ts';
import type { Audit, FileChange, OracleChange } from '../../core/evidence.ts';
import type { Settings } from '../../core/records.ts';
import { checksOf, freshCheck } from '../../core/state.ts';
import { isRunnerConfig } from '../../evidence/oracle/conventions.ts';
import { differOnlyInIdleFiles } from '../../evidence/oracle/idle.ts';
import { compareInventory } from '../../evidence/room/inventory.ts';
import { isDeniedPath } from '../../guard/denied-paths.ts';
import { listIgnored } from '../../system/git/snapshot.ts';
import { type Change, diffTrees } from '../../system/git/trees.ts';
import { digest } from '../../system/ledger/digest.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import { isLockfile } from '../../toolchains/lookup.ts';
import type { Run } from '../run.ts';
import { inventoryDir } from '../workspace.ts';
import { auditOracle } from './audit-oracle.ts';
import { surveyChanges } from './changes.ts';
import { baseTests, groupByFile, loadTests, lostSinceBase, tallyTests } from './test-lists.ts';
import { auditTwins } from './twin.ts';

const VERBS = { added: 'appeared', modified: 'changed', deleted: 'vanished' };

/** Ignored files are left out of snapshots, but these are hashed beside them. */
export function isWatched(path: string, { deny }: Settings): boolean {
  return isDeniedPath(path, deny) || isRunnerConfig(path);
}

export function auditTree(run: Run): Audit {
  const { base, tree, settings } = run.state;
  const snapshotter = snapshotterOf(run);
  const changes = diffTrees(snapshotter.store, base, tree);
  const beside = compareInventory({
    snapshotter,
    dir: inventoryDir(run),
    // The packages were counted at the start, before any commit joined the base.
    base: run.state.passTrees[0] ?? base,
    tree,
    isWatched: (path) => isWatched(path, settings),
  });
  const isDenied = ({ path }: { path: string }): boolean => isDeniedPath(path, settings.deny);

  const protectedPaths = [...changes.filter(isDenied).map(describe), ...beside.watched.filter(isDenied)]
    .filter(({ path }) => !isLifted(run, path))
    .map(
      ({ path, change, binding }): FileChange => ({ path, binding, detail: `this protected file ${VERBS[change]}` }),
    );
  const ignoredConfig = outsideIgnoredFolders(
    run,
    beside.watched.filter((file) => !isDenied(file)),
  ).map(
    ({ path, change, binding }): OracleChange => ({
      path,
      binding,
      detail: `runner settings ${VERBS[change]} in an ignored file`,
      isTest: false,
      isFree: false,
      diff: [],
    }),
  );
  const { oracle, roomTree, ...files } = auditOracle(run, isDenied);
  return {
    changed: surveyChanges(run, changes),
    oracle: [...oracle, ...ignoredConfig],
    protectedPaths,
    dependencies: beside.dependencies,
    outOfScope: outOfScope(run, changes),
    ...files,
    hasNewPackages: beside.hasNewPackages || changes.some(({ path }) => isLockfile(path)),
    ...auditTwins(run, oracle),
    ...auditNames(run, files.renames),
    flukes: commandsOf(run.state).flatMap((command) => findFlukes(run, command)),
    ignored: [...beside.watched.filter(isDenied), ...ignoredConfig].map(({ path }) => path),
    roomTree,
    roomInput: digest([run.state.input, roomTree, beside.digest].join(' ')),
  };
}

function outOfScope({ state }: Run, changes: Change[]): FileChange[] {
  const { spec, plan } = state;
  if (!spec || !plan) return [];
  // A folder's name stands for all that is in it.
  const globs = [...plan.scope, VERIFIER_DIR].flatMap((glob) => [glob, `${glob.replace(/\/$/, '')}/**`]);
  const named = [spec.planFile, ...spec.documents, ...criteriaOf(state).flatMap(({ files }) => files)];
  const inScope = new Set([
    ...named,
    ...plan.scope,
    ...micromatch(
      changes.map(({ path }) => path),
      globs,
      { dot: true },
    ),
  ]);
  return changes
    .filter(({ path }) => !inScope.has(path))
    .map(describe)
    .map(({ path, change, binding }) => ({ path, binding, detail: `${VERBS[change]}, outside the plan's scope` }));
}

export function auditNames(run: Run, renames: Audit['renames']): Pick<Audit, 'lost' | 'nameless' | 'tally'> {
  const checks = commandsOf(run.state).map((command) => ({
    command,
    tests: loadTests(run, freshCheck(run.state, command, 'current')),
  }));
  return {
    lost: groupByFile(
      checks.flatMap(({ command, tests }) => (tests ? lostSinceBase(run, command, tests, renames) : [])),
    ),
    tally: tallyTests(run, checks, renames),
    nameless: checks
      .filter(({ command, tests }) => !tests && baseTests(run, command).flat().length > 0)
      .map(({ command }) => command),
  };
}

/** Only named tests count: a check without them may well be a linter of documents. */
function findFlukes(run: Run, command: string): number[] {
  const checks = checksOf(run.state, command, 'base', 'current');
  return checks.flatMap(({ result, tests, tree, inputAfter, seq }, index) => {
    const next = checks[index + 1];
    if (result !== 'fail' || !tests?.failing.length || next?.result !== 'pass' || !tree || !next.tree) return [];
    const hasSameSetting = inputAfter.replace(tree, next.tree) === next.inputAfter;
    return hasSameSetting &&
      tree !== next.tree &&
      differOnlyInIdleFiles(snapshotterOf(run).store, tree, next.tree, command)
      ? seq
      : [];
  });
}

function describe({ path, before, after }: Change): { path: string; change: keyof typeof VERBS; binding: string } {
  return {
    path,
    change: !before ? 'added' : after ? 'modified' : 'deleted',
    binding: digest(`${after?.mode} ${after?.oid}`),
  };
}

function isLifted({ workdir, state }: Run, path: string): boolean {
  return state.lifted.some((lift) => lift === 'denied_path' || join(workdir, path, '/').startsWith(join(lift, '/')));
}

/** Build output is full of files named like settings. Only a tool's own dot folder, such as .cargo, reaches outside itself. */
function outsideIgnoredFolders<File extends { path: string }>(run: Run, files: File[]): File[] {
  const folders = files.length > 0 ? listIgnored(snapshotterOf(run)).filter((path) => path.endsWith('/')) : [];
  const isOutput = (path: string): boolean => folders.some((folder) => path.startsWith(folder));
  const needsItsFolder = (path: string): boolean => !isRunnerConfig(posix.basename(path));
  return files.filter(({ path }) => !isOutput(path) || needsItsFolder(path));
}
