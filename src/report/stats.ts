// What the observations of ended runs add up to.

import { count, formatDuration } from '../core/phrases.ts';
import { type Observation, OUTCOMES } from '../system/ledger/outcomes.ts';

/** Groups are set side by side only when at least two have this many runs. */
const SMALLEST_GROUP = 5;

const MEASURES = {
  reopenings: 'Reopened after the end',
  falseGreens: 'False greens caught',
  defects: 'Defects caught by review',
  interruptions: 'Interruptions',
  denials: 'Denials',
  gateMs: 'Time in the gate',
  runningMs: 'Time running',
} as const;

const GROUPINGS = ['host', 'assurance'] as const;

type Measure = keyof typeof MEASURES;

interface Tally {
  runs: number;
  outcomes: Record<string, number>;
  /** `known` runs gave a value, and `affected` of them more than zero. */
  measures: Partial<Record<Measure, { total: number; known: number; affected: number }>>;
}

export interface Stats extends Tally {
  comparisons: Record<string, Record<string, Tally>>;
  unreadable: number;
}

export function computeStats(observations: Observation[], unreadable: number): Stats {
  const comparisons = GROUPINGS.flatMap((key) => {
    const groups = [...new Set(observations.flatMap((observation) => observation[key] ?? []))]
      .sort()
      .map((value) => [value, tally(observations.filter((observation) => observation[key] === value))] as const)
      .filter(([, { runs }]) => runs >= SMALLEST_GROUP);
    return groups.length > 1 ? [[key, Object.fromEntries(groups)] as const] : [];
  });
  return { ...tally(observations), comparisons: Object.fromEntries(comparisons), unreadable };
}

function tally(observations: Observation[]): Tally {
  const measures = (Object.keys(MEASURES) as Measure[]).flatMap((measure) => {
    const values = observations.flatMap((observation) => observation[measure] ?? []);
    const total = values.reduce((sum, value) => sum + value, 0);
    return values.length > 0
      ? [[measure, { total, known: values.length, affected: values.filter(Boolean).length }]]
      : [];
  });
  const outcomes = OUTCOMES.map((name) => [name, observations.filter(({ outcome }) => outcome === name).length]);
  return { runs: observations.length, outcomes: Object.fromEntries(outcomes), measures: Object.fromEntries(measures) };
}

export function renderStats(stats: Stats): string {
  const skipped =
    stats.unreadable > 0 ? [`Left out: ${count(stats.unreadable, 'observation')} that could not be read.`] : [];
  if (stats.runs === 0) return ['No run has ended on this machine yet.', ...skipped].join('\n');
  const groups = Object.entries(stats.comparisons).flatMap(([key, tallies]) =>
    Object.entries(tallies).flatMap(([value, group]) => ['', ...renderTally(group, ` with ${key} ${value}`)]),
  );
  const caveat =
    groups.length > 0
      ? 'The groups had different jobs, so a difference between them shows no cause.'
      : `Too few runs to compare hosts or assurance levels: that takes ${SMALLEST_GROUP} runs in each of two groups.`;
  return [...renderTally(stats, ''), ...groups, '', caveat, ...skipped].join('\n');
}

function renderTally({ runs, outcomes, measures }: Tally, which: string): string[] {
  const rows = (Object.keys(MEASURES) as Measure[]).map((measure) => {
    const { total, known, affected } = measures[measure] ?? { total: 0, known: 0, affected: 0 };
    const figure = measure.endsWith('Ms')
      ? `${formatDuration(total)} over ${count(known, 'run')}`
      : `${total}, in ${affected} of ${count(known, 'run')}`;
    return `  ${MEASURES[measure].padEnd(26)}${known > 0 ? figure : 'not observed'}`;
  });
  return [`${count(runs, 'run')}${which}: ${OUTCOMES.map((name) => `${outcomes[name]} ${name}`).join(', ')}`, ...rows];
}
