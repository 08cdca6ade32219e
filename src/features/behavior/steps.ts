// The steps of a scenario: what a user does, and what the user must then find.
import * as v from 'valibot';

/** `fields` takes lines of "name: value", the others one line of text. An `expect` step is part of the oracle. */
const VERBS = {
  open: { role: 'start', takes: 'text' },
  request: { role: 'start', takes: 'text' },
  run: { role: 'start', takes: 'text' },
  terminal: { role: 'start', takes: 'text' },
  click: { role: 'act', takes: 'text' },
  fill: { role: 'act', takes: 'fields' },
  select: { role: 'act', takes: 'fields' },
  press: { role: 'act', takes: 'text' },
  type: { role: 'act', takes: 'text' },
  see: { role: 'expect', takes: 'text' },
  'not-see': { role: 'expect', takes: 'text' },
  status: { role: 'expect', takes: 'number' },
  exit: { role: 'expect', takes: 'number' },
  keep: { role: 'expect', takes: 'fields' },
} as const;

export type Verb = keyof typeof VERBS;

/** The steps that only some surfaces know, by the step that starts the surface. */
const ONLY_AFTER: Partial<Record<Verb, Verb[]>> = {
  click: ['open'],
  fill: ['open'],
  select: ['open'],
  press: ['open'],
  type: ['terminal'],
  status: ['open', 'request'],
  exit: ['run', 'terminal'],
};

/** A route of this app, or of another that the run has launched. */
const ROUTE = String.raw`(/(?![/\\])|\$\{?\w*URL\b)\S*$`;
const SHAPES: Partial<Record<Verb, [RegExp, string]>> = {
  open: [new RegExp(`^${ROUTE}`), 'a route such as /cart or $API_URL/docs'],
  request: [new RegExp(`^[A-Z]+ ${ROUTE}`), 'a method and a route, such as GET /orders'],
};

export interface Step {
  verb: Verb;
  text: string;
  /** For a request, its headers. */
  fields: Record<string, string>;
  body?: string;
}

const Fields = v.record(v.string(), v.string());

function isVerb(word: string): word is Verb {
  return Object.hasOwn(VERBS, word);
}

/** The step, or what is wrong with it. */
function toStep({ body, headers = {}, ...rest }: Record<string, unknown>): Step | string {
  const [verb = '', ...others] = Object.keys(rest);
  if (!isVerb(verb) || others.length > 0) return `a step is one of ${Object.keys(VERBS).join(', ')}, one to a line`;
  const value = rest[verb];
  if (!v.is(Fields, headers) || !v.is(v.optional(v.string()), body))
    return 'body is text in quotes, and headers takes lines of "name: value"';
  if (verb !== 'request' && (body || Object.keys(headers).length > 0)) return 'only a request has a body or headers';
  if (VERBS[verb].takes === 'fields') {
    if (!v.is(Fields, value) || Object.keys(value).length === 0) return `${verb} takes lines of "name: value"`;
    return verb === 'keep' && !Object.entries(value).every(isCapture)
      ? 'keep takes a NAME in capitals and a regular expression with one group'
      : { verb, text: '', fields: value };
  }
  if (typeof value !== 'string' || value.trim() === '') return `${verb} takes text; put it in quotes if it holds ": "`;
  if (VERBS[verb].takes === 'number' && !/^\d+$/.test(value)) return `${verb} takes a number`;
  const [shape, example] = SHAPES[verb] ?? [];
  return shape?.test(value) === false ? `${verb} takes ${example}` : { verb, text: value, fields: headers, body };
}

function isCapture([name, pattern]: [string, string]): boolean {
  try {
    return /^[A-Z][A-Z\d_]*$/.test(name) && new RegExp(`${pattern}|`).exec('')?.length === 2;
  } catch {
    return false;
  }
}

function orderProblem(steps: Step[]): string | undefined {
  let start: Verb | undefined;
  for (const { verb } of steps) {
    if (VERBS[verb].role === 'start') start = verb;
    if (!start) return 'the first step is open, request, run or terminal';
    if (ONLY_AFTER[verb]?.includes(start) === false) return `${verb} cannot follow ${start}`;
  }
  // A blank page lacks every text, so `not-see` alone shows nothing.
  const lastDeed = steps.findLastIndex((step) => !isExpectation(step));
  const isShown = steps.some((step) => isExpectation(step) && step.verb !== 'not-see');
  if (isShown && lastDeed < steps.length - 1) return undefined;
  return 'the steps prove nothing: end with an expectation, and have at least one see, status or exit';
}

export const StepsSchema = v.pipe(
  v.array(
    v.pipe(
      v.record(v.string(), v.unknown(), 'a step has the form "- verb: text"'),
      v.rawTransform(({ dataset, addIssue, NEVER }) => {
        const step = toStep(dataset.value);
        if (typeof step !== 'string') return step;
        addIssue({ message: step });
        return NEVER;
      }),
    ),
    'steps is a list, such as "- open: /"',
  ),
  v.rawCheck(({ dataset, addIssue }) => {
    const message = dataset.typed && orderProblem(dataset.value);
    if (message) addIssue({ message });
  }),
);

export function isExpectation({ verb }: Step): boolean {
  return VERBS[verb].role === 'expect';
}

export function isCommand({ verb }: Step): boolean {
  return verb === 'run' || verb === 'terminal';
}

export function describeStep({ verb, text, fields }: Step): string {
  const pairs = Object.entries(fields).map(([name, value]) => `${name} = ${value}`);
  return `${verb}: ${text || pairs.join(', ')}`;
}

/** The step as it is written in front matter. */
export function toWritten({ verb, text, fields, body }: Step): object {
  return text ? { [verb]: text, headers: fields, body } : { [verb]: fields };
}
