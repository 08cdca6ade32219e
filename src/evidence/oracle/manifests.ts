// Compares manifests by the part that can affect the check.

import { posix } from 'node:path';
import { attempt } from '../../system/errors.ts';
import type { View } from '../../system/text/data.ts';
import { canonical, parseData, pick } from '../../system/text/data.ts';
import { folderOf, joinInside } from '../../system/text/paths.ts';
import type { Manifest } from '../../toolchains/files.ts';
import { fromAll } from '../../toolchains/lookup.ts';
import type { OracleContext } from './context.ts';
import { isNearCheck } from './context.ts';
import { canReach } from './reach/reach.ts';
import { isTestSource } from './reach/scripts.ts';
import { isTestIn } from './test-files.ts';

const FILE = String.raw`[\w./-]+\.\w+`;
const GAP = String.raw`(?:[ \t]|\\\n)+`;
const LIST = new RegExp(`(?<![\\w./-])${FILE}(?:${GAP}${FILE})+`, 'g');
const RUN = String.raw`(?:[\w./-]+ ){0,3}(${FILE})`;
/** A further `&&` step or recipe line can only add a way to fail. */
const STEP = new RegExp(`(?: && ${RUN}(?= &&|"|$))|(?:\\n\\t@?${RUN}$)`, 'gm');

type IsDropped = (path: string) => boolean;

interface ManifestChange {
  /** The parts that changed, with what they are now. Undefined when the file no longer parses. */
  changed: View | undefined;
  /** The text without its mentions of new test files, where it has any. */
  withoutNewTests?: string;
}

export function manifestAt(path: string): Manifest | undefined {
  return fromAll('manifests').find(({ file }) => file.test(posix.basename(path)));
}

/** Undefined for a file that is no manifest. */
export function compareManifest(context: OracleContext, path: string): ManifestChange | undefined {
  const { moves, current, reach } = context;
  const manifest = manifestAt(path);
  if (!manifest) return compareRecipes(context, path);
  const { tools: readers, view: parts, withoutTests } = manifest;
  const uses = (tools: string): boolean => canReach(reach, tools);
  if (!uses(readers) || !(isNearCheck(context, path) || reach.named.has(path))) return { changed: {} };
  const [baseText = '', text = ''] = [moves.follow(path), current.text(path)];
  const isNew = (name: string): boolean => context.added.has(joinInside(folderOf(path), name) ?? '');
  const view = (source: string): View | undefined =>
    attempt(() =>
      Array.isArray(parts)
        ? pick(parseData(path, source), parts)
        : parts({ path, text: source, baseText, reach, uses, isNew }),
    );
  const { bare, withoutNewTests } = stripAdditions(context, folderOf(path), text, withoutTests);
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
  withoutTests: Manifest['withoutTests'] = (same) => same,
): { bare: string; withoutNewTests?: string } {
  const isNew = (name: string): boolean => context.added.has(joinInside(folder, name) ?? '');
  const isNewTest = (name: string): boolean => isNew(name) && isTestIn(context.current, joinInside(folder, name) ?? '');
  const stripped = withoutTests(withoutRunsOf(text, isNewTest), isNewTest);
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

/** A recipe that lists its files has to grow when one is added. Such edits are taken back out before comparing. */
function withoutListed(text: string, isDropped: IsDropped): string {
  return text.replace(LIST, (list) => {
    const kinds = new Set<string>();
    // Naming a first file where none was named narrows a runner, so only a later one of its kind may go.
    return list.replace(new RegExp(`(?:${GAP})?(${FILE})`, 'g'), (whole, file: string) => {
      if (kinds.has(posix.extname(file)) && isDropped(file)) return '';
      kinds.add(posix.extname(file));
      return whole;
    });
  });
}

function withoutRunsOf(text: string, isDropped: IsDropped): string {
  return withoutListed(text, isDropped).replace(STEP, (whole, chained?: string, alone?: string) =>
    isDropped(chained ?? alone ?? '') ? '' : whole,
  );
}
