// What an app is given to sign in with.
import { join } from 'node:path';
import { statThroughLinks } from '../../system/disk.ts';
import { readVariables } from '../../system/secrets/env-files.ts';
import type { App } from './format.ts';

/** A later file overrides an earlier one. */
const ENV_FILES = ['.env', '.env.local', '.env.development', '.env.development.local', '.env.test', '.env.test.local'];

export function envFilesOf(workdir: string, apps: App[]): string[] {
  const folders = new Set([workdir, ...apps.map(({ dir }) => join(workdir, dir))]);
  return [...folders]
    .flatMap((folder) => ENV_FILES.map((name) => join(folder, name)))
    .filter((file) => statThroughLinks(file)?.isFile());
}

/** The credentials that the apps name, from the environment or else a .env file. */
export function findCredentials(workdir: string, apps: App[], env: NodeJS.ProcessEnv): Record<string, string> {
  const assigned = envFilesOf(workdir, apps).flatMap(readVariables);
  return Object.fromEntries(
    apps
      .flatMap((app) => app.credentials)
      .map((name) => [name, env[name] || assigned.findLast((each) => each.name === name)?.value || '']),
  );
}
