// Merges the commit that the gate proved into the checkout. The merge is worked out first, so a refusal changes nothing.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describeResult, some } from '../../core/phrases.ts';
import type { Worktree } from '../../core/records.ts';
import { isLive } from '../../core/state.ts';
import { checkoutAround, removeFolder } from '../../features/worktree/folders.ts';
import { readOpening } from '../../features/worktree/opening.ts';
import { stageWork } from '../../features/worktree/stage.ts';
import { InputError } from '../../system/errors.ts';
import { makeCommit } from '../../system/git/commits.ts';
import { askGit } from '../../system/git/git.ts';
import { isAncestor, mergeTrees } from '../../system/git/position.ts';
import { findRepository } from '../../system/git/repository.ts';
import { readTreeFile } from '../../system/git/trees.ts';
import { projectOf } from '../../system/ledger/catalog.ts';
import { withLock } from '../../system/ledger/lock.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import { oneLine, quoteLines } from '../../system/text/plain.ts';
import { removeScratch } from '../aftermath/tidy.ts';
import type { Caller } from '../caller.ts';
import { liveRunIn } from '../find-run.ts';
import { byUser, type Run, record } from '../run.ts';
import { findRedCheck } from './check-merge.ts';
import { advanceCheckout, finishAdvance } from './checkout.ts';
import { findLooseFiles, tipOf } from './loose-ends.ts';

export async function harvestRun(run: Run, { cwd, via, prefix }: Caller, isForced = false): Promise<string> {
  const { name, state } = run;
  const { worktree, commit } = state;
  if (!worktree) throw new InputError(`The run ${name} worked in place, so its changes are in ${run.workdir} already.`);
  if (isLive(state))
    throw new InputError(
      `The run ${name} is ${state.phase}. Let it finish, or end it: ${prefix}stop ${name} --abandon`,
    );
  if (state.phase !== 'done' && !isForced)
    throw new InputError(
      `The run ${name} is ${state.phase}, so its work is not proved. To take it anyway, add --force.`,
    );
  if (!commit)
    throw new InputError(`The run ${name} committed nothing. ${prefix}diff ${name} shows what its worktree holds.`);
  const { unfit } = stageWork(run, worktree, state.tree);
  if (unfit.length > 0 && !isForced)
    throw new InputError(
      `${worktree.branch} lacks ${some(unfit)}, which the gate cannot commit. Add --force, then copy the rest from ${run.workdir}.`,
    );
  const { workdir, commonDir } = findRepository(cwd);
  const checkout = checkoutAround(workdir);
  const busy = liveRunIn(projectOf(run), checkout);
  if (busy?.state.phase === 'running')
    throw new InputError(`The run ${busy.name} is at work in the checkout. Pause it first: ${prefix}stop ${busy.name}`);

  const into = askGit(['symbolic-ref', '--quiet', '--short', 'HEAD'], { cwd: checkout }) ?? 'HEAD';
  const isIn = await withLock(join(projectOf(run), 'harvest'), async () => {
    const wasFinished = await finishAdvance(run, checkout);
    if (isAncestor(checkout, commit, 'HEAD')) return !wasFinished;
    const merge = mergeOf(run, worktree, commit, checkout);
    if (merge !== commit && !isForced) await refuseRedMerge(run, { checkout, commit, merge, prefix });
    withoutCarriedSpec(run, checkout, () => advanceCheckout(run, checkout, merge));
    return false;
  });
  await record(run, [byUser(via, { type: 'harvested', commit })]);

  const isMoved = (tipOf(run, worktree) ?? commit) !== commit;
  const other = liveRunIn(projectOf(run), run.workdir);
  const reasonsToStay = [
    ...(isMoved ? [`${worktree.branch} has moved since the gate's last commit, and only that commit was taken`] : []),
    ...(other ? [`the run ${other.name} works there`] : []),
    ...(await findLooseFiles(run, worktree)),
  ];
  if (reasonsToStay.length === 0) removeFolder(run, commonDir);
  return [
    isIn ? `${into} already holds ${worktree.branch}.` : `Brought ${worktree.branch} into ${into}.`,
    reasonsToStay.length === 0
      ? `Its worktree is removed. The branch and the record stay until: ${prefix}delete ${name}`
      : `${oneLine(`${run.workdir} stays, since ${reasonsToStay.join('; ')}.`, 4096)}\n` +
        `Take what you need from it, then: ${prefix}delete ${name} --force`,
  ].join('\n');
}

/** The commit that holds both HEAD and the run's work. */
function mergeOf(run: Run, { branch }: Worktree, commit: string, checkout: string): string {
  const head = askGit(['rev-parse', '--verify', '--quiet', 'HEAD'], { cwd: checkout });
  if (!head || isAncestor(checkout, head, commit)) return commit;
  if (!askGit(['merge-base', head, commit], { cwd: checkout }))
    throw new InputError(`${branch} shares no history with HEAD. Switch to the branch that the run started from.`);
  const { tree, conflicts } = mergeTrees(checkout, head, commit);
  if (conflicts) {
    throw new InputError(
      `${branch} conflicts with your commits in ${some(conflicts, conflicts.length, 5)}, so nothing was changed. ` +
        `To resolve it by hand: git merge ${branch}`,
    );
  }
  return makeCommit(readOpening(run).shadow, { tree, parents: [head, commit], message: `Merge branch '${branch}'` });
}

async function refuseRedMerge(
  run: Run,
  { checkout, commit, merge, prefix }: Record<'checkout' | 'commit' | 'merge' | 'prefix', string>,
): Promise<void> {
  const red = await findRedCheck(run, checkout, commit, merge).finally(() => removeScratch(run));
  if (!red) return;
  throw new InputError(
    [
      oneLine(
        `Your branch has moved, and the merged files are red, so nothing was changed. ${red.command}: ${describeResult(red)}`,
        2000,
      ),
      ...quoteLines(red.excerpt),
      `To merge all the same, and fix it afterwards: ${prefix}harvest ${run.name} --force`,
    ].join('\n'),
  );
}

/** A spec that was not yet committed went into the worktree, and would now stand in the way of its own commit. */
function withoutCarriedSpec(run: Run, checkout: string, merge: () => void): void {
  const { spec, base } = run.state;
  const files = (spec ? [...spec.documents, spec.planFile] : []).flatMap((path) => {
    const [file, carried] = [join(checkout, path), readTreeFile(snapshotterOf(run).store, base, path)];
    return carried && existsSync(file) && carried.equals(readFileSync(file)) ? [{ file, carried }] : [];
  });
  for (const { file } of files) rmSync(file, { force: true });
  try {
    merge();
  } finally {
    for (const { file, carried } of files.filter((each) => !existsSync(each.file))) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, carried);
    }
  }
}
