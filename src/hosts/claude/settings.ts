// Claude Code's settings files, as it reads them in a folder.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt } from '../../system/errors.ts';
import { askGit } from '../../system/git/git.ts';
import { decodeText } from '../../system/text/decode.ts';
import type { Place } from '../doctor/finding.ts';
import type { Layer } from '../doctor/settings.ts';
import { claudeHome } from './host.ts';

const MANAGED_FOLDER = process.platform === 'darwin' ? '/Library/Application Support/ClaudeCode' : '/etc/claude-code';

export interface ScopedLayer extends Layer {
  scope: 'managed' | 'local' | 'project' | 'user';
}

/** Starts with the one that wins. A file that is missing has no values. */
export function readLayers({ cwd, env }: Place): ScopedLayer[] {
  const read = (scope: ScopedLayer['scope'], ...path: string[]): ScopedLayer => {
    const file = join(...path);
    return { file, values: readJson(file), scope, isManaged: scope === 'managed' };
  };
  const dropIns = join(MANAGED_FOLDER, 'managed-settings.d');
  const names = (attempt(() => readdirSync(dropIns)) ?? []).filter((name) => /^[^.].*\.json$/.test(name)).sort();
  const gitFolder = askGit(['rev-parse', '--path-format=absolute', '--git-common-dir'], { cwd });
  return [
    ...names.reverse().map((name) => read('managed', dropIns, name)),
    read('managed', MANAGED_FOLDER, 'managed-settings.json'),
    read('local', gitFolder ? dirname(gitFolder) : cwd, '.claude/settings.local.json'),
    read('local', cwd, '.claude/settings.local.json'),
    read('project', cwd, '.claude/settings.json'),
    read('user', claudeHome(env), 'settings.json'),
  ];
}

/** Claude Code passes over a file that it cannot read. */
export function readJson(file: string): unknown {
  return attempt(() => JSON.parse(decodeText(readFileSync(file))));
}
