// What `resume` reads again: the settings, and the environment of the checks.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { formatDuration, some } from '../core/phrases.ts';
import { DEFAULT_DRY_SWEEPS, type Settings } from '../core/records.ts';
import { changeWatched } from '../evidence/room/inventory.ts';
import { snapshotterOf } from '../system/ledger/run.ts';
import type { Caller } from './caller.ts';
import { fixEnvironment } from './environment.ts';
import { isWatched } from './gather/audit.ts';
import { settingsFromFiles } from './prepare-run.ts';
import type { Run } from './run.ts';
import { readCheckoutSettings } from './settings.ts';
import { readUserSettings } from './user-settings.ts';
import { inventoryDir } from './workspace.ts';

export interface Reread {
  /** Missing if none changed. */
  settings?: Settings;
  sources?: string[];
  changes?: string[];
  warnings?: string[];
}

const list = (items: string[] = []): string => items.join(', ') || 'none';

/** Each setting by its name in the files, and as it is shown. A command may hold a secret, so `notify` is not. */
const SHOWN: Record<string, (settings: Settings) => string | object> = {
  checkTimeout: ({ checkTimeoutMs }) => formatDuration(checkTimeoutMs),
  parallelChecks: ({ parallelChecks = false }) => String(parallelChecks),
  toolBudget: ({ toolBudget }) => String(toolBudget),
  drySweeps: ({ drySweeps = DEFAULT_DRY_SWEEPS }) => String(drySweeps),
  oracle: ({ oracle }) => list(oracle),
  deny: ({ deny }) => list(deny),
  reports: ({ reports }) => list(reports),
  strictShell: ({ allowCommands }) => String(allowCommands !== undefined),
  allowCommands: ({ allowCommands }) => list(allowCommands),
  approvedChecks: ({ approvedChecks }) => String(approvedChecks),
  roles: ({ roles }) => roles,
  notify: ({ notify }) => ({ notify }),
};

export async function reread(run: Run, caller: Caller): Promise<Reread> {
  const { settings: before, worktree, checkDir, base, owner } = run.state;
  const checkout = worktree?.checkout ?? run.workdir;
  // The gate says so at its next look.
  if (!existsSync(run.workdir) || !existsSync(join(checkout, checkDir))) return {};
  const snapshotter = snapshotterOf(run);
  const project = readCheckoutSettings({ workdir: checkout, prefix: checkDir }, snapshotter.store, base);
  const wasTyped = before.allowCommands !== undefined && !before.isStrictByFile;
  const settings = { ...before, ...settingsFromFiles(project, readUserSettings(caller), wasTyped) };
  const changes = Object.entries(SHOWN).flatMap(([name, show]) => {
    const [from, to] = [show(before), show(settings)];
    if (JSON.stringify(from) === JSON.stringify(to)) return [];
    return typeof to === 'string' ? `${name}, from ${from} to ${to}` : name;
  });
  if (list(before.deny) !== list(settings.deny)) {
    const options = { snapshotter, dir: inventoryDir(run), isWatched: (path: string) => isWatched(path, settings) };
    changeWatched(options, (path) => isWatched(path, before));
  }
  const fixed = await fixEnvironment(run, { ...caller, owner: caller.owner ?? owner }, checkout, checkDir);
  return {
    settings: JSON.stringify(before) === JSON.stringify(settings) ? undefined : settings,
    sources: fixed.sources,
    changes: [...changes, ...(fixed.changed.length > 0 ? [`the variables ${some(fixed.changed)}`] : [])],
    warnings: fixed.problems,
  };
}
