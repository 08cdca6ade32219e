// What a path's name alone says about it, by the tables of all toolchains.

import picomatch from 'picomatch';
import type { Settings } from '../../toolchains/files.ts';
import { fromAll, quirks, wordsOf } from '../../toolchains/lookup.ts';

type Matcher = (path: string) => boolean;

const CODE = `{${wordsOf(fromAll('sources'))}}`;
const TESTS = fromAll('testFiles');
const MARKUP = 'md|rst|adoc';
const NOTE = new RegExp(
  String.raw`(?:^|/)(?:(?:readme|changelog|contributing|licen[cs]e|notes|todo|agents|claude)(?:\.(?:${MARKUP}|txt))?|\.gitkeep|\.gitignore)$`,
  'i',
);
const PROSE = new RegExp(String.raw`\.(?:${MARKUP})$`, 'i');

/** The globs are compiled at their first use, which most stops never reach. */
function anywhere(...globs: string[]): Matcher {
  const patterns = globs.map((glob) => `**/${glob}`);
  let isMatch: picomatch.Matcher | undefined;
  return (path) => {
    isMatch ??= picomatch(patterns, { dot: true });
    return isMatch(path);
  };
}

export function matchesAny(patterns: (RegExp | undefined)[], text: string): boolean {
  return patterns.some((pattern) => pattern?.test(text));
}

export const isCode = anywhere(`*.{${wordsOf([...fromAll('sources'), ...quirks('templates')])}}`);
export const isProjectFile = anywhere(...fromAll('projectFiles'));

/** Names that only a file of tests has. */
export const isTestCase = anywhere(
  `*.{test,spec,test-d,cy,e2e,e2e-spec}.${CODE}`,
  `{test,tests,__tests__}/**/{test_*,*_test,test-*,*-test}.${CODE}`,
  ...TESTS.flatMap(({ certain = [] }) => certain),
);

/** Names that runners collect, but that a product file can have too, such as ab_test or test-runner. */
export const looksLikeTestCase = anywhere(
  `{test,tests,test_*,*_test,*_tests,test-*,*-test}.${CODE}`,
  ...TESTS.flatMap(({ likely = [] }) => likely),
);

/** Places and names that only the support of tests has. */
export const isTestSupport = anywhere(...TESTS.flatMap(({ support = [] }) => support));

/** Names that support files have, unless the product uses them. */
export const looksLikeTestSupport = (path: string): boolean =>
  /(?:^|\/)(?:test[-_]?(?:utils?|helpers?|support|cases)\.\w+|[^/]+\.(?:mocks?|fixtures?|stub)\.\w+)$/i.test(path) ||
  (isExpectation(path) && !isCode(path));

export const isExpectation = (path: string): boolean => /(?:^|[/._-])(?:expected|golden|approved)[^/]*$/i.test(path);

export const TEST_FOLDER = /^(?:tests?|[\w-]+[-_]tests)$/i;
/** Oracle where it holds tests. */
export const SUITE_FOLDER = /^(?:specs?|e2e|t|testing|testsuite|checks?)$/i;
/** Oracle unless the product uses it. */
export const SUPPORT_FOLDER =
  /^(?:fixtures?|mocks?|golden|goldens|snapshots|expected|cassettes|testing|test[-_]?(?:utils?|helpers?|support|fixtures|cases|files))$/i;

/** Text in a format that is written for people. */
export const isProse = (path: string): boolean => PROSE.test(path);

/** Prose, or plain text that no tool is known to read. A test may still use it as data. */
export const mayBeProse = (path: string): boolean =>
  (isProse(path) || /\.(?:txt|log)$/i.test(path)) && !matchesAny(quirks('notProse'), path);

/** A README or the like, which is no test even in a folder of tests. */
export const isNote = (path: string): boolean =>
  NOTE.test(path) && !/(?:fixtures?|testdata|expected|snapshots|golden)_*\//.test(path);

export const isCiFile = anywhere(
  '.github/{workflows,actions}/**',
  '{.circleci,.buildkite,.woodpecker}/**',
  '{.gitlab-ci,.travis,.drone,azure-pipelines,bitbucket-pipelines,appveyor,.appveyor}.{yml,yaml}',
  'Jenkinsfile',
);

const SETTINGS = fromAll('settings').map((settings) => ({ settings, isMatch: anywhere(...settings.globs) }));

/** The rows of settings that a path matches. */
export function settingsAt(path: string): Settings[] {
  return SETTINGS.flatMap(({ settings, isMatch }) => (isMatch(path) ? settings : []));
}

/** A file that reconfigures or shadows a runner. Installed dependencies are watched another way. */
export function isRunnerConfig(path: string): boolean {
  return (
    !matchesAny(quirks('notSettings'), path) && (settingsAt(path).length > 0 || matchesAny(quirks('shadows'), path))
  );
}

/** A file of tests or of their support, as far as its name can tell. */
export function isTestFile(path: string): boolean {
  if (isNote(path)) return false;
  return (
    isTestCase(path) || looksLikeTestCase(path) || isTestSupport(path) || TEST_FOLDER.test(path.split('/')[0] ?? '')
  );
}
