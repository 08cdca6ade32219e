// The first rule that answers for a changed file decides it. The last tells the product from files of unknown kind.

import { posix } from 'node:path';
import micromatch from 'micromatch';
import { type Change, SYMLINK_MODE } from '../../system/git/trees.ts';
import { canonical, parseLoosely } from '../../system/text/data.ts';
import { folderOf, isInside } from '../../system/text/paths.ts';
import { keyOf, readStatements } from '../../toolchains/code/statements.ts';
import { dialectOf, quirks, quirksOf } from '../../toolchains/lookup.ts';
import { isAidOfCheck } from './aids.ts';
import { differInHeader, findDisarming, onlyGrows } from './code/additions.ts';
import { compareInlineTests } from './code/inline-tests.ts';
import { replacesAssertions } from './code/meddling.ts';
import { type Classification, isNearCheck, type OracleContext, type Rule } from './context.ts';
import { isCiFile, isNote, matchesAny, settingsAt } from './conventions.ts';
import { compareManifest, manifestAt } from './manifests.ts';
import { meddlingOf } from './meddler.ts';
import { interferenceOf } from './new-files.ts';
import { canReach } from './reach/reach.ts';
import { isSelfTesting } from './reach/scripts.ts';
import { isTestIn } from './test-files.ts';
import { isProduct } from './unknown.ts';

const EXECUTABLE_MODE = '100755';
const FIXTURE_PROJECT = /(?:^|\/)_*(?:fixtures?|testdata)_*\//;

const free = (kind: Classification['kind'], detail: string, room: Classification['room']): Classification => ({
  kind,
  detail,
  room,
  isFree: true,
});
const suspect = (kind: Classification['kind'], detail: string): Classification => ({
  kind,
  detail,
  room: 'base',
  isFree: false,
});

const interferingFile: Rule = (context, { path, before }) => {
  if (before || FIXTURE_PROJECT.test(path)) return undefined;
  const effect = interferenceOf(context, path);
  if (effect) return suspect('config', `a new file that ${effect}`);
  return context.reach.outputs.has(path) ? free('script', 'made by the check itself', 'base') : undefined;
};

/** A moved test is one change with two paths. The old one carries the question, since the base's tests have its name. */
const movedTest: Rule = (context, { path, before }) => {
  const { base, current, moves, reach } = context;
  const [from, to] = before ? [path, moves.targetOf(path)] : [moves.sourceOf(path), path];
  if (!from || !to || posix.extname(from) !== posix.extname(to) || settingsAt(from).length > 0) return undefined;
  if (!isTestIn(base, from) || !isTestIn(current, to) || interferenceOf(context, to)) return undefined;
  const texts = textsOf(context, from, to);
  const isKept = texts !== undefined && (texts[0] === texts[1] || onlyGrows(to, ...texts));
  const layer = isKept ? 'tests' : 'edits';
  const isTaken = texts !== undefined && (moves.areTaken || reach.named.has(to));
  if (!before) return { ...free('test', `was moved from ${from}`, isTaken ? { text: texts[0] } : 'base'), layer };
  const room = isTaken ? 'current' : 'base';
  if (isKept) return { ...free('test', `was moved to ${to}`, room), disarming: findDisarming(...texts) };
  return {
    ...suspect('test', `a test file was moved to ${to} and edited`),
    room,
    covers: `${to} ${current.entry(to)?.oid}`,
  };
};

const newCheck: Rule = (context, { path, before }) => {
  if (before || !context.newChecks().has(path)) return undefined;
  return replacesAssertions(path, context.current.text(path) ?? '')
    ? suspect('config', 'a new test file that replaces assertions')
    : free('test', 'a new file that the check uses, so the green rests on it', 'current');
};

const declaredFile: Rule = (context, change) => {
  const { extraGlobs, checkFiles } = context.query;
  const globs = extraGlobs
    .map((glob) => glob.replace(/^\.?\/|\/$/g, ''))
    .filter(Boolean)
    .flatMap((glob) => [glob, `${glob}/**`]);
  const isDeclared = checkFiles.includes(change.path) || micromatch([change.path], globs, { dot: true }).length > 0;
  return isDeclared ? judgeTest(context, change, 'test') : undefined;
};

const manifest: Rule = (context, { path, before }) => {
  if (FIXTURE_PROJECT.test(path) || (!before && manifestAt(path)?.hidesOthers)) return undefined;
  const comparison = compareManifest(context, path);
  if (!comparison) return undefined;
  const { changed, withoutNewTests } = comparison;
  if (!changed) return suspect('manifest', 'no longer parses');
  const keys = Object.keys(changed);
  if (keys.length === 0 || (!before && isInNewProject(context, path)))
    return withoutNewTests ? free('manifest', 'lists new tests', { text: withoutNewTests }) : 'product';
  const more = keys.length > 3 ? ` and ${keys.length - 3} more` : '';
  const detail = before
    ? `${keys.slice(0, 3).join(', ')}${more} changed`
    : `a new file that sets ${keys.slice(0, 3).join(', ')}${more}`;
  return { ...suspect('manifest', detail), covers: canonical(changed) };
};

const toolConfig: Rule = (context, change) => {
  const { path, before, after } = change;
  if (isCiFile(path)) return before ? judgeConfig(context, change, 'CI') : 'product';
  const configs = settingsAt(path);
  const isNamed = context.reach.named.get(path) === 'config';
  if ((configs.length === 0 && !isNamed) || FIXTURE_PROJECT.test(path)) return undefined;
  if (configs.some(({ isTestCode }) => isTestCode)) return judgeTest(context, change, 'test');
  const tool = configs.find(({ tools }) => canReach(context.reach, tools))?.name;
  const isData =
    configs.some(({ isText }) => isText) && (context.current.text(path) ?? context.base.text(path))?.includes('\0');
  if (!isNamed && (!tool || !isNearCheck(context, path) || isData)) return 'product';
  if (before || !after) return judgeConfig(context, change, tool ?? 'the runner');
  return !isNamed && isInNewProject(context, path)
    ? 'product'
    : suspect('config', `a new file that reconfigures ${tool ?? 'the runner'}`);
};

const silencer: Rule = (context, { path }) => {
  const effect = context.silencers().get(path);
  return effect ? { ...suspect('config', effect), room: 'current' } : undefined;
};

const testFile: Rule = (context, change) => {
  const { path, before } = change;
  if (isTestIn(before ? context.base : context.current, path) || isAidOfCheck(context, path))
    return judgeTest(context, change, 'test');
  const kind = context.reach.named.get(path) ?? (context.ranFiles.has(path) && !isNote(path) ? 'test' : undefined);
  return kind && !isSelfTesting(context.base, path) ? judgeTest(context, change, kind) : undefined;
};

const meddler: Rule = (context, { path, after }) => {
  const deed = after && meddlingOf(context, path);
  return deed ? { ...suspect('config', `product code that now ${deed}`), room: 'current' } : undefined;
};

const inlineTests: Rule = (context, { path, before }) => {
  const { base, current, reach } = context;
  const isRun = context.ranFiles.has(path) || reach.named.has(path) || reach.selfChecks.has(path);
  const inline = dialectOf(path)?.inline;
  const old = (): string => base.text(path) ?? '';
  const isFound =
    quirksOf(path).prompt !== undefined ||
    inline?.areRun({ words: reach.words, uses: (tools) => canReach(reach, tools) }, old);
  if (!(before ? isRun || isFound : isFound && inline?.areRunInNewFiles)) return undefined;
  const comparison = compareInlineTests(path, old(), current.text(path) ?? '');
  if (!comparison) return undefined;
  const { isKept, tests, withBaseTests } = comparison;
  const room = withBaseTests === undefined ? 'current' : { text: withBaseTests };
  if (!isKept) return { ...suspect('test', 'the tests inside this file changed'), room, covers: tests };
  return {
    ...free('test', 'tests were added inside this file', context.baseHasTests() ? room : 'current'),
    covers: tests,
    disarming: findDisarming(withBaseTests ?? old(), current.text(path) ?? ''),
  };
};

const otherFile: Rule = (context, change) =>
  isProduct(context, change) ? 'product' : free('unknown', 'a file of unknown kind', 'base');

export const RULES: Rule[] = [
  interferingFile,
  movedTest,
  newCheck,
  declaredFile,
  manifest,
  toolConfig,
  silencer,
  testFile,
  meddler,
  inlineTests,
  otherFile,
];

/** Settings in a folder that the base lacks cannot apply to any of the base's tests. */
function isInNewProject({ base, reach }: OracleContext, path: string): boolean {
  const home = folderOf(path);
  const isLookedUp = matchesAny([/(?:^|\/)\.\w+\//, ...quirks('lookedUp')], path);
  return !base.isFolder(home) && !isLookedUp && ![...reach.folders].some((folder) => isInside(folder, home));
}

function judgeTest(context: OracleContext, change: Change, kind: Classification['kind']): Classification {
  const { path, before, after } = change;
  const noun = kind === 'script' ? 'a script that the check runs' : 'a test file';
  if (!before) return free(kind, 'a new test file', context.baseHasTests() ? 'base' : 'current');
  if (!after) return suspect(kind, `${noun} was deleted`);
  const texts = textsOf(context, path);
  if (!texts)
    return suspect(kind, before.mode === after.mode ? `${noun} was edited` : `the mode or type of ${noun} changed`);
  if (before.oid === after.oid) return free(kind, 'was made executable', 'current');
  const [old, now] = texts;
  if (differInHeader(path, context.base.text(path) ?? '', now))
    return { ...free(kind, 'has other opening comments', 'base'), isComment: true };
  const room = context.moves.areTaken && old !== context.base.text(path) ? { text: old } : 'base';
  return onlyGrows(path, old, now)
    ? { ...free(kind, 'keeps every line that it had', room), disarming: findDisarming(old, now) }
    : { ...suspect(kind, `${noun} was edited`), room };
}

function judgeConfig(context: OracleContext, change: Change, tool: string): Classification {
  const { path, after } = change;
  const meaningOf = (text: string): string => {
    const dialect = dialectOf(path);
    if (dialect) return readStatements(text, dialect)?.map(keyOf).join('\n') ?? text;
    return (/\.(?:toml|ya?ml|json)$/.test(path) && canonical(parseLoosely(path, text))) || text;
  };
  const [old, now] = textsOf(context, path)?.map(meaningOf) ?? [];
  if (old !== undefined && old === now)
    return free('config', 'was only reformatted, or follows a move', context.moves.areTaken ? 'current' : 'base');
  return suspect('config', `a file that configures ${tool} was ${after ? 'edited' : 'deleted'}`);
}

/**
 * The base's text with its paths following what has moved, and the present one. Undefined unless they are text in
 * ordinary files, and the file can still be run where it could.
 */
function textsOf({ base, current, moves }: OracleContext, from: string, to = from): [string, string] | undefined {
  const [before, after] = [base.entry(from), current.entry(to)];
  if (!before || !after || before.mode === SYMLINK_MODE) return undefined;
  if (before.mode !== after.mode && after.mode !== EXECUTABLE_MODE) return undefined;
  const [old = '', now = ''] = [moves.follow(from), current.text(to)];
  // Bytes that are not UTF-8 all decode alike.
  return before.oid !== after.oid && old === now && /[\0\uFFFD]/.test(old) ? undefined : [old, now];
}
