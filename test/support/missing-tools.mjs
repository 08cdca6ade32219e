// Vitest's global setup. It ends the summary with the tools for which `lacks` skipped tests.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'donegate-test-'));
  const list = join(folder, 'missing');
  writeFileSync(list, '');
  process.env.DONEGATE_TEST_MISSING = list;
  return () => {
    const missing = [...new Set(readFileSync(list, 'utf8').match(/.+/g))].sort();
    rmSync(folder, { recursive: true });
    if (missing.length === 0) return;
    console.log(`Some tests were skipped. To run them, install these (Debian's names):\n  ${missing.join('\n  ')}\n`);
  };
}
