// The one masker for all that is shared or sent: a project's own secrets, then whatever has the shape of one.
import { basename, join } from 'node:path';
import * as v from 'valibot';
import { readText } from '../disk.ts';
import { updateFile } from '../ledger/files.ts';
import { hiddenDir, type RunRef } from '../ledger/places.ts';
import { findEnvFiles, readVariables, secretsIn, secretsInEnvironment } from './env-files.ts';
import { type Fingerprint, fingerprintsOf, hideMatches } from './fingerprints.ts';
import { type Mask, maskSecrets } from './mask.ts';

const Noted = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ anchor: v.number(), length: v.number(), hash: v.string(), isStart: v.optional(v.boolean()) })),
);

/** The secrets of a folder's .env files and of the environment, as they are now. */
export function findSecrets(workdir: string): string[] {
  return [...findEnvFiles(workdir).flatMap(readVariables).flatMap(secretsIn), ...secretsInEnvironment()];
}

/** For text that belongs to no stored run. */
export function maskerFor(secrets: string[]): Mask {
  return maskerOfPrints(fingerprintsOf(secrets, ''), '');
}

/** Knows the present secrets, and all that were noted while the run went on. */
export function maskerOf(run: RunRef): Mask {
  return maskerOfPrints(printsOf(run), saltOf(run));
}

export function noteSecrets(run: RunRef): void {
  const prints = printsOf(run);
  if (prints.length > 0) updateFile(fileOf(run), JSON.stringify(prints));
}

function maskerOfPrints(prints: Fingerprint[], salt: string): Mask {
  const hide = hideMatches(prints, salt);
  return (text) => maskSecrets(hide(text));
}

function printsOf(run: RunRef): Fingerprint[] {
  const noted = v.parse(Noted, readText(fileOf(run)) || '[]');
  const prints = [...noted, ...fingerprintsOf(findSecrets(run.workdir), saltOf(run))];
  return [...new Map(prints.map((print) => [`${print.hash} ${print.isStart}`, print])).values()];
}

/** The run's random id. */
function saltOf({ dir }: RunRef): string {
  return basename(dir);
}

function fileOf(run: RunRef): string {
  return join(hiddenDir(run), 'fingerprints.json');
}
