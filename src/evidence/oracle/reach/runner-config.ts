// Files that a runner's config loads before or around the tests.

import { posix } from 'node:path';
import { folderOf, foldersUp } from '../../../system/text/paths.ts';
import { quirks } from '../../../toolchains/lookup.ts';
import { settingsAt } from '../conventions.ts';
import type { TreeView } from '../tree-view.ts';
import { canReach, type Reach } from './reach.ts';
import { pathsOf } from './scripts.ts';

const LOADING = quirks('loading');
const LOADING_KEYS = LOADING.map(({ keys }) => keys).join('|');
const LOADED = new RegExp(
  [
    String.raw`\b(?:${LOADING_KEYS})["']?\s*[:=]\s*(\[[^\]]*\]|\{[^}]*\}|\([^)]*\)|(?:\s*- .*)+|[^,(\n]*(?:\([^)]*\))?)`,
    String.raw`(?:^|[\s"'])(?:-p|-r|--require)["', =]+([\w./-]+)`,
    String.raw`(?:from |require\()["'](\.[^"']*(?:config|shared|base)[^"']*)`,
  ].join('|'),
  'g',
);

export function followRunnerConfig(tree: TreeView, reach: Reach): void {
  const uses = (tools: string): boolean => canReach(reach, tools);
  const folders = new Set(
    [...reach.folders].flatMap((folder) => [
      ...foldersUp(folder),
      ...['test', 'tests'].map((name) => posix.join(folder, name)),
    ]),
  );
  const nearby = [...folders].flatMap((folder) => tree.names(folder).map((name) => posix.join(folder, name)));
  const given = [...reach.named].flatMap(([path, kind]) =>
    kind === 'config' && /conf|rc\b|\.(?:json|ini|toml|ya?ml)$/.test(path) ? path : [],
  );
  const settingsIn = (path: string): string => {
    const text = (): string => tree.text(path) ?? '';
    const section = LOADING.map(({ sectionOf }) => sectionOf(posix.basename(path), text, uses)).find(
      (found) => found !== undefined,
    );
    return section ?? (given.includes(path) || settingsAt(path).some(({ tools }) => uses(tools)) ? text() : '');
  };
  for (const path of new Set([...nearby, ...given])) {
    const settings = settingsIn(path);
    reach.measuresCoverage ||= /coverageThreshold|\bthresholds\b|fail.under|minimum_coverage|check-coverage/.test(
      settings,
    );
    for (const word of LOADING.flatMap(({ tools }) => settings.match(tools) ?? [])) reach.words.add(word);
    const words = [...settings.matchAll(LOADED)].flatMap(
      (match) =>
        match
          .slice(1)
          .join('')
          .match(/[\w<>./-]+/g) ?? [],
    );
    const isDotted = LOADING.some(({ dotted }) => dotted?.test(path));
    for (const word of words.filter((candidate) => isDotted || /[./]/.test(candidate)))
      for (const file of pathsOf({ tree, folder: folderOf(path) }, isDotted ? word.replaceAll('.', '/') : word))
        if (tree.entry(file) && !LOADING.some(({ skipped }) => skipped?.test(file))) reach.named.set(file, 'config');
  }
}
