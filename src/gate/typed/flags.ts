import { levelOf } from '../../core/levels.ts';
import { ASSURANCES, LEVELS, type Limits, type Listing, type Settings, SWEEPS } from '../../core/records.ts';
import { UsageError } from '../../system/errors.ts';
import type { Typed } from './line.ts';
import { checkFlags, type Option, type Options, RUN_OPTION } from './options.ts';
import { parseChoice, parseCount, parseDuration, parseName, parseTokens, plainSpaces } from './values.ts';

export interface Flags {
  run?: string;
  until?: string[];
  conditions?: string[];
  name?: string;
  limits?: Partial<Limits>;
  assurance?: Settings['assurance'];
  sweep?: Settings['sweep'];
  level?: Settings['level'];
  hasWorktree?: boolean;
  holdout?: string;
  mayEditTests?: boolean;
  isStrictShell?: boolean;
  outcome?: 'failed' | 'abandoned';
  /** Given by a list, and by no flag. */
  listing?: Listing;
}

interface Flag extends Option {
  apply: (flags: Flags, value: string) => Flags;
}

const limit = (flags: Flags, limits: Partial<Limits>): Flags => ({ limits: { ...flags.limits, ...limits } });

/** The flags of the skills. Their twins in a terminal take their help and completion from here too. */
export const FLAGS = {
  run: { ...RUN_OPTION, apply: (_, run) => ({ run }) },
  until: {
    value: 'CMD',
    example: '"npm test"',
    about: 'a check that must pass; may be repeated',
    isRepeatable: true,
    apply: ({ until = [] }, command) => ({ until: [...new Set([...until, plainSpaces(command)])] }),
  },
  confirm: {
    value: 'TEXT',
    example: '"the page looks right on a phone"',
    about: 'a condition for you to confirm at the end',
    isRepeatable: true,
    apply: ({ conditions = [] }, text) => ({ conditions: [...new Set([...conditions, text])] }),
  },
  name: {
    value: 'NAME',
    example: 'discount-bug',
    about: "the run's name",
    apply: (_, name) => ({ name: parseName('--name', name) }),
  },
  'max-passes': {
    value: 'N',
    example: '20',
    about: 'the most turns of the agent',
    apply: (flags, n) => limit(flags, { passes: parseCount('--max-passes', n) }),
  },
  'max-checks': {
    value: 'N',
    example: '20',
    about: 'the most baselines and attempts to finish',
    apply: (flags, n) => limit(flags, { checks: parseCount('--max-checks', n) }),
  },
  'max-tokens': {
    value: 'N',
    example: '2m',
    about: 'the most tokens, cached input aside',
    apply: (flags, n) => limit(flags, { tokens: parseTokens('--max-tokens', n) }),
  },
  for: {
    value: '2h',
    about: 'the most running time',
    apply: (flags, time) => limit(flags, { timeMs: parseDuration('--for', time) }),
  },
  assurance: {
    choices: ASSURANCES,
    about: 'how much review the work gets',
    apply: (_, level) => ({ assurance: readAssurance('--assurance', level) }),
  },
  sweep: {
    choices: SWEEPS,
    about: 'bug hunts by fresh subagents',
    apply: (_, mode) => ({ sweep: parseChoice('--sweep', mode, SWEEPS) }),
  },
  level: {
    choices: LEVELS,
    about: 'only report, edit, or open a pull request',
    apply: (_, level) => ({ level: parseChoice('--level', level, LEVELS) }),
  },
  worktree: { about: 'work on a branch of its own', apply: () => ({ hasWorktree: true }) },
  holdout: {
    value: 'DIR',
    example: '../hidden-tests',
    about: 'tests that the agent never sees',
    apply: (_, holdout) => ({ holdout }),
  },
  'may-edit-tests': { about: 'editing tests is the job', apply: () => ({ mayEditTests: true }) },
  'strict-shell': { about: 'allow only listed commands', apply: () => ({ isStrictShell: true }) },
  failed: { apply: (flags) => endAs(flags, 'failed') },
  abandon: { apply: (flags) => endAs(flags, 'abandoned') },
} satisfies Record<string, Flag>;

export type FlagName = keyof typeof FLAGS;

export function optionsOf(names: readonly FlagName[]): Options {
  return Object.fromEntries(names.map((name): [string, Flag] => [name, FLAGS[name]]));
}

export function readFlags(typed: Typed, allowed: readonly FlagName[]): Flags {
  checkFlags(typed.flags, optionsOf(allowed));
  let flags: Flags = {};
  for (const { name, value = '' } of typed.flags) flags = { ...flags, ...FLAGS[name as FlagName].apply(flags, value) };
  if (!levelOf(flags).mayEdit && (flags.assurance ?? 'light') !== 'light')
    throw new UsageError('--level report changes no file, so there is nothing to review. Leave out --assurance.');
  if (!levelOf(flags).mayEdit && flags.conditions)
    throw new UsageError('--level report changes no file, so there is nothing to confirm. Leave out --confirm.');
  return flags;
}

export function readAssurance(what: string, level: string): Settings['assurance'] {
  return parseChoice(what, level, ASSURANCES);
}

function endAs({ outcome }: Flags, wanted: 'failed' | 'abandoned'): Flags {
  if (outcome && outcome !== wanted) throw new UsageError('Give either --failed or --abandon, not both.');
  return { outcome: wanted };
}
