import { setFlagsFromString } from 'node:v8';

/** Each flag, with its lean value and its default. */
const FLAGS = [
  ['--semi-space-growth-factor', 1, 2],
  ['--heap-growing-percent', 30, 0],
];

let isLean = false;

/**
 * Keeps V8 from letting garbage pile up, which saves 30 to 70 MB while much text is read. Flags on Node's command
 * line would do the same, but void its compiled code and so double its start. They are put back at the exit for a
 * like reason: the hook's own compiled code is saved then, and holds only for the flags that it was saved under.
 */
export function keepHeapLean(): void {
  if (isLean) return;
  isLean = true;
  for (const [flag, lean, usual] of FLAGS) {
    setFlagsFromString(`${flag}=${lean}`);
    process.prependOnceListener('exit', () => setFlagsFromString(`${flag}=${usual}`));
  }
}
