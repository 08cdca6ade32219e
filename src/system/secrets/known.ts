// The one masker for all that is shared or sent: a project's own secrets, then whatever has the shape of one.

import { basename, join } from 'node:path';
import * as v from 'valibot';
import { readText } from '../disk.ts';
import { attempt } from '../errors.ts';
import { updateFile } from '../ledger/files.ts';
import { hiddenDir, type RunRef } from '../ledger/places.ts';
import { findEnvFiles, type Listings, readVariables, secretsIn, secretsInEnvironment } from './env-files.ts';
import { type Fingerprint, fingerprintsOf, hideMatches } from './fingerprints.ts';
import { type Mask, maskSecrets } from './mask.ts';

/** Fewer folders are listed more quickly than a file is replaced. */
const MIN_SAVED_LISTINGS = 200;

const Noted = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ anchor: v.number(), length: v.number(), hash: v.string(), isStart: v.optional(v.boolean()) })),
);

/** The secrets of a folder's .env files and of the environment, as they are now. */
export function findSecrets(workdir: string, env = process.env): string[] {
  return secretsOf(findEnvFiles(workdir).files, env);
}

/** For text that belongs to no stored run. */
export function maskerFor(secrets: string[]): Mask {
  return maskerOfPrints(fingerprintsOf(secrets, ''), '');
}

/** Knows the present secrets, and all that were noted while the run went on. */
export function maskerOf(run: RunRef): Mask {
  return maskerOfPrints(printsOf(run, findEnvFiles(run.workdir, loadListings(run)).files), saltOf(run));
}

export function noteSecrets(run: RunRef, env = process.env): void {
  const { files, listings } = findEnvFiles(run.workdir, loadListings(run));
  const prints = printsOf(run, files, env);
  if (prints.length > 0) updateFile(fileOf(run), JSON.stringify(prints));
  if (listings.size >= MIN_SAVED_LISTINGS) updateFile(listingsFile(run), JSON.stringify([...listings]));
}

function secretsOf(envFiles: string[], env: NodeJS.ProcessEnv): string[] {
  return [...envFiles.flatMap(readVariables).flatMap(secretsIn), ...secretsInEnvironment(env)];
}

function loadListings(run: RunRef): Listings {
  return attempt((): Listings => new Map(JSON.parse(readText(listingsFile(run))))) ?? new Map();
}

function maskerOfPrints(prints: Fingerprint[], salt: string): Mask {
  const hide = hideMatches(prints, salt);
  return (text) => maskSecrets(hide(text));
}

function printsOf(run: RunRef, envFiles: string[], env = process.env): Fingerprint[] {
  const noted = v.parse(Noted, readText(fileOf(run)) || '[]');
  const prints = [...noted, ...fingerprintsOf(secretsOf(envFiles, env), saltOf(run))];
  return [...new Map(prints.map((print) => [`${print.hash} ${print.isStart}`, print])).values()];
}

/** The run's random id. */
function saltOf({ dir }: RunRef): string {
  return basename(dir);
}

function fileOf(run: RunRef): string {
  return join(hiddenDir(run), 'fingerprints.json');
}

function listingsFile(run: RunRef): string {
  return join(hiddenDir(run), 'listings.json');
}
