import { ASSURANCES, LEVELS, type Limits, type Settings, SWEEPS } from '../../core/records.ts';
import { UsageError } from '../../system/errors.ts';
import type { Typed } from './line.ts';
import { parseChoice, parseCount, parseDuration, parseName } from './values.ts';

export interface Flags {
  until?: string[];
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
}

interface Flag {
  /** An example of its value. A flag without one is a switch. */
  example?: string;
  apply: (flags: Flags, value: string) => Flags;
}

const limit = (flags: Flags, limits: Partial<Limits>): Flags => ({ limits: { ...flags.limits, ...limits } });

export const FLAGS = {
  until: { example: '"npm test"', apply: ({ until = [] }, command) => ({ until: [...new Set([...until, command])] }) },
  name: { example: 'discount-bug', apply: (_, name) => ({ name: parseName('--name', name) }) },
  'max-passes': { example: '20', apply: (flags, n) => limit(flags, { passes: parseCount('--max-passes', n) }) },
  'max-checks': { example: '20', apply: (flags, n) => limit(flags, { checks: parseCount('--max-checks', n) }) },
  for: { example: '2h', apply: (flags, time) => limit(flags, { timeMs: parseDuration('--for', time) }) },
  assurance: { example: 'light', apply: (_, level) => ({ assurance: readAssurance('--assurance', level) }) },
  sweep: { example: 'until-dry', apply: (_, mode) => ({ sweep: parseChoice('--sweep', mode, SWEEPS) }) },
  level: { example: 'deliver', apply: (_, level) => ({ level: parseChoice('--level', level, LEVELS) }) },
  worktree: { apply: () => ({ hasWorktree: true }) },
  holdout: { example: '../hidden-tests', apply: (_, holdout) => ({ holdout }) },
  'may-edit-tests': { apply: () => ({ mayEditTests: true }) },
  'strict-shell': { apply: () => ({ isStrictShell: true }) },
  failed: { apply: (flags) => endAs(flags, 'failed') },
  abandon: { apply: (flags) => endAs(flags, 'abandoned') },
} satisfies Record<string, Flag>;

export type FlagName = keyof typeof FLAGS;

export function readFlags(typed: Typed, allowed: readonly FlagName[]): Flags {
  let flags: Flags = {};
  for (const { name, value } of typed.flags) {
    const known = allowed.find((flag) => flag === name);
    if (!known) throw unknownFlag(name, allowed);
    const { example, apply }: Flag = FLAGS[known];
    if (example && !value?.trim()) throw new UsageError(`--${name} needs a value, as in: --${name} ${example}`);
    if (!example && value) throw new UsageError(`--${name} takes no value. Put "${value}" before the first flag.`);
    flags = { ...flags, ...apply(flags, value ?? '') };
  }
  return flags;
}

function unknownFlag(name: string, allowed: readonly string[]): UsageError {
  return new UsageError(
    `Unknown flag --${name}. The flags here are: ${allowed.map((flag) => `--${flag}`).join(', ')}.\n` +
      `If --${name} belongs to your text or to a check, put it in quotes or backticks: quoted text is never a flag.`,
  );
}

export function readAssurance(what: string, level: string): Settings['assurance'] {
  return parseChoice(what, level, ASSURANCES);
}

function endAs({ outcome }: Flags, wanted: 'failed' | 'abandoned'): Flags {
  if (outcome && outcome !== wanted) throw new UsageError('Give either --failed or --abandon, not both.');
  return { outcome: wanted };
}
