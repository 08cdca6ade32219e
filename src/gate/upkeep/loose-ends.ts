// What would be lost with a run's worktree, branch and snapshots.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { some } from '../../core/phrases.ts';
import type { Worktree } from '../../core/records.ts';
import { type IgnoredFile, surveyIgnored } from '../../evidence/room/ignored.ts';
import { readOpening } from '../../features/worktree/opening.ts';
import { stageWork } from '../../features/worktree/stage.ts';
import { hashFile, statThroughLinks } from '../../system/disk.ts';
import { messageOf } from '../../system/errors.ts';
import { askGit } from '../../system/git/git.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import type { Run } from '../run.ts';
import { observe } from '../workspace.ts';
import { findUndoneWork } from './later-work.ts';

export async function findLooseEnds(run: Run, commonDir: string): Promise<string[]> {
  const { worktree } = run.state;
  return [
    ...(worktree ? [...findLooseCommits(run, worktree), ...(await findLooseFiles(run, worktree))] : []),
    ...findUndoneWork(run, commonDir).map(
      ({ undo, paths }) => `only \`donegate undo ${run.name} --to ${undo}\` can bring back ${some(paths)}`,
    ),
  ];
}

function findLooseCommits(run: Run, worktree: Worktree): string[] {
  const { commit, harvested, delivery, tree } = run.state;
  const isPushed = delivery?.tree === tree && (delivery.outcome === 'pushed' || delivery.outcome === 'pull request');
  const safe = [worktree.startCommit, isPushed ? commit : undefined];
  const isElsewhere = (tip: string): boolean =>
    (ask(run, 'for-each-ref', '--format=%(refname)', '--contains', tip) ?? '')
      .split('\n')
      .some((ref) => ref !== '' && ref !== `refs/heads/${worktree.branch}`);
  const tip = tipOf(run, worktree);
  if (!tip || safe.includes(tip) || isElsewhere(tip)) return [];
  if (tip !== harvested) return [`${worktree.branch} has commits that were neither harvested nor delivered`];
  return isRewrittenIntoHead(run, tip) ? [] : [`${worktree.branch} was harvested, but no other branch holds it now`];
}

/** After a rebase HEAD has the same patches, and after a squash a merge would add nothing to it. */
function isRewrittenIntoHead(run: Run, tip: string): boolean {
  if (!/^\+/m.test(ask(run, 'cherry', 'HEAD', tip) ?? '+')) return true;
  return ask(run, 'merge-tree', '--write-tree', 'HEAD', tip) === (ask(run, 'rev-parse', 'HEAD^{tree}') ?? '');
}

/** What the folder holds and the branch does not. */
export async function findLooseFiles(run: Run, worktree: Worktree): Promise<string[]> {
  if (!existsSync(run.workdir)) return [];
  try {
    const tip = tipOf(run, worktree) ?? run.state.commit ?? worktree.startCommit;
    const paths = [...new Set([...(await findUncommitted(run, worktree, tip)), ...findStaged(run)])];
    const ignored = findOwnIgnored(run, worktree).filter((path) => !paths.includes(path));
    return [
      ...(paths.length > 0 ? [`the worktree has changes that are not on its branch: ${some(paths)}`] : []),
      ...(ignored.length > 0 ? [`the worktree has ignored files that the checkout lacks: ${some(ignored)}`] : []),
      ...(hasDetachedCommits(run) ? ["the worktree's HEAD has commits that are on no branch"] : []),
    ];
  } catch (error) {
    return [`the worktree could not be read: ${messageOf(error)}`];
  }
}

async function findUncommitted(run: Run, worktree: Worktree, tip: string): Promise<string[]> {
  const { tree: snapshot } = await observe(run);
  const editedPackages = run.state.audit?.dependencies.map(({ path }) => path) ?? [];
  if (snapshot === run.state.base) return editedPackages;
  const { tree, denied, unfit, ignored } = stageWork(run, worktree, snapshot);
  const changed = ask(run, 'diff-tree', '-r', '--name-only', tip, tree)?.split('\n').filter(Boolean) ?? ['some files'];
  // What the run's own ignore rules keep off the branch is in no commit either.
  const newlyIgnored = ignored.filter(
    (path) => hashFile(join(run.workdir, path)) !== hashFile(join(worktree.checkout, path)),
  );
  return [...changed, ...denied, ...unfit, ...newlyIgnored, ...editedPackages];
}

/** Only the index knows of a file that was added by force. */
function findStaged(run: Run): string[] {
  return (
    askInWorktree(run, 'diff-index', '--cached', '--name-only', '--diff-filter=d', 'HEAD')
      ?.split('\n')
      .filter(Boolean) ?? []
  );
}

function hasDetachedCommits(run: Run): boolean {
  const head = askInWorktree(run, 'rev-parse', '--verify', '--quiet', 'HEAD');
  return head !== undefined && !ask(run, 'for-each-ref', '--count=1', '--contains', head);
}

/** Installed packages and caches can be made again. Any other ignored file is safe only if the checkout has its like. */
function findOwnIgnored(run: Run, { checkout }: Worktree): string[] {
  const isInCheckout = ({ path, size, ctimeMs }: IgnoredFile): boolean => {
    const theirs = statThroughLinks(join(checkout, path));
    // It is a copy from before the run began, and the user has replaced the original since.
    if (theirs && ctimeMs < run.state.startedAt) return true;
    return theirs?.size === size && hashFile(join(checkout, path)) === hashFile(join(run.workdir, path));
  };
  const { files } = surveyIgnored(snapshotterOf(run));
  return files.filter((file) => file.type === 'file' && !isInCheckout(file)).map(({ path }) => path);
}

function askInWorktree(run: Run, ...args: string[]): string | undefined {
  const { gitDir } = readOpening(run);
  return existsSync(gitDir) ? askGit(args, { cwd: gitDir, env: { GIT_DIR: gitDir } }) : undefined;
}

export function tipOf(run: Run, { branch }: Worktree): string | undefined {
  return ask(run, 'rev-parse', '--verify', '--quiet', `refs/heads/${branch}`);
}

function ask(run: Run, ...args: string[]): string | undefined {
  const { commonDir } = readOpening(run).shadow;
  return askGit(args, { cwd: commonDir, env: { GIT_DIR: commonDir } });
}
