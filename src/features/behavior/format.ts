// The front matter of the three kinds of page: an app's README, a feature and a journey.

import parseDuration from 'parse-duration';
import * as v from 'valibot';
import { SCENARIO_ID } from '../../core/behavior.ts';
import { Flag, listOf, Text } from '../../system/text/head.ts';
import { StepsSchema } from './steps.ts';

const sentence = v.pipe(Text, v.regex(/\S\s+\S|\P{ASCII}{4}/u, 'this takes a sentence'));
const variable = v.pipe(Text, v.regex(/^[A-Za-z_]\w*$/, "this takes a variable's name"));
const appName = v.pipe(Text, v.regex(/^[a-z][a-z\d-]*$/, "this takes an app's name, such as web"));
const path = v.pipe(
  Text,
  v.check((value) => !/^\/|(^|\/)\.\.(\/|$)/.test(value), 'this takes a path from the top of the repository'),
);

const duration = (fallback: string) =>
  v.pipe(
    v.optional(Text, fallback),
    v.transform((value) => (/[a-z]$/i.test(value) ? (parseDuration(value) ?? 0) : 0)),
    v.minValue(100, 'this takes a time with its unit, such as 30s'),
    v.maxValue(3_600_000, 'the longest time is 1h'),
  );

const App = v.strictObject({
  summary: sentence,
  dir: v.optional(path, '.'),
  uses: listOf(appName),
  credentials: listOf(variable),
  tools: listOf(Text),
  services: v.optional(v.record(v.string(), Text, 'services takes lines of "name: command"'), {}),
  origins: listOf(v.pipe(Text, v.regex(/^https?:\/\/[^/\s]+$/, 'an origin is a scheme and a host, with no path'))),
  env: v.optional(v.record(variable, v.string(), 'env takes lines of "NAME: value"'), {}),
  prepare: v.optional(Text),
  launch: v.optional(Text),
  doctor: Text,
  cleanup: v.optional(Text),
  timeout: duration('2m'),
  patience: duration('10s'),
});

const PROMISE = {
  behavior: sentence,
  proves: sentence,
  falsifier: sentence,
  authority: listOf(Text),
  harness: listOf(path),
  important: v.optional(Flag, 'false'),
};
const NEGATIVE = { when: sentence, effect: sentence };

const Feature = v.strictObject({
  ...PROMISE,
  source: v.pipe(listOf(path), v.minLength(1, 'name the files that make this behaviour')),
  steps: StepsSchema,
  negative: v.optional(v.strictObject({ ...NEGATIVE, steps: StepsSchema })),
});

const FeatureId = v.pipe(Text, v.regex(SCENARIO_ID, "a leg is a feature's id, or an app with steps"));
const OwnLeg = v.strictObject({ app: appName, steps: StepsSchema });
const Legs = v.pipe(
  v.array(
    v.lazy((leg) => (typeof leg === 'string' ? FeatureId : OwnLeg)),
    'legs is a list',
  ),
  v.minLength(1, 'it is empty'),
);

const Journey = v.strictObject({
  ...PROMISE,
  source: listOf(path),
  legs: Legs,
  negative: v.optional(v.strictObject({ ...NEGATIVE, legs: Legs })),
});

export const APP_PAGE = { schema: App, sections: ['Launch', 'Doctor', 'Drive', 'Evidence', 'Cleanup'] };
export const FEATURE_PAGE = { schema: Feature, sections: ['Reach', 'Gotchas'] };
export const JOURNEY_PAGE = { schema: Journey, sections: [] };

export type App = v.InferOutput<typeof App> & { name: string };
export type Feature = v.InferOutput<typeof Feature>;
export type Journey = v.InferOutput<typeof Journey>;
