// How long a prompt waits for its answer.
import { count, formatDuration } from '../core/phrases.ts';
import { parseDuration } from '../gate/typed/values.ts';
import { UsageError } from '../system/errors.ts';

export const DEFAULT_EXPIRY_MS = 120_000;
export const MAX_EXPIRY_MS = 3_600_000;
const MIN_EXPIRY_MS = 5000;

export function readExpiry(typed?: string): number | undefined {
  if (typed === undefined) return undefined;
  const ms = parseDuration('--expires', typed);
  if (ms < MIN_EXPIRY_MS || ms > MAX_EXPIRY_MS) throw new UsageError(`--expires is from 5s to 1h. It got: ${typed}`);
  return ms;
}

export function describeExpiry(ms = DEFAULT_EXPIRY_MS): string {
  return ms % 60_000 === 0 ? count(ms / 60_000, 'minute') : formatDuration(ms);
}
