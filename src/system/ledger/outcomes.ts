// outcomes/<id>.json: one observation for each run that has ended. It outlives the run, and holds no free text.
import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import { ASSURANCES, LEVELS } from '../../core/records.ts';
import { readIfPresent, replaceFile } from './files.ts';
import { type RunRef, stateDir } from './places.ts';

export const OUTCOMES = ['done', 'failed', 'abandoned'] as const;

const amount = v.pipe(v.number(), v.minValue(0));

/** What is not known is left out, never written as zero. */
const ObservationSchema = v.object({
  version: v.literal(1),
  outcome: v.picklist(OUTCOMES),
  day: v.pipe(v.string(), v.isoDate()),
  host: v.optional(v.pipe(v.string(), v.slug())),
  level: v.picklist(LEVELS),
  assurance: v.picklist(ASSURANCES),
  isSealed: v.boolean(),
  passes: v.optional(amount),
  reopenings: v.optional(amount),
  falseGreens: v.optional(amount),
  defects: v.optional(amount),
  interruptions: v.optional(amount),
  denials: v.optional(amount),
  runningMs: v.optional(amount),
  gateMs: v.optional(amount),
});

export type Observation = v.InferOutput<typeof ObservationSchema>;

/** The file is named after the run's random id, so a reopened run replaces its own. */
export function writeObservation(run: RunRef, observation: unknown): void {
  replaceFile(
    join(outcomesDir(), `${basename(run.dir)}.json`),
    JSON.stringify(v.parse(ObservationSchema, observation)),
  );
}

export function readObservations(): { observations: Observation[]; unreadable: number } {
  const dir = outcomesDir();
  const names = existsSync(dir) ? readdirSync(dir).filter((name) => name.endsWith('.json')) : [];
  const schema = v.pipe(v.string(), v.parseJson(), ObservationSchema);
  const observations = names
    .map((name) => v.safeParse(schema, readIfPresent(join(dir, name))?.toString()))
    .flatMap((parsed) => (parsed.success ? [parsed.output] : []));
  return { observations, unreadable: names.length - observations.length };
}

function outcomesDir(): string {
  return join(stateDir(), 'outcomes');
}
