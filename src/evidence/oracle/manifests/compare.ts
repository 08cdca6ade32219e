// Compares manifests by the part that can affect the check.

import { posix } from 'node:path';
import { attempt } from '../../../system/errors.ts';
import { canonical, type View } from '../../../system/text/data.ts';
import { folderOf, joinInside } from '../../../system/text/paths.ts';
import { isNearCheck, type OracleContext } from '../context.ts';
import { PACKAGE_MANAGERS, PYTEST, PYTHON, TYPE_CHECKERS } from '../conventions.ts';
import { canReach } from '../reach/reach.ts';
import { isTestSource } from '../reach/scripts.ts';
import { isTestIn } from '../test-files.ts';
import { viewCargoToml, viewGoMod, viewPom } from './compiled.ts';
import { viewNpmrc, viewPackageJson, viewPnpmWorkspace, viewTsconfig } from './javascript.ts';
import { viewGemfile, viewGradle, viewRakefile, viewSetupPy, viewViteConfig } from './programmed.ts';
import { viewIni, viewPyproject } from './python.ts';
import { withoutListed, withoutRunsOf } from './registrations.ts';
import type { Viewer } from './viewer.ts';

export interface ManifestChange {
  /** The parts that changed, with what they are now. Undefined when the file no longer parses. */
  changed: View | undefined;
  /** The text without its mentions of new test files, where it has any. */
  withoutNewTests?: string;
}

/** A file's name, the tools that read it, and its viewer. */
const MANIFESTS: [RegExp, string, Viewer][] = [
  [
    /^package\.json$/,
    `${PACKAGE_MANAGERS}|node|jest|vitest|_?mocha|ava|tap|c8|nyc|eslint|prettier|tsx?|turbo|nx|lerna`,
    viewPackageJson,
  ],
  [/^pnpm-workspace\.yaml$/, 'pnpm', viewPnpmWorkspace],
  [/^\.npmrc$/, PACKAGE_MANAGERS, viewNpmrc],
  [/^[tj]sconfig(?:\..*)?\.json$/, `${TYPE_CHECKERS}|vitest|tsx|bun`, viewTsconfig],
  [/^vite\.config\.[cm]?[jt]s$/, 'vitest', viewViteConfig],
  [/^pyproject\.toml$/, `${PYTHON}|mypy|pyright|ruff|pylint|black|isort`, viewPyproject],
  [/^(?:setup\.cfg|tox\.ini)$/, `${PYTHON}|mypy|flake8|pylint|isort`, viewIni],
  [/^\.?pytest\.ini$/, PYTEST, viewIni],
  [/^setup\.py$/, PYTHON, viewSetupPy],
  [/^Cargo\.toml$/, 'cargo', viewCargoToml],
  [/^go\.mod$/, 'go|gotestsum', viewGoMod],
  [/^pom\.xml$/, 'mvnw?', viewPom],
  [/\.gradle(?:\.kts)?$/, 'gradlew?', viewGradle],
  [/^Gemfile$/, 'bundle|rake|rspec|rails', viewGemfile],
  [/^[Rr]akefile$|\.rake$/, 'rake|rails', viewRakefile],
];

/** Undefined for a file that is no manifest. */
export function compareManifest(context: OracleContext, path: string): ManifestChange | undefined {
  const { base, current, reach } = context;
  const [, readers, viewer] = MANIFESTS.find(([name]) => name.test(posix.basename(path))) ?? [];
  if (!viewer) return compareRecipes(context, path);
  const uses = (tools = ''): boolean => canReach(reach, tools);
  if (!uses(readers) || !(isNearCheck(context, path) || reach.named.has(path))) return { changed: {} };
  const [baseText = '', text = ''] = [base.text(path), current.text(path)];
  const isNew = (name: string): boolean => context.added.has(joinInside(folderOf(path), name) ?? '');
  const view = (source: string): View | undefined =>
    attempt(() => viewer({ path, text: source, baseText, reach, uses, isNew }));
  const { bare, withoutNewTests } = stripAdditions(context, folderOf(path), text);
  const [before, after] = [view(baseText) ?? view('') ?? {}, view(text)];
  if (!after) return { changed: undefined };
  const changed = differences(before, after);
  const isOnlyAdditions = Object.keys(differences(before, view(bare) ?? after)).length === 0;
  return { changed: isOnlyAdditions ? {} : changed, withoutNewTests };
}

function differences(before: View, after: View): View {
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])].sort();
  const changed = keys.filter((key) => canonical(before[key]) !== canonical(after[key]));
  return Object.fromEntries(changed.map((key) => [key, after[key] ?? null]));
}

function stripAdditions(
  context: OracleContext,
  folder: string,
  text: string,
): { bare: string; withoutNewTests?: string } {
  const isNew = (name: string): boolean => context.added.has(joinInside(folder, name) ?? '');
  const isNewTest = (name: string): boolean => isNew(name) && isTestIn(context.current, joinInside(folder, name) ?? '');
  const stripped = withoutRunsOf(text, isNewTest);
  return { bare: withoutListed(stripped, isNew), withoutNewTests: stripped === text ? undefined : stripped };
}

/** Any file that make or just reads, whatever its name. */
function compareRecipes(context: OracleContext, path: string): ManifestChange | undefined {
  const builds = context.recipes().filter(({ before, after }) => before.facts.has(path) || after.facts.has(path));
  const [first] = builds;
  if (!first) return undefined;
  const changed: View = {};
  const stripped = (file: string): ReturnType<typeof stripAdditions> =>
    stripAdditions(context, first.build.folder, context.current.text(file) ?? '');
  for (const { build, before, after } of builds) {
    const bare = build.read((file) => (context.current.entry(file) ? stripped(file).bare : undefined), isTestSource);
    const [old = [], now = []] = [before.facts.get(path), after.facts.get(path)];
    const lostPhony = before.phonyTargets.filter((target) => !after.phonyTargets.includes(target));
    if ([now, bare.facts.get(path) ?? []].every((facts) => canonical(facts) !== canonical(old))) {
      const fact = now.find((one) => !old.includes(one)) ?? old.find((one) => !now.includes(one));
      changed[fact?.match(/^\S+(?= [:+?!]*=| ?:)/)?.[0] ?? 'what the check runs'] = now;
    } else if (lostPhony.length > 0 && context.base.text(path)?.includes('.PHONY')) changed['.PHONY'] = lostPhony;
  }
  return { changed, withoutNewTests: stripped(path).withoutNewTests };
}
