import { basename, dirname, relative, resolve } from 'node:path';
import { isKnown, UNKNOWN } from '../shell/text.ts';
import { isWithin } from '../system/text/paths.ts';
import { isGitPath, isSecretPath, matchesExtra, matchesGlob } from './denied-paths.ts';
import type { Disk } from './disk.ts';
import type { Policy } from './policy.ts';
import type { GuardRule } from './rules.ts';

/** `search` reads all that is under a folder. `remove` takes a whole folder away, or a symlink but not its target. */
export type Access = 'read' | 'search' | 'write' | 'remove';

export const isReading = (access: Access): boolean => access === 'read' || access === 'search';

const VIRTUAL_ENVIRONMENT = /(?:^|\/)\.env\/(?:bin|lib)\//;

/** The policy's folders with their symlinks followed, and the rules that hold in each. */
export class Places {
  readonly workdir: string;
  private readonly policy: Policy;
  private readonly disk: Disk;
  private readonly tempDirs: string[];
  private readonly realPaths = new Map<string, string>();

  constructor(policy: Policy, disk: Disk) {
    this.policy = policy;
    this.disk = disk;
    // It holds ordinary files, and may hold a project or the state.
    this.tempDirs = [...policy.tempDirs, '/dev/shm'];
    this.workdir = this.real(policy.workdir);
  }

  /** The rules that an access breaks, gravest first. `path` is as written and `real` is where it leads. */
  brokenRules(access: Access, path: string, real: string): GuardRule[] {
    const { policy } = this;
    const isTree = access === 'search' || access === 'remove';
    const hits = (areas: string[]) => areas.some((area) => this.covers(area, real, isTree));
    const rules: GuardRule[] = [];
    if (!isReading(access) && hits([policy.stateDir])) rules.push('state');
    if (hits(policy.hiddenPaths)) rules.push('hidden');
    if (!isReading(access)) {
      if (hits(policy.ownDirs) || this.covers(`${this.workdir}/donegate.json`, real, false)) rules.push('own_files');
      if (hits(policy.frozenPaths)) rules.push('frozen');
      if (this.isReadOnly(real)) rules.push('read_only');
    }
    if (policy.lifted.some((lift) => lift.startsWith('/') && this.isLiftedBy(lift, path, real))) return rules;
    const isScratch = this.isScratch(real);
    if (!isScratch) rules.push(...this.rulesByName(access, relative(this.workdir, real)));
    // A denied name counts even when it is a link to somewhere harmless.
    if (path !== real && isWithin(path, policy.workdir) && !this.isScratch(this.disk.followLinks(path, false))) {
      rules.push(...this.rulesByName(access, relative(policy.workdir, path)));
    }
    const takesWorkdir = access === 'remove' && isWithin(this.workdir, real);
    if (takesWorkdir || (!isReading(access) && !isScratch && !this.isWritable(path, real))) {
      rules.push('outside_workdir');
    }
    return rules;
  }

  /** The rules that need no more than a path's last names. */
  rulesByName(access: Access, path: string): GuardRule[] {
    const isSecret = (isSecretPath(path) && !VIRTUAL_ENVIRONMENT.test(path)) || this.isExtra(path);
    if (isReading(access)) return isSecret ? ['secret_read'] : [];
    const isSettings = (glob: string) =>
      matchesGlob(path.replace(/^(?:\.\.\/)+/, ''), `**/${glob}`) ||
      (access === 'remove' && basename(path).toLowerCase() === dirname(glob).toLowerCase());
    const rules: GuardRule[] = [];
    if (isGitPath(path)) rules.push('git_internals');
    if (isSecret) rules.push('denied_path');
    if (this.policy.hostSettings.some(isSettings)) rules.push('host_settings');
    return rules;
  }

  /** Under a temp folder, unless the workdir or the home folder is the nearer of the two. */
  isScratch(real: string): boolean {
    const nearest = (folders: string[]) =>
      Math.max(0, ...folders.map((each) => (isWithin(real, this.real(each)) ? this.real(each).length : 0)));
    const temp = nearest(this.tempDirs);
    // A run's worktree lies under .donegate in the user's checkout, which is no scratch either.
    return (
      temp > nearest([this.workdir, this.workdir.replace(/\/\.donegate\/.*/, '')]) &&
      temp >= nearest([this.policy.home])
    );
  }

  isHidden(real: string): boolean {
    return this.policy.hiddenPaths.some((area) => this.covers(area, real, false));
  }

  leavesOutHidden(folder: string, excludedNames: string[]): boolean {
    const isLeftOut = (hidden: string) =>
      !isWithin(hidden, folder) ||
      relative(folder, hidden)
        .split('/')
        .some((name) => excludedNames.includes(name));
    return isWithin(folder, this.workdir) && this.policy.hiddenPaths.every((path) => isLeftOut(this.real(path)));
  }

  isOwn(real: string): boolean {
    return this.policy.ownDirs.some((area) => isWithin(real, this.real(area)));
  }

  isState(real: string): boolean {
    return this.covers(this.policy.stateDir, real, false);
  }

  private isReadOnly(real: string): boolean {
    const { writableOnly } = this.policy;
    return (
      !!writableOnly && isWithin(real, this.workdir) && !writableOnly.some((area) => isWithin(real, this.real(area)))
    );
  }

  private isExtra(path: string): boolean {
    return !path.startsWith('../') && matchesExtra(path, this.policy.deny);
  }

  private isLiftedBy(lift: string, path: string, real: string): boolean {
    return isWithin(path, resolve(lift)) || isWithin(real, this.real(lift));
  }

  private isWritable(path: string, real: string): boolean {
    if (isWithin(real, this.workdir)) return true;
    if (this.policy.writableDirs.some((glob) => matchesGlob(real, glob) || matchesGlob(path, glob))) return true;
    if (isKnown(real)) return false;
    const knownStart = real.slice(0, real.indexOf(UNKNOWN));
    return [this.workdir, ...this.tempDirs].some((folder) => this.real(folder).startsWith(knownStart));
  }

  /** An area that holds the workdir leaves the workdir free. Letter case is ignored, as some file systems do. */
  private covers(area: string, real: string, isTree: boolean): boolean {
    const realArea = this.real(area);
    if (isWithin(this.workdir, realArea) && isWithin(real, this.workdir)) return false;
    const [folder, path] = [realArea.toLowerCase(), real.toLowerCase()];
    return isWithin(path, folder) || (isTree && isWithin(folder, path));
  }

  private real(path: string): string {
    const real = this.realPaths.get(path) ?? this.disk.followLinks(path);
    this.realPaths.set(path, real);
    return real;
  }
}
