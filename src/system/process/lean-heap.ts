import { setFlagsFromString } from 'node:v8';

let isLean = false;

/**
 * Stops V8's young generation from growing, which saves about 30 MB while much text is read. A flag on Node's command
 * line would do the same, but void its compiled code and so double its start. The flag is put back at the exit for a
 * like reason: the hook's own compiled code is saved then, and holds only for the flags that it was saved under.
 */
export function keepHeapLean(): void {
  if (isLean) return;
  isLean = true;
  setFlagsFromString('--semi-space-growth-factor=1');
  process.prependOnceListener('exit', () => setFlagsFromString('--semi-space-growth-factor=2'));
}
