import { UsageError } from '../system/errors.ts';
import type { Command, Help } from './command.ts';

/** A command's file is loaded only when it is needed. Two of the files hold several commands. */
type Load = (name: string) => Promise<{ run: Command; help: Help }>;

const control: Load = async (name) => pick(await import('./commands/control.ts'), name);
const approval: Load = async (name) => pick(await import('./commands/approval.ts'), name);

export const GROUPS: Record<string, Record<string, Load>> = {
  'Control a run': {
    loop: control,
    seal: control,
    'verify-behavior': control,
    add: control,
    accept: control,
    resume: control,
    stop: control,
  },
  'Run unattended': {
    run: () => import('./commands/run.ts'),
    recheck: () => import('./commands/recheck.ts'),
    receipt: () => import('./commands/receipt.ts'),
  },
  'Look after runs': {
    list: () => import('./commands/list.ts'),
    watch: () => import('./commands/watch.ts'),
    diff: () => import('./commands/diff.ts'),
    undo: () => import('./commands/undo.ts'),
    harvest: () => import('./commands/harvest.ts'),
    export: () => import('./commands/export.ts'),
    delete: () => import('./commands/delete.ts'),
    prune: () => import('./commands/prune.ts'),
    stats: () => import('./commands/stats.ts'),
  },
  'See what happened': {
    status: () => import('./commands/status.ts'),
    report: () => import('./commands/report.ts'),
    log: () => import('./commands/log.ts'),
    why: () => import('./commands/why.ts'),
    cost: () => import('./commands/cost.ts'),
    finding: () => import('./commands/finding.ts'),
  },
  'Check before you start': {
    demo: () => import('./commands/demo.ts'),
    doctor: () => import('./commands/doctor.ts'),
    spec: () => import('./commands/spec.ts'),
    estimate: () => import('./commands/estimate.ts'),
    verifier: () => import('./commands/verifier.ts'),
    guard: () => import('./commands/guard.ts'),
    tests: () => import('./commands/tests.ts'),
    completion: () => import('./commands/completion.ts'),
    capabilities: () => import('./commands/capabilities.ts'),
  },
  'Approve MCP calls': {
    protect: approval,
    unprotect: approval,
    proxy: approval,
    verify: approval,
  },
};

export const NAMES = Object.values(GROUPS).flatMap(Object.keys);

/** Hooks call `hook`, so the help leaves it out. */
const LOADERS = new Map<string, Load>([
  ...Object.values(GROUPS).flatMap((group) => Object.entries(group)),
  ['hook', () => import('./commands/hook.ts')],
]);

export async function loadCommand(name: string): ReturnType<Load> {
  const load = LOADERS.get(name);
  if (!load) throw new UsageError(`Unknown command '${name}'`);
  return load(name);
}

function pick({ run, helps }: { run: Command; helps: Record<string, Help> }, name: string): Awaited<ReturnType<Load>> {
  const help = helps[name];
  if (!help) throw new Error(`${name} has no help`);
  return { run, help };
}
