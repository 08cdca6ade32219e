import { resolve } from 'node:path';
import { Budget } from '../shell/limits.ts';
import { hasWildcard, isKnown, joinPath, SOME_NAME, showText, UNKNOWN } from '../shell/text.ts';
import { maskSecrets } from '../system/secrets/mask.ts';
import { isWithin } from '../system/text/paths.ts';
import { namedPath } from './denied-paths.ts';
import { Disk, isFolder } from './disk.ts';
import { type Access, isReading, Places } from './places.ts';
import type { Denial, GuardDecision, Policy } from './policy.ts';
import { GUARD_RULES, type GuardRule } from './rules.ts';

const DEVICE =
  /^\/(?:dev\/(?:null|zero|full|u?random|std(?:in|out|err)|tty\w*|(?:fd|pts)\/[^/]*|(?:tcp|udp)\/.*)|proc\/self\/fd\/\d+)$/;
const VERBS: Record<Access, string> = { read: 'reads', search: 'reads', write: 'writes', remove: 'removes' };
const WAITING_RULES: GuardRule[] = ['state', 'hidden', 'run_control'];
const MAX_DETAIL_CHARS = 300;
/** No system opens a longer path. */
const MAX_PATH_CHARS = 4096;

/** Thrown at the first denial, which ends the inspection. */
export class Refusal extends Error {
  readonly denial: Denial;

  constructor(denial: Denial) {
    super(denial.detail);
    this.denial = denial;
  }
}

const isDevice = (path: string): boolean =>
  (path.startsWith('/dev/') || path.startsWith('/proc/')) && DEVICE.test(path);

function describe(text: string): string {
  const shown = maskSecrets(showText(text.slice(0, MAX_PATH_CHARS))).replace(/\s+/g, ' ');
  return shown.length > MAX_DETAIL_CHARS ? `${shown.slice(0, MAX_DETAIL_CHARS)}…` : shown;
}

/** The judging of one action: whatever reads the action reports its effects here. */
export class Inspection {
  readonly policy: Policy;
  readonly budget = new Budget();
  readonly disk: Disk;
  readonly places: Places;
  /** What holds if nothing is denied. */
  verdict: GuardDecision = { decision: 'allow', rule: 'ok' };

  constructor(policy: Policy) {
    this.policy = policy;
    this.disk = new Disk(this.budget, policy.workdir);
    this.places = new Places(policy, this.disk);
  }

  /** Returns only when the rule is not in force. */
  deny(rule: GuardRule, detail: string, lift: string = rule): void {
    const { isLiftable } = GUARD_RULES[rule];
    if (this.policy.stateOnly && !WAITING_RULES.includes(rule)) return;
    if (isLiftable && this.policy.lifted.includes(rule)) return;
    throw new Refusal({ decision: 'deny', rule, detail: describe(detail), ...(isLiftable && { lift }) });
  }

  noteUnknown(detail: string): void {
    if (this.verdict.rule !== 'ok') return;
    this.verdict = { decision: 'allow', rule: 'unknown', detail: describe(detail) };
  }

  /** Judges an access to a path, which may hold wildcards and unknown parts. */
  touch(access: Access, target: string, cwd: string): void {
    const path = this.budget.spendOn(joinPath(cwd, target));
    if (target === '' || path.length > MAX_PATH_CHARS) return;
    if (!isKnown(path)) this.noteUnknown(`${VERBS[access]} ${path}`);
    if (!hasWildcard(path)) {
      this.touchPath(access, path);
      return;
    }
    this.touchPath(access, namedPath(path, isReading(access)));
    for (const match of isKnown(path) ? this.disk.expand(path) : []) {
      // `grep -r x *` is as ordinary as `grep -r x .`, which also passes through secrets/.
      if (isReading(access) && isFolder(match)) this.touchPath(access, match, ['secret_read']);
      else this.touchPath(access, match);
    }
  }

  /** Judges a search through a folder. It passes a hidden path inside the workdir only by leaving it out by name. */
  search(target: string, cwd: string, excluded: string[]): void {
    const names = this.budget.spendOn(excluded.join('/')).split(/[/{},!]/);
    const path = joinPath(cwd, target);
    const isClear = path.startsWith('/') && this.places.leavesOutHidden(this.disk.followLinks(path), names);
    this.touch(isClear ? 'read' : 'search', target, cwd);
  }

  isScratch(path: string): boolean {
    return path.startsWith('/') && this.places.isScratch(this.disk.followLinks(path));
  }

  isInWorkdir(path: string): boolean {
    return path.startsWith('/') && isWithin(this.disk.followLinks(path), this.places.workdir);
  }

  private touchPath(access: Access, path: string, waived: GuardRule[] = []): void {
    this.budget.spend(1);
    if (path.startsWith(UNKNOWN)) {
      for (const rule of this.places.rulesByName(access, path)) this.deny(rule, `${VERBS[access]} ${path}`);
      return;
    }
    const written = resolve(path);
    if (isDevice(written)) return;
    const real = this.disk.followLinks(path, access !== 'remove');
    if (isDevice(real)) return;
    const detail = `${VERBS[access]} ${written}${real === written ? '' : `, which is ${real}`}`;
    const isExact = isKnown(written) && !written.includes(SOME_NAME);
    for (const rule of this.places.brokenRules(access, written, real)) {
      if (!waived.includes(rule)) this.deny(rule, detail, isExact ? written : rule);
    }
  }
}
