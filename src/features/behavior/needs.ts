// What a scenario needs of this machine.

import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { attempt } from '../../system/errors.ts';
import { findProgram, isProgram } from '../../system/process/find-program.ts';
import type { Scenario } from './scenario.ts';

const CHROMIUMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const PLAYWRIGHTS = ['playwright-core', 'playwright', '@playwright/test'];

export interface Browser {
  chromium?: string;
  playwright?: string;
}

export function findBrowser(workdir: string, { apps }: Scenario, setting?: string): Browser {
  const folders = [...apps.map(({ dir }) => join(workdir, dir)), workdir];
  return {
    chromium: (setting ? [setting] : CHROMIUMS).flatMap((name) => findTool(name, workdir) ?? [])[0],
    playwright: folders.flatMap((folder) => PLAYWRIGHTS.flatMap((name) => findPackage(name, folder) ?? []))[0],
  };
}

/** Each thing that is missing, by its name. Services are asked later, since that takes a command. */
export function listMissing(
  workdir: string,
  { apps, cases }: Scenario,
  credentials: Record<string, string>,
  { chromium, playwright }: Browser,
): string[] {
  const verbs = new Set(cases.flatMap(({ legs }) => legs.flatMap(({ steps }) => steps.map(({ verb }) => verb))));
  const tools = [
    ...apps.flatMap((app) => app.tools.filter((tool) => !findTool(tool, join(workdir, app.dir)))),
    ...(verbs.has('terminal') && !findProgram('script') ? ['script'] : []),
  ];
  return [
    ...Object.keys(credentials).flatMap((name) => (credentials[name] ? [] : `the credential ${name}`)),
    ...[...new Set(tools)].map((tool) => `the tool ${tool}`),
    ...(verbs.has('open') && !chromium ? ['a Chromium (on PATH, or named by the user setting "chromium")'] : []),
    ...(verbs.has('open') && !playwright ? ['the package playwright-core (in the project, or on NODE_PATH)'] : []),
  ];
}

/** A name with a slash is a path from `cwd`. */
function findTool(name: string, cwd: string): string | undefined {
  return name.includes('/') ? [resolve(cwd, name)].find(isProgram) : findProgram(name);
}

function findPackage(name: string, folder: string): string | undefined {
  return attempt(() => createRequire(join(folder, 'package.json')).resolve(name));
}
