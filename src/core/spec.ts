// The two documents of a sealed run: the user's spec and the agent's plan.

export interface SealedSpec {
  /** Paths are relative to the working directory. */
  file: string;
  planFile: string;
  documents: string[];
  digest: string;
  criteria: { id: string; text: string; isOptional: boolean }[];
  /** By file and line. Most name a list that is not counted among the criteria. */
  warnings?: string[];
}

export type Kind = 'change' | 'maintain' | 'manual';

export interface PlanRow {
  kind: Kind;
  command?: string;
  /** In place of a command: a scenario of the project's verifier. Empty while the agent has yet to choose it. */
  scenario?: string;
  /** Why a change has no scenario, in a project that has a verifier. */
  notDriven?: string;
  /** The files that make up its check. */
  files: string[];
  /** The names of its tests. */
  tests: string[];
  /** Marked: the check must fail on the base, by an assertion or with `message`. */
  baseline?: { message?: string };
}

export interface Plan {
  digest: string;
  rows: Record<string, PlanRow>;
  /** Checks that are reported and never block. */
  extra: string[];
  scope: string[];
  /** Commands that succeed when a needed tool is there. */
  tools: string[];
  assumptions: string[];
}

/** What keeps a plan from covering a spec. */
export function planGaps({ criteria }: Pick<SealedSpec, 'criteria'>, { rows }: Plan): string[] {
  const ids = new Set(criteria.map(({ id }) => id));
  return [
    ...criteria
      .filter(({ id, isOptional }) => !isOptional && !Object.hasOwn(rows, id))
      .map(({ id, text }) => `${id} has no entry: ${text}`),
    ...Object.keys(rows)
      .filter((id) => !ids.has(id))
      .map((id) => `${id} is no criterion of the spec`),
  ];
}

/** The changes that could make a plan easier to meet, one clause each. */
export function planChanges(before: Plan, after: Plan): string[] {
  const facts = ({ rows, scope }: Plan): Map<string, string> =>
    new Map([
      ['the scope', scope.join(' ')],
      ...Object.entries(rows).flatMap(([id, row]): [string, string][] => [
        [`${id}'s kind`, row.kind],
        [`${id}'s command`, row.command ?? row.scenario ?? 'none'],
        [`${id}'s baseline mark`, row.baseline ? (row.baseline.message ?? 'set') : 'none'],
        [`${id}'s tests`, [...row.files, ...row.tests].join(', ') || 'none'],
      ]),
    ]);
  const now = facts(after);
  return [...facts(before)]
    .filter(([what, was]) => now.get(what) !== was)
    .map(([what, was]) => `${what} went from "${was}" to "${now.get(what) ?? 'none'}"`);
}

type PlannedCriterion = PlanRow & SealedSpec['criteria'][number] & { isSealed: true };

/** The rules ask for these dozens of times a stop, and neither a spec nor a plan changes once it is read. */
const joined = new WeakMap<Plan, { spec: SealedSpec; criteria: PlannedCriterion[] }>();

/** The spec's criteria that the plan covers, each with its row. */
export function plannedCriteria(spec: SealedSpec, plan: Plan): PlannedCriterion[] {
  const known = joined.get(plan);
  if (known?.spec === spec) return known.criteria;
  const criteria = spec.criteria.flatMap((criterion): PlannedCriterion | [] => {
    const row = Object.hasOwn(plan.rows, criterion.id) ? plan.rows[criterion.id] : undefined;
    return row ? { isSealed: true, ...row, ...criterion } : [];
  });
  joined.set(plan, { spec, criteria });
  return criteria;
}

export function requiredRows(spec: SealedSpec, plan: Plan): PlanRow[] {
  return plannedCriteria(spec, plan).filter(({ isOptional }) => !isOptional);
}
