// Names, by digest, all that a proof rests on.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { type Conditions, type Runnable, VERIFIER_DIR } from '../../core/behavior.ts';
import { accountOracle } from '../../evidence/oracle/account.ts';
import { isTestFile } from '../../evidence/oracle/conventions.ts';
import { installStamp } from '../../evidence/room/installs/stamp.ts';
import { envFilesOf } from '../../features/behavior/credentials.ts';
import { textOf } from '../../features/behavior/draft.ts';
import { type Browser, findBrowser } from '../../features/behavior/needs.ts';
import type { Scenario } from '../../features/behavior/scenario.ts';
import { isCommand } from '../../features/behavior/steps.ts';
import type { Verifier } from '../../features/behavior/verifier-files.ts';
import { type Entry, listTree, overlayTree } from '../../system/git/trees.ts';
import { digest } from '../../system/ledger/digest.ts';
import { pluginDir } from '../../system/ledger/places.ts';
import { snapshotterOf } from '../../system/ledger/run.ts';
import type { Caller } from '../caller.ts';
import { environmentOf } from '../environment.ts';
import type { Run } from '../run.ts';
import { readUserSettings } from '../user-settings.ts';

const MAX_SHOWN_BYTES = 32 * 1024;

export function driversFile(): string {
  return join(pluginDir(), 'dist', 'drivers.cjs');
}

export function browserFor(run: Run, caller: Caller, scenario: Scenario): Browser {
  return findBrowser(run.workdir, scenario, readUserSettings(caller).chromium, environmentOf(run));
}

/** The tree without the verifier, so that installing a draft leaves its proof good. */
export function codeOf(run: Run, tree: string): string {
  const { store } = snapshotterOf(run);
  const verifier = [...listTree(store, tree, [VERIFIER_DIR]).keys()];
  return overlayTree(store, tree, new Map(verifier.map((path) => [path, undefined])));
}

export function conditionsOf(
  run: Run,
  caller: Caller,
  verifier: Verifier,
  scenario: Scenario,
  code: string,
): Conditions {
  const { workdir, state } = run;
  const name = (...parts: unknown[]): string => digest(JSON.stringify(parts));
  const { chromium, playwright } = browserFor(run, caller, scenario);
  const programs = [process.execPath, driversFile(), chromium, playwright];
  const env = environmentOf(run);
  const credentials = scenario.apps.flatMap((app) => app.credentials.map((variable) => env[variable]));
  const authority = scenario.authority.map((path) => join(workdir, path.replace(/#.*/, '')));
  return {
    authority: name(state.goal, state.reopenings, state.spec?.digest, authority.map(contentOf)),
    code,
    runtime: name(
      [...programs, ...envFilesOf(workdir, scenario.apps)].map((file) => file && stampOf(file)),
      scenario.apps.map(({ dir }) => installStamp(workdir, dir, env)),
      credentials,
    ),
    scenario: name(
      [...scenario.heads.keys()].map((path) => [path, textOf(verifier, path)]),
      runnablesOf(run, verifier, scenario).map(({ binding }) => binding),
    ),
  };
}

/** The front matter of each page, every helper, and the files of the project's own harness. */
export function runnablesOf(run: Run, verifier: Verifier, scenario: Scenario): Runnable[] {
  const placeOf = (path: string): string => verifier.files.get(path)?.place ?? path;
  // A listed file counts even if git ignores it.
  const listed = scenario.harness.filter((path) => contentOf(join(run.workdir, path))).map(posix.normalize);
  const toRunnable = (path: string, place: string, content: Buffer): Runnable => ({
    place,
    lines: content.toString().trimEnd().split(/\r?\n/),
    binding: digest(`${path}\0${digest(content)}`),
  });
  return [
    ...[...scenario.heads].map(([path, head]) => toRunnable(path, placeOf(path), Buffer.from(head.join('\n')))),
    ...scenario.scripts.map((path) => toRunnable(path, placeOf(path), verifier.files.get(path)?.read() ?? Buffer.of())),
    ...[...new Set([...harnessOf(run, scenario).keys(), ...listed, ...changedJudges(run, scenario)])].map((path) => {
      const file = join(run.workdir, path);
      const isShort = (statSync(file, { throwIfNoEntry: false })?.size ?? Infinity) <= MAX_SHOWN_BYTES;
      const standIn = (): string => (existsSync(file) ? `(too long to show; sha256 ${contentOf(file)})` : '(removed)');
      const content = isShort ? readFileSync(file) : Buffer.from(standIn());
      return toRunnable(`/${path}`, path, content);
    }),
  ];
}

/** The files that a scenario lists under `harness`, and any test file that one of its commands names. */
export function harnessOf(run: Run, { harness, cases }: Scenario): Map<string, Entry> {
  const named = cases
    .flatMap(({ legs }) => legs)
    .flatMap(({ app, steps }) =>
      steps
        .filter(isCommand)
        .flatMap(({ text }) => text.split(/[\s"'=;&|:]+/))
        .map((word) => posix.join(app.dir, word))
        .filter((path) => !path.startsWith('..') && isTestFile(path)),
    );
  const paths = [...harness, ...named];
  return paths.length > 0 ? listTree(snapshotterOf(run).store, run.state.tree, paths) : new Map();
}

/** Changed package scripts, runner settings and tests that a step's command reaches, and that no check has asked about. */
function changedJudges(run: Run, { cases }: Scenario): string[] {
  const { base, tree, audit, settings } = run.state;
  const { store } = snapshotterOf(run);
  const isAsked = (path: string): boolean => audit?.oracle.some((each) => each.path === path && !each.isFree) ?? false;
  const changes = cases
    .flatMap(({ legs }) => legs)
    .flatMap(({ app, steps }) => {
      const commands = steps.filter(isCommand).map(({ text }) => text);
      const checkDir = posix.relative('/', `/${app.dir}`);
      const query = { store, base, tree, commands, checkDir, extraGlobs: [], checkFiles: [], ranFiles: [] };
      return commands.length > 0 ? accountOracle(query) : [];
    });
  // A script that a step starts is most often the product itself.
  return changes
    .filter(({ kind, isFree }) => !isFree && kind !== 'script' && !(kind === 'test' && settings.mayEditTests))
    .map(({ path }) => path)
    .filter((path) => !isAsked(path));
}

/** Empty where there is no file. */
export function contentOf(file: string): string {
  return statSync(file, { throwIfNoEntry: false })?.isFile() ? digest(readFileSync(file)) : '';
}

function stampOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return `${file} ${stats?.size} ${stats?.mtimeMs}`;
}
