// Tells a switch of branch or a pull from the commits and branches that an agent makes itself.
import { existsSync } from 'node:fs';
import type { Position } from '../../core/branch.ts';
import { InputError } from '../errors.ts';
import { askGit } from './git.ts';

function readHead(cwd: string): string | undefined {
  return askGit(['rev-parse', '--verify', '--quiet', 'HEAD'], { cwd });
}

export function readPosition(cwd: string): Position {
  if (!existsSync(cwd)) return { others: [] };
  const rows = askGit(['for-each-ref', '--format=%(HEAD)%(objectname) %(refname:lstrip=2)', 'refs/heads'], { cwd });
  const branches = [...(rows ?? '').matchAll(/^([* ])(\S+) (.*)$/gm)];
  const current = branches.find(([, mark]) => mark === '*');
  return {
    head: current?.[2] ?? readHead(cwd),
    branch: current?.[3],
    others: branches.flatMap((row) => (row === current ? [] : (row[3] ?? []))),
  };
}

export function isAncestor(cwd: string, earlier: string, later: string): boolean {
  return askGit(['merge-base', '--is-ancestor', earlier, later], { cwd }) !== undefined;
}

/** Works out a merge in the object store alone. Where it conflicts, the tree has git's marks in those files. */
export function mergeTrees(cwd: string, ours: string, theirs: string): { tree: string; conflicts?: string[] } {
  const merged = askGit(['merge-tree', '--stdin', '--name-only', '--no-messages'], {
    cwd,
    input: `${ours} ${theirs}\n`,
  });
  if (merged === undefined)
    throw new InputError(`git could not work out the merge; that takes git 2.39 or later. Use: git merge ${theirs}`);
  const [status, tree = '', ...conflicts] = merged.split('\0').filter(Boolean);
  return status === '1' ? { tree } : { tree, conflicts };
}

/** A branch that was renamed, or a new one that grows from the run's, is no switch. */
export function hasSwitched(cwd: string, start: Position, now: Position): boolean {
  if (now.branch === start.branch) return false;
  if (now.branch && start.others.includes(now.branch)) return true;
  if (start.branch && !now.others.includes(start.branch)) return false;
  return Boolean(start.head && now.head && start.head !== now.head && !isAncestor(cwd, start.head, now.head));
}

/** The newest commit between two heads that came from a remote. */
export function findPulled(cwd: string, from: string, to: string): string | undefined {
  const list = (...flags: string[]): string[] =>
    askGit(['rev-list', '--topo-order', to, `^${from}`, ...flags], { cwd })?.split('\n') ?? [];
  const local = new Set(list('--not', '--remotes'));
  return list().find((commit) => commit && !local.has(commit));
}

/** A short id and a subject for each commit that `to` has and `from` lacks, newest first. */
export function describeCommits(cwd: string, to: string, ...from: string[]): string[] {
  const input = [to, ...from.map((commit) => `^${commit}`), ''].join('\n');
  const rows = askGit(['rev-list', '--ignore-missing', '--format=%h %s', '--stdin'], { cwd, input }) ?? '';
  return rows.split('\n').filter((row) => row && !row.startsWith('commit '));
}
