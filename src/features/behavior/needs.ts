// What a scenario needs of this machine.

import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { listFolder } from '../../system/disk.ts';
import { attempt } from '../../system/errors.ts';
import { findProgram, isProgram } from '../../system/process/find-program.ts';
import { findCredentials } from './credentials.ts';
import type { Scenario } from './scenario.ts';

const CHROMIUMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
/** The program's place in one of Playwright's downloads, which has changed over the years. */
const DOWNLOADED = [
  'chrome',
  'headless_shell',
  'chrome-headless-shell',
  ...['Chromium', 'Google Chrome for Testing'].map(programOfApp),
];
const PLAYWRIGHTS = ['playwright-core', 'playwright', '@playwright/test'];

export interface Browser {
  chromium?: string;
  playwright?: string;
}

export function findBrowser(workdir: string, { apps }: Scenario, setting?: string, env = process.env): Browser {
  const folders = [...apps.map(({ dir }) => join(workdir, dir)), workdir];
  return {
    chromium: (setting ? [setting] : [...CHROMIUMS, ...listInstalled(env)]).flatMap(
      (name) => findTool(name, workdir, env) ?? [],
    )[0],
    playwright: folders.flatMap((folder) => PLAYWRIGHTS.flatMap((name) => findPackage(name, folder) ?? []))[0],
  };
}

/** Each thing that is missing, by its name. Services are asked later, since that takes a command. */
export function listMissing(
  workdir: string,
  { apps, cases }: Scenario,
  { chromium, playwright }: Browser,
  env: NodeJS.ProcessEnv,
): string[] {
  const credentials = findCredentials(workdir, apps, env);
  const verbs = new Set(cases.flatMap(({ legs }) => legs.flatMap(({ steps }) => steps.map(({ verb }) => verb))));
  const tools = [
    ...apps.flatMap((app) => app.tools.filter((tool) => !findTool(tool, join(workdir, app.dir), env))),
    ...(verbs.has('terminal') && !findProgram('script') ? ['script'] : []),
  ];
  return [
    ...Object.keys(credentials).flatMap((name) => (credentials[name] ? [] : `the credential ${name}`)),
    ...[...new Set(tools)].map((tool) => `the tool ${tool}`),
    ...(verbs.has('open') && !chromium ? ['a Chromium (on PATH, or named by the user setting "chromium")'] : []),
    ...(verbs.has('open') && !playwright ? ['the package playwright-core (in the project, or on NODE_PATH)'] : []),
  ];
}

/** Where a Chromium may lie that is not on PATH: among the apps of macOS, and in Playwright's cache, the newest first. */
function listInstalled({ HOME = '/', XDG_CACHE_HOME, PLAYWRIGHT_BROWSERS_PATH: chosen }: NodeJS.ProcessEnv): string[] {
  const inside = (folder: string): string[] =>
    listFolder(folder)
      .flatMap(({ name }) => (name.startsWith('chrom') ? join(folder, name) : []))
      .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  const caches = [join(HOME, 'Library/Caches'), XDG_CACHE_HOME || join(HOME, '.cache')];
  const downloads = [
    ...(chosen?.startsWith('/') ? [chosen] : []),
    ...caches.map((cache) => join(cache, 'ms-playwright')),
  ];
  return [
    ...['/', HOME].flatMap((top) => MAC_APPS.map((app) => join(top, 'Applications', programOfApp(app)))),
    ...downloads
      .flatMap(inside)
      .flatMap(inside)
      .flatMap((folder) => DOWNLOADED.map((path) => join(folder, path))),
  ];
}

function programOfApp(app: string): string {
  return `${app}.app/Contents/MacOS/${app}`;
}

/** A name with a slash is a path from `cwd`. */
function findTool(name: string, cwd: string, env: NodeJS.ProcessEnv): string | undefined {
  return name.includes('/') ? [resolve(cwd, name)].find(isProgram) : findProgram(name, env);
}

function findPackage(name: string, folder: string): string | undefined {
  return attempt(() => createRequire(join(folder, 'package.json')).resolve(name));
}
