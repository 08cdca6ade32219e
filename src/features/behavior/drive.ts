// Proves one scenario. Each case goes: Launch, Doctor, Drive, Evidence, Cleanup, and a look at what Cleanup left.

import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { quote } from 'shell-quote';
import type { Outcome } from '../../core/behavior.ts';
import { readIfPresent, replaceFile } from '../../system/ledger/files.ts';
import { openScratch, type Scratch } from '../../system/process/scratch.ts';
import { formsOf } from '../../system/secrets/fingerprints.ts';
import { findSecrets, maskerFor } from '../../system/secrets/known.ts';
import { oneLine } from '../../system/text/plain.ts';
import { findCredentials } from './credentials.ts';
import type { Report, Setup } from './drivers/surface.ts';
import { keepEvidence, type Masking } from './evidence.ts';
import { examine, type Instance, isListening, launch, logOf, placeApps, runIn, Setback } from './instance.ts';
import { type Browser, listMissing } from './needs.ts';
import type { Leg, Scenario } from './scenario.ts';
import { toWritten } from './steps.ts';
import type { Verifier } from './verifier-files.ts';

const TRANSCRIPT = 'transcript.txt';

export interface DriveOptions {
  verifier: Verifier;
  scenario: Scenario;
  /** The checkout to launch from, and the variables that it needs. */
  root: string;
  env?: Record<string, string>;
  /** The user's variables, where they are not those of this process. */
  inherited?: NodeJS.ProcessEnv;
  evidenceDir: string;
  /** The drivers' bundle. */
  drivers: string;
  browser: Browser;
}

interface Drive extends DriveOptions, Masking {
  credentials: Record<string, string>;
  transcript: string[];
  evidence: string[];
}

export async function driveScenario(options: DriveOptions): Promise<Outcome> {
  const { verifier, scenario, browser, evidenceDir, inherited = process.env } = options;
  const credentials = findCredentials(verifier.workdir, scenario.apps, inherited);
  const known = [...Object.values(credentials), ...findSecrets(verifier.workdir, inherited)];
  const [secrets, mask] = [formsOf(known), maskerFor(known)];
  const drive: Drive = { ...options, credentials, secrets, mask, transcript: [], evidence: [] };
  const missing = listMissing(verifier.workdir, scenario, browser, inherited);
  let setback = missing.length > 0 ? new Setback('blocked', missing.join(', ')) : undefined;
  let lead = '';
  for (const [index, { title, legs }] of scenario.cases.entries()) {
    if (setback) break;
    drive.transcript.push(`# ${title}`);
    lead = index > 0 ? 'in the negative case, ' : '';
    setback = await driveCase(drive, legs, index > 0 ? 'negative' : 'main');
  }
  const { result = 'proved', message = scenario.entry.proves, lines = [] } = setback ?? {};
  const detail = setback && result !== 'blocked' ? lead + message : message;
  replaceFile(join(evidenceDir, TRANSCRIPT), mask([...drive.transcript, `Result: ${result}: ${detail}\n`].join('\n')));
  return {
    result,
    detail: oneLine(mask(detail)),
    lines: lines.map((line) => oneLine(mask(line))),
    evidence: [TRANSCRIPT, ...drive.evidence],
  };
}

async function driveCase(drive: Drive, legs: Leg[], name: string): Promise<Setback | undefined> {
  const scratch = openScratch();
  let instances: Instance[] = [];
  let setback: Setback | undefined;
  let cleanupProblem = '';
  try {
    instances = await placeApps(drive.scenario.apps, drive.root, scratch, furnish(drive, scratch), drive.inherited);
    for (const instance of instances) {
      drive.transcript.push(`Launch ${instance.app.name}${instance.app.launch ? ` at ${instance.url}` : ''}`);
      await launch(instance);
    }
    const kept: Record<string, string> = {};
    for (const leg of legs) Object.assign(kept, await driveLeg(drive, instances, leg, kept));
  } catch (error) {
    if (!(error instanceof Setback)) throw error;
    setback = error;
  } finally {
    await Promise.all(instances.map(({ server }) => server?.stop()));
    try {
      const { kept, notes } = keepEvidence(join(scratch.dir, 'evidence'), join(drive.evidenceDir, name), drive);
      drive.evidence.push(...kept.map((file) => join(name, file)));
      drive.transcript.push(...notes);
    } finally {
      cleanupProblem = await scratch.release();
    }
  }
  const leftovers = await findLeftovers(drive, instances, cleanupProblem);
  drive.transcript.push(`Cleanup: ${leftovers.join('; ') || 'nothing is left, and the evidence is still there'}\n`);
  return setback ?? (leftovers.length > 0 ? new Setback('unclean', leftovers.join('; ')) : undefined);
}

/** Lays out the scratch folder, and gives the variables that every command gets. */
function furnish({ verifier, scenario, env, credentials, drivers, browser }: Drive, { dir }: Scratch) {
  // The helpers run from a copy of the bytes that the user accepted.
  for (const path of scenario.scripts) {
    const file = join(dir, 'verifier', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, verifier.files.get(path)?.read() ?? '', { mode: 0o700 });
  }
  const folders = { EVIDENCE: join(dir, 'evidence'), TMPDIR: join(dir, 'tmp') };
  for (const folder of Object.values(folders)) mkdirSync(folder);
  return { ...env, ...credentials, ...folders, DRIVERS: drivers, CHROMIUM: browser.chromium ?? '' };
}

async function driveLeg(drive: Drive, instances: Instance[], { app, steps }: Leg, kept: Record<string, string>) {
  const instance = instances.find((each) => each.app === app);
  if (!instance) throw new Error(`${app.name} was not launched`);
  const illness = await callDoctor(drive, instances);
  if (illness) throw illness;

  const [setupFile, stepsFile, reportFile] = ['setup', 'steps', 'report'].map((name) =>
    join(instance.scratch.dir, `${name}.json`),
  ) as [string, string, string];
  const setup: Setup = {
    ...drive.browser,
    origins: instances.filter(({ server }) => server).map(({ url }) => url),
    otherOrigins: app.origins,
    secrets: drive.secrets,
    patienceMs: app.patience,
  };
  writeFileSync(setupFile, JSON.stringify(setup));
  writeFileSync(stepsFile, JSON.stringify(steps.map(toWritten)));
  rmSync(reportFile, { force: true });
  const command = `${quote([process.execPath, drive.drivers, reportFile])} < ${quote([stepsFile])}`;
  const { problem, lines } = await runIn(instance, 'drive', command, { ...kept, DONEGATE_DRIVE: setupFile });
  drive.transcript.push(`Drive ${app.name}`, `${readIfPresent(logOf(instance, 'drive')) ?? ''}`);
  rmSync(logOf(instance, 'drive'), { force: true });

  const report: Report | undefined = JSON.parse(readIfPresent(reportFile)?.toString() ?? 'null') ?? undefined;
  if (report && !report.failure && !problem) return report.kept;
  const failure = report?.failure ?? { result: 'stuck', detail: `the drive ${problem ?? 'gave no report'}`, lines };
  const crash = await callDoctor(drive, instances);
  if (!crash || failure.result === 'blocked') throw new Setback(failure.result, failure.detail, failure.lines);
  throw new Setback('product-failure', `${failure.detail}; after that ${crash.message}`, crash.lines);
}

async function callDoctor({ transcript }: Drive, instances: Instance[]): Promise<Setback | undefined> {
  for (const instance of instances) {
    const setback = await examine(instance);
    transcript.push(`Doctor ${instance.app.name}: ${setback?.message ?? 'well'}`);
    if (setback) return setback;
  }
  return undefined;
}

async function findLeftovers({ evidence, evidenceDir }: Drive, instances: Instance[], cleanupProblem: string) {
  const servers = instances.filter(({ server }) => server);
  const areOpen = await Promise.all(servers.map(({ port }) => isListening(port)));
  return [
    ...(cleanupProblem ? [`the cleanup command failed: ${cleanupProblem}`] : []),
    ...servers
      .filter((_, index) => areOpen[index])
      .map(({ app, port }) => `${app.name} left its process group, and still listens on port ${port}`),
    ...evidence.filter((file) => !existsSync(join(evidenceDir, file))).map((file) => `the evidence ${file} is gone`),
  ];
}
