import { relative, resolve } from 'node:path';
import { isDeniedPath } from './denied-paths.ts';
import type { Action, Policy, Verdict } from './policy.ts';

export function judge(action: Action, policy: Policy): Verdict {
  if (action.kind !== 'write') return { decision: 'allow', rule: 'unknown' };
  const path = resolve(action.cwd, action.path);
  if (!isDeniedPath(relative(policy.workdir, path), policy.deny)) return { decision: 'allow', rule: 'ok' };
  return { decision: 'deny', rule: 'denied_path', detail: `writes ${path}`, lift: path };
}
