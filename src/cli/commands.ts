import { UsageError } from '../system/errors.ts';
import type { Command } from './command.ts';

/** A command's file is loaded only when it is needed. */
type Load = () => Promise<{ commands: Record<string, Command> }>;

const control: Load = () => import('./commands/control.ts');
const upkeep: Load = () => import('./commands/upkeep.ts');
const follow: Load = () => import('./commands/follow.ts');
const records: Load = () => import('./commands/records.ts');
const inputs: Load = () => import('./commands/inputs.ts');
const approval: Load = () => import('./commands/approval.ts');
const completion: Load = async () => ({
  commands: { completion: (await import('./commands/completion.ts')).defineCompletion(NAMES, loadCommand) },
});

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
    receipt: records,
  },
  'Look after runs': {
    list: follow,
    watch: follow,
    diff: follow,
    undo: upkeep,
    harvest: upkeep,
    export: upkeep,
    delete: upkeep,
    prune: upkeep,
    stats: follow,
  },
  'See what happened': {
    status: () => import('./commands/status.ts'),
    report: () => import('./commands/report.ts'),
    log: records,
    why: records,
    cost: records,
    finding: () => import('./commands/finding.ts'),
  },
  'Check first': {
    demo: () => import('./commands/demo.ts'),
    doctor: () => import('./commands/doctor.ts'),
    spec: inputs,
    estimate: inputs,
    verifier: inputs,
    guard: () => import('./commands/guard.ts'),
    tests: inputs,
    completion,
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

export async function loadCommand(name: string): Promise<Command> {
  const command = (await LOADERS.get(name)?.())?.commands[name];
  if (!command) throw new UsageError(`Unknown command '${name}'`);
  return command;
}
