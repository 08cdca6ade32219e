// Where donegate keeps things. hooks/launch works out the state folder in the same way.
import { join, resolve } from 'node:path';

export function homeDir(): string {
  return process.env.HOME || '/';
}

export function stateDir(): string {
  const { DONEGATE_HOME, XDG_STATE_HOME } = process.env;
  return resolve(DONEGATE_HOME || join(XDG_STATE_HOME || join(homeDir(), '.local', 'state'), 'donegate'));
}

export function userSettingsDir(): string {
  return resolve(process.env.XDG_CONFIG_HOME || join(homeDir(), '.config'), 'donegate');
}

/** The installed plugin. Every bundle lies in its dist folder. */
export function pluginDir(): string {
  return resolve(__dirname, '..');
}

/** A run's place on disk. */
export interface RunRef {
  name: string;
  workdir: string;
  /** The run's private folder, inside its project's. */
  dir: string;
}

/** The agent's own folder, relative to the working directory. */
export function notesFolder({ name }: Pick<RunRef, 'name'>): string {
  return `.donegate/${name}`;
}

export function outputDir({ dir }: RunRef): string {
  return join(dir, 'output');
}

/** Holds the hold-out files, the clean room and the output of checks that saw them. The agent may not read it. */
export function hiddenDir({ dir }: RunRef): string {
  return join(dir, 'hidden');
}

export function roomDirOf(run: RunRef): string {
  return join(hiddenDir(run), 'room');
}

export function sandboxCacheDir({ dir }: RunRef): string {
  return join(dir, 'sandbox-cache');
}

export function briefsDir({ dir }: RunRef): string {
  return join(dir, 'briefs');
}

export function keysDir(state = stateDir()): string {
  return join(state, 'keys');
}

/** The approval gate's routes, which the guard hides from the agent. */
export function routesDir(state: string): string {
  return join(state, 'approval', 'routes');
}
