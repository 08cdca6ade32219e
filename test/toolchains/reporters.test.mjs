// The shim's rules, with a made-up toolchain and a runner of a few lines.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runCheck } from '../../src/evidence/checks/run-check.ts';
import { TOOLCHAINS } from '../../src/toolchains/registry.ts';

const RUNNER = `#!/bin/sh
echo "$QUIET:$*" | sed 's/=[^ ]*//' >> calls
for arg; do case $arg in
  --out=*) out=\${arg#*=} ;;
  inner) quiet test nested ;;
  silent) exit 0 ;;
  tap) printf '1..1\\nok 1 printed\\n' ;;
esac; last=$arg; done
[ -z "$out" ] || echo "<testsuite><testcase name='$last'/></testsuite>" > "$out"
`;
const reporters = [
  { starts: ['quiet tap'], prints: 'tap' },
  {
    starts: ['quiet test', 'quiet -* test', 'quiet */script'],
    unless: '--list --own*',
    flags: '--out={reports}/a.xml',
    variables: { QUIET: 'a "$b"' },
  },
];

test.each([
  ['quiet test -- one', ['a "$b":test --out -- one'], ['one']],
  ['quiet -v test one && quiet test two', ['a "$b":-v test --out one', 'a "$b":test --out two'], ['one', 'two']],
  ['bin/script one', ['a "$b":bin/script --out one'], ['one']],
  ['quiet test inner', ['a "$b":test --out inner', 'a "$b":test nested'], ['inner']],
  ['quiet test tap', ['a "$b":test --out tap'], ['tap']],
  ['quiet tap && quiet test one', [':tap', 'a "$b":test --out one'], ['printed', 'one']],
  ['quiet test silent', ['a "$b":test --out silent'], undefined],
  ['quiet test --own-report one', [':test --own-report one'], undefined],
  ['quiet build test', [':build test'], undefined],
])('%s', async (command, calls, names) => {
  const root = mkdtempSync(join(tmpdir(), 'donegate-reporters-'));
  TOOLCHAINS.push({ name: 'quiet', reporters });
  onTestFinished(() => {
    TOOLCHAINS.pop();
    rmSync(root, { recursive: true });
  });
  mkdirSync(join(root, 'bin'));
  writeFileSync(join(root, 'bin/quiet'), RUNNER, { mode: 0o755 });
  writeFileSync(join(root, 'bin/script'), '#!/usr/bin/env quiet\n', { mode: 0o755 });
  const probesDir = join(import.meta.dirname, '../../dist/probes');
  const env = { PATH: `${root}/bin:${process.env.PATH}` };
  const outputFile = join(root, 'out');
  const { result, tests } = await runCheck({ command, cwd: root, root, timeoutMs: 60_000, outputFile, probesDir, env });
  const seen = readFileSync(join(root, 'calls'), 'utf8').trim().split('\n');
  expect([result, seen, tests?.map(({ name }) => name)]).toEqual(['pass', calls, names]);
});
