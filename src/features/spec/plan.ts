// Reads the agent's plan: the front matter of PLAN.md. Its body is for people.
import { isAbsolute, normalize } from 'node:path';
import * as v from 'valibot';
import type { Plan, PlanRow } from '../../core/spec.ts';
import { digest } from '../../system/ledger/digest.ts';
import { Flag, headOf, listOf, parseHead, Text } from '../../system/text/head.ts';

export const PLAN_VERSION = 1;
export const MAX_PLAN_BYTES = 2 ** 20;

const RowSchema = v.strictObject({
  kind: v.pipe(
    Text,
    v.toLowerCase(),
    v.picklist(['change', 'maintain', 'manual'], 'this is change, maintain or manual'),
  ),
  command: v.nullish(Text),
  scenario: v.nullish(Text),
  notDriven: v.nullish(Text),
  files: listOf(Text),
  tests: listOf(Text),
  baseline: v.nullish(Flag),
  message: v.nullish(Text),
});

const PlanSchema = v.strictObject({
  donegate: v.literal(String(PLAN_VERSION), `this donegate reads plans with "donegate: ${PLAN_VERSION}"`),
  scope: listOf(Text),
  tools: listOf(Text),
  extra: listOf(Text),
  assumptions: listOf(Text),
  criteria: v.record(v.string(), RowSchema, 'this holds one entry for each id'),
});

/** Known without parsing, so that a stop need not parse a plan that has not changed. */
export function planDigest(text: string): string {
  return digest(headOf(text));
}

/** A plan, or all that is wrong with it. */
export function parsePlan(text: string): { plan?: Plan; problems: string[] } {
  const { data, problems: unread } = parseHead('line ', text, PlanSchema);
  if (!data) return { problems: unread };

  const { criteria, scope, tools, extra, assumptions } = data;
  const rows = Object.fromEntries(Object.entries(criteria).map(([id, row]) => [id, toRow(row)]));
  const problems = [
    ...(scope.length === 0 ? ['scope: list the globs of the files that the work may change'] : []),
    ...Object.entries(rows).flatMap(([id, row]) => problemsOf(row).map((problem) => `${id}: ${problem}`)),
  ];
  if (problems.length > 0) return { problems };
  return { plan: { digest: planDigest(text), rows, scope, tools: [...new Set(tools)], extra, assumptions }, problems };
}

function toRow(row: v.InferOutput<typeof RowSchema>): PlanRow {
  const { kind, command, scenario, notDriven, files, tests, baseline, message } = row;
  return {
    kind,
    command: command ?? undefined,
    scenario: scenario ?? undefined,
    notDriven: notDriven ?? undefined,
    files: files.map((file) => normalize(file.replaceAll('\\', '/'))),
    tests,
    baseline: (baseline ?? message) ? { message: message ?? undefined } : undefined,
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
