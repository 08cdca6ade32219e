import type { CheckRun } from '../../core/evidence.ts';
import { levelOf } from '../../core/levels.ts';
import type { Run } from '../run.ts';
import { observe } from '../workspace.ts';
import { execute } from './execute.ts';

export async function checkInPlace(
  run: Run,
  purpose: 'base' | 'current' | 'extra',
  command: string,
): Promise<CheckRun> {
  const startedAt = Date.now();
  const { evidence } = await execute(run, purpose, command, { root: run.workdir });
  const { tree, input } = await observe(run);
  const [before = tree] = run.state.input.split(' ');
  const writes = levelOf(run.state.settings).isDelivered
    ? (await import('../../features/worktree/by-products.ts')).describeWrites(run, before, tree, startedAt)
    : undefined;
  return { ...evidence, writes, tree, input: run.state.input, inputAfter: input };
}
