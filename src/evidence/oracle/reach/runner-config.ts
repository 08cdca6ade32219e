// Files that a runner's config loads before or around the tests.

import { posix } from 'node:path';
import { at, parseLoosely } from '../../../system/text/data.ts';
import { folderOf, foldersUp } from '../../../system/text/paths.ts';
import { TOOL_CONFIGS } from '../conventions.ts';
import type { TreeView } from '../tree-view.ts';
import { canReach, type Reach } from './reach.ts';
import { pathsOf } from './scripts.ts';

const LOADING_KEYS =
  'setupFiles\\w*|globalSetup|globalTeardown|testEnvironment|environment|runner|testRunner|reporters?|require|file|import|loader|node-option|resolver|testSequencer|transform|snapshotSerializers|snapshotResolver|testResultsProcessor|preset|extends|pytest_plugins';
const LOADED = new RegExp(
  [
    String.raw`\b(?:${LOADING_KEYS})["']?\s*[:=]\s*(\[[^\]]*\]|\{[^}]*\}|\([^)]*\)|(?:\s*- .*)+|[^,(\n]*(?:\([^)]*\))?)`,
    String.raw`(?:^|[\s"'])(?:-p|-r|--require)["', =]+([\w./-]+)`,
    String.raw`(?:from |require\()["'](\.[^"']*(?:config|shared|base)[^"']*)`,
  ].join('|'),
  'g',
);
const PYTEST_MANIFESTS = ['pyproject.toml', 'setup.cfg', 'tox.ini'];

export function followRunnerConfig(tree: TreeView, reach: Reach): void {
  const tools = TOOL_CONFIGS.filter(({ reachedBy }) => canReach(reach, reachedBy));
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
    const name = posix.basename(path);
    if (name === 'package.json') {
      const manifest = parseLoosely(name, tree.text(path));
      return JSON.stringify(
        ['jest', 'mocha', 'ava'].filter((key) => canReach(reach, key)).map((key) => at(manifest, key)),
      );
    }
    if (PYTEST_MANIFESTS.includes(name))
      return /^\[(?:tool[.:])?pytest[\s\S]*?(?=^\[|(?![\s\S]))/m.exec(tree.text(path) ?? '')?.[0] ?? '';
    return given.includes(path) || tools.some(({ isMatch }) => isMatch(path)) ? (tree.text(path) ?? '') : '';
  };
  for (const path of new Set([...nearby, ...given])) {
    const settings = settingsIn(path);
    for (const word of settings.match(/--doctest-modules|--cov\b|ts-node|tsx|ts-jest/g) ?? []) reach.words.add(word);
    const words = [...settings.matchAll(LOADED)].flatMap(
      (match) =>
        match
          .slice(1)
          .join('')
          .match(/[\w<>./-]+/g) ?? [],
    );
    const isPython = /\.(?:py|ini|toml|cfg)$/.test(path);
    for (const word of words.filter((candidate) => isPython || /[./]/.test(candidate)))
      for (const file of pathsOf({ tree, folder: folderOf(path) }, isPython ? word.replaceAll('.', '/') : word))
        if (tree.entry(file) && !file.endsWith('package.json') && !/(?:^|\/)index\.\w+$/.test(file))
          reach.named.set(file, 'config');
  }
}
