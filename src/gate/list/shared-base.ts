// The tasks of a list mostly start from one base, and its checks need to run there only once.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { CheckRun } from '../../core/evidence.ts';
import type { Listing } from '../../core/records.ts';
import { installStamp } from '../../evidence/room/installs/stamp.ts';
import { readText } from '../../system/disk.ts';
import { attempt } from '../../system/errors.ts';
import { projectOf } from '../../system/ledger/catalog.ts';
import { digest } from '../../system/ledger/digest.ts';
import { makePrivateDir, replaceFile } from '../../system/ledger/files.ts';
import { withTurn } from '../../system/ledger/lock.ts';
import { outputDir } from '../../system/ledger/places.ts';
import { parseJson } from '../../system/text/json.ts';
import { checkInPlace } from '../gather/execute.ts';
import { loadTests, saveTests } from '../gather/test-lists.ts';
import type { Run } from '../run.ts';
import { sharedDir } from './store.ts';

interface Shared {
  dir: string;
  check: CheckRun;
}

/** A check that gave no answer, or wrote files that become part of the base, runs for each task. */
export function checkSharedBase(run: Run, { list, since }: Listing, command: string): Promise<CheckRun> {
  const { base, input, checkDir, suite, worktree, settings, owner } = run.state;
  const packages = installStamp(worktree?.checkout ?? run.workdir, checkDir);
  const given = [base, command, suite, packages, settings.reports, settings.checkTimeoutMs, owner?.sandbox?.name];
  const file = join(makePrivateDir(sharedDir(projectOf(run), list, since)), digest(JSON.stringify(given)));
  return withTurn(file, async () => {
    const shared = parseJson(readText(file)) as Shared | undefined;
    const copy = shared && attempt(() => copyEvidence(shared, run));
    if (copy) return { ...copy, input, inputAfter: input, durationMs: 0 };
    const check = await checkInPlace(run, 'base', command);
    if (check.result !== 'error' && check.inputAfter === input)
      replaceFile(file, JSON.stringify({ dir: run.dir, check }));
    return check;
  });
}

function copyEvidence({ dir, check }: Shared, run: Run): CheckRun {
  const from = { ...run, dir };
  const tests = loadTests(from, check);
  if (tests) saveTests(run, tests);
  if (check.output) cpSync(join(outputDir(from), check.output), join(makePrivateDir(outputDir(run)), check.output));
  return check;
}
