// Reads the agent's plan: the front matter of PLAN.md. Its body is for people.
import { isAbsolute, normalize } from 'node:path';
import * as v from 'valibot';
import { digest } from '../ledger/digest.ts';
import type { Plan, PlanRow } from '../run/papers.ts';
import { FrontMatterError, readFrontMatter } from '../text/front-matter.ts';

export const PLAN_VERSION = 1;
export const MAX_PLAN_BYTES = 2 ** 20;

const word = (message: string): v.GenericSchema<string> => v.pipe(v.string(message), v.trim(), v.nonEmpty(message));
const lowered = v.pipe(v.string(), v.toLowerCase());

function list(what: string): v.OptionalSchema<v.GenericSchema<unknown, string[]>, never[]> {
  const item = word(`each entry is ${what}; put it in quotes if it holds ": "`);
  return v.optional(
    v.pipe(
      v.unknown(),
      v.transform((value) => [value ?? []].flat()),
      v.array(item),
    ),
    [],
  );
}

const RowSchema = v.strictObject({
  kind: v.pipe(lowered, v.picklist(['change', 'maintain', 'manual'], 'the kind is change, maintain or manual')),
  command: v.nullish(word('the command is one line of text; put it in quotes')),
  scenario: v.nullish(word('the scenario is its id, such as web/checkout')),
  files: list('a path'),
  tests: list("a test's name"),
  baseline: v.nullish(v.pipe(lowered, v.picklist(['true', 'yes', 'false', 'no'], 'baseline is true or false'))),
  message: v.nullish(word('the message is one line of text')),
});

const PlanSchema = v.strictObject({
  donegate: v.literal(String(PLAN_VERSION), `this donegate reads plans with "donegate: ${PLAN_VERSION}"`),
  scope: list('a glob'),
  tools: list('a command'),
  extra: list('a command'),
  assumptions: list('a sentence'),
  criteria: v.record(v.string(), RowSchema, 'criteria holds one entry for each id'),
});

/** A plan, or all that is wrong with it. */
export function parsePlan(text: string): { plan?: Plan; problems: string[] } {
  let data: unknown;
  try {
    data = readFrontMatter(text).data;
  } catch (error) {
    if (error instanceof FrontMatterError) return { problems: [`line ${error.line}: ${error.message}`] };
    throw error;
  }
  const parsed = v.safeParse(PlanSchema, data);
  if (!parsed.success) return { problems: parsed.issues.map(describeIssue) };

  const { criteria, scope, tools, extra, assumptions } = parsed.output;
  const rows = Object.fromEntries(Object.entries(criteria).map(([id, row]) => [id, toRow(row)]));
  const problems = [
    ...(scope.length === 0 ? ['scope: list the globs of the files that the work may change'] : []),
    ...Object.entries(rows).flatMap(([id, row]) => problemsOf(row).map((problem) => `${id}: ${problem}`)),
  ];
  const plan = { rows, scope, tools: [...new Set(tools)], extra, assumptions };
  return problems.length > 0 ? { problems } : { plan: { ...plan, digest: digest(JSON.stringify(plan)) }, problems };
}

function toRow({ kind, command, scenario, files, tests, baseline, message }: v.InferOutput<typeof RowSchema>): PlanRow {
  const isMarked = baseline ? ['true', 'yes'].includes(baseline) : Boolean(message);
  const paths = files.map((file) => normalize(file.replaceAll('\\', '/')));
  return {
    kind,
    command: command ?? undefined,
    scenario: scenario ?? undefined,
    files: paths,
    tests,
    baseline: isMarked ? { message: message ?? undefined } : undefined,
  };
}

function problemsOf({ kind, command, scenario, files, baseline }: PlanRow): string[] {
  const table: [unknown, string][] = [
    [kind !== 'manual' && !command === !scenario, `a ${kind} criterion needs either a command or a scenario`],
    [kind === 'manual' && (command || scenario), 'a manual criterion has no command'],
    [kind !== 'change' && baseline, 'only a change can have a baseline'],
    [
      files.some((file) => isAbsolute(file) || file.startsWith('..') || file.includes('*')),
      'files are literal paths from the top of the repository',
    ],
  ];
  return table.filter(([isWrong]) => isWrong).map(([, problem]) => problem);
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const place = v.getDotPath(issue) ?? 'the front matter';
  if (issue.expected === 'never') return `${place}: there is no such key`;
  if (issue.received !== 'undefined') return `${place}: ${issue.message}`;
  return place === 'donegate'
    ? `the front matter must start with "donegate: ${PLAN_VERSION}"`
    : `${place}: it is missing`;
}
