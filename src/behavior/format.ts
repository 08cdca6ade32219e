// The front matter of the three kinds of page: an app's README, a feature and a journey.
import parseDuration from 'parse-duration';
import * as v from 'valibot';
import { SCENARIO_ID } from '../run/behavior.ts';
import { StepsSchema } from './steps.ts';

const text = v.pipe(
  v.string('this takes text; put it in quotes if it holds ": "'),
  v.trim(),
  v.nonEmpty('it is empty'),
);
const sentence = v.pipe(text, v.regex(/\S\s+\S|\P{ASCII}{4}/u, 'this takes a sentence'));
const variable = v.pipe(text, v.regex(/^[A-Za-z_]\w*$/, "this takes a variable's name"));
const appName = v.pipe(text, v.regex(/^[a-z][a-z\d-]*$/, "this takes an app's name, such as web"));
const path = v.pipe(
  text,
  v.check((value) => !/^\/|(^|\/)\.\.(\/|$)/.test(value), 'this takes a path from the top of the repository'),
);

export const Flag = v.pipe(
  text,
  v.toLowerCase(),
  v.picklist(['true', 'yes', 'false', 'no'], 'this is true or false'),
  v.transform((word) => word === 'true' || word === 'yes'),
);

const duration = (fallback: string) =>
  v.pipe(
    v.optional(text, fallback),
    v.transform((value) => (/[a-z]$/i.test(value) ? (parseDuration(value) ?? 0) : 0)),
    v.minValue(100, 'this takes a time with its unit, such as 30s'),
    v.maxValue(3_600_000, 'the longest time is 1h'),
  );

/** One item may stand for a list of one. */
const list = <Item>(item: v.GenericSchema<string, Item>) =>
  v.pipe(
    v.optional(v.unknown(), []),
    v.transform((value) => [value ?? []].flat()),
    v.array(item),
  );

const App = v.strictObject({
  summary: sentence,
  dir: v.optional(path, '.'),
  uses: list(appName),
  credentials: list(variable),
  tools: list(text),
  services: v.optional(v.record(v.string(), text, 'services takes lines of "name: command"'), {}),
  origins: list(v.pipe(text, v.regex(/^https?:\/\/[^/\s]+$/, 'an origin is a scheme and a host, with no path'))),
  env: v.optional(v.record(variable, v.string(), 'env takes lines of "NAME: value"'), {}),
  prepare: v.optional(text),
  launch: v.optional(text),
  doctor: text,
  cleanup: v.optional(text),
  timeout: duration('2m'),
  patience: duration('10s'),
});

const PROMISE = {
  behavior: sentence,
  proves: sentence,
  falsifier: sentence,
  authority: list(text),
  harness: list(path),
  important: v.optional(Flag, 'false'),
};
const NEGATIVE = { when: sentence, effect: sentence };

const Feature = v.strictObject({
  ...PROMISE,
  source: v.pipe(list(path), v.minLength(1, 'name the files that make this behaviour')),
  steps: StepsSchema,
  negative: v.optional(v.strictObject({ ...NEGATIVE, steps: StepsSchema })),
});

const FeatureId = v.pipe(text, v.regex(SCENARIO_ID, "a leg is a feature's id, or an app with steps"));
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
  source: list(path),
  legs: Legs,
  negative: v.optional(v.strictObject({ ...NEGATIVE, legs: Legs })),
});

export const APP_PAGE = { schema: App, sections: ['Launch', 'Doctor', 'Drive', 'Evidence', 'Cleanup'] };
export const FEATURE_PAGE = { schema: Feature, sections: ['Reach', 'Gotchas'] };
export const JOURNEY_PAGE = { schema: Journey, sections: [] };

export type App = v.InferOutput<typeof App> & { name: string };
export type Feature = v.InferOutput<typeof Feature>;
export type Journey = v.InferOutput<typeof Journey>;
