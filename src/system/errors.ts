/** A mistake that the user can mend. Its message says what was found and what to do next. */
export class InputError extends Error {
  override name = 'InputError';
}

/** An input error in the command line itself. */
export class UsageError extends InputError {
  override name = 'UsageError';
}

/** Faults of the disk can strike at any write, and have the same cure wherever they do. */
const DISK_FAULTS: [sign: RegExp, cure?: string][] = [
  [/ENOSPC|EDQUOT|No space left on device|Disk quota exceeded/, 'Free some disk space, then try again.'],
  [/EROFS|Read-only file system|EACCES: .*, (mkdir|unlink|rename) /, 'Make that folder writable, then try again.'],
  [/^EACCES: /],
];

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  const cure = DISK_FAULTS.find(([sign]) => sign.test(message))?.[1];
  return cure && !message.includes(cure) ? `${message.trimEnd()}. ${cure}` : message;
}

/** Whether it is the system's refusal, which the user can fix, and no fault of donegate's. */
export function isDiskFault(error: unknown): boolean {
  return DISK_FAULTS.some(([sign]) => sign.test(messageOf(error)));
}

/** For a look whose failure, whatever the cause, means the same as finding nothing. */
export function attempt<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
