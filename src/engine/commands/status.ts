import { renderStatus } from '../../report/status.ts';
import type { Caller, Reply } from '../caller.ts';
import { findRun } from '../find-run.ts';

export function showStatus(caller: Caller, name: string): Reply {
  return { toUser: renderStatus(findRun(caller, name || undefined), caller.prefix) };
}
