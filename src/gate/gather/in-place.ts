import type { CheckRun } from '../../core/evidence.ts';
import type { Run } from '../run.ts';
import { observe } from '../workspace.ts';
import { execute } from './execute.ts';

export async function checkInPlace(
  run: Run,
  purpose: 'base' | 'current' | 'extra',
  command: string,
): Promise<CheckRun> {
  const { evidence } = await execute(run, purpose, command, { root: run.workdir });
  const { tree, input } = await observe(run);
  return { ...evidence, tree, input: run.state.input, inputAfter: input };
}
