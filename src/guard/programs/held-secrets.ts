// Secrets that a command reaches through the folder that holds them.
// Most searches pass over a secret and print nothing of it. So a search is denied only if it would print one.

import { basename, relative } from 'node:path';
import type { Options } from '../../shell/options.ts';
import { hasWildcard, isKnown, joinPath, markWildcards, matchesWildcards } from '../../shell/text.ts';
import { isEnvFile, readVariables, secretsIn } from '../../system/secrets/env-files.ts';
import { isWithin } from '../../system/text/paths.ts';
import { isSecretPath, matchesExtra } from '../denied-paths.ts';
import type { Invocation } from './program.ts';

const PRINTS_NO_LINES = '-l -L -c -q --files-with-matches --files-without-match --count --quiet --silent';
const SWITCHES = {
  '-E': '-E --extended-regexp',
  '-F': '-F --fixed-strings',
  '-P': '-P --perl-regexp',
  '-i': '-i --ignore-case',
  '-v': '-v --invert-match',
  '-w': '-w --word-regexp',
  '-x': '-x --line-regexp',
  '-o': '-o --only-matching',
};
const CONTEXT = { '-A': '-A --after-context', '-B': '-B --before-context', '-C': '-C --context' };
/** A folder named secrets may hold the code that handles them. */
const DATA_FILE = /^[^.]*$|\.(?:json|ya?ml|toml|ini|txt|key|pem|env|conf|properties)$/i;
const MAX_FILES = 20;

/** Their keys and settings are other people's samples, and not the user's secrets. */
const INSTALLS = /^(?:\.git|\.donegate|node_modules|vendor|deps|\.?v?env|site-packages|\.[tn]ox|\.yarn|\.pnpm-store)$/;
/** A copy there can be made again. */
const OUTPUT = /^(?:dist|_?build|out|target|bin|obj|coverage|\.?te?mp|\.(?:next|nuxt|output|cache|turbo|terraform))$/;

interface Search {
  paths: string[];
  included: string[];
  excluded: string[];
}

/** Asks the system's grep about each denied file that the search would open. */
export function inspectMatches({ paths, included, excluded }: Search, options: Options, call: Invocation): void {
  const { name, inspection } = call;
  const isGrep = name.endsWith('grep');
  // The others pass over hidden and ignored files unless they are told otherwise.
  const opensAll =
    options.values('-u --unrestricted').length > 1 || (options.has('--hidden') && options.has('-u --no-ignore'));
  const given = options.values('-e --regexp');
  const patterns = given.length > 0 ? given : options.operands.slice(0, 1);
  if (!(isGrep || (name === 'rg' && opensAll)) || options.has(PRINTS_NO_LINES) || !patterns.every(isKnown)) return;

  const dialect =
    name === 'fgrep' ? ['-F'] : name === 'egrep' || (!isGrep && !options.has(SWITCHES['-F'])) ? ['-E'] : [];
  const args = [
    ...dialect,
    ...Object.entries(SWITCHES).flatMap(([flag, names]) => (options.has(names) ? flag : [])),
    ...Object.entries(CONTEXT).flatMap(([flag, names]) => options.values(names).flatMap((lines) => [flag, lines])),
    ...patterns.flatMap((pattern) => ['-e', pattern]),
  ];
  const fits = (globs: string[], word: string): boolean =>
    globs
      .flatMap(expandBraces)
      .some((glob) => matchesWildcards(word, markWildcards(basename(glob.replace(/^!|\/\*\*$/g, '')))));
  const files = paths
    .flatMap((path) => listDeniedIn(path, INSTALLS, call))
    .map((file) => ({ file, path: relative(inspection.places.workdir, file) }))
    .filter(({ path }) => !path.split('/').some((each) => fits(excluded, each)))
    .filter(({ file }) => included.length === 0 || fits(included, basename(file)))
    .filter(
      ({ file, path }) =>
        isSecretPath(basename(file)) || DATA_FILE.test(basename(file)) || matchesExtra(path, inspection.policy.deny),
    );
  for (const { file } of files.slice(0, MAX_FILES)) if (holdsSecret(file, grep(args, file))) call.touch('read', [file]);
}

/** Judges the denied files that would be lost with these folders. */
export function inspectLosses(paths: string[], call: Invocation): void {
  const skipped = new RegExp(`${INSTALLS.source}|${OUTPUT.source}`);
  for (const path of paths) call.touch('remove', listDeniedIn(path, skipped, call));
}

/** The denied files in the project's folders that a path or a pattern names. */
function listDeniedIn(target: string, skipped: RegExp, { scope, inspection: { disk, places } }: Invocation): string[] {
  const pattern = joinPath(scope.cwd, target);
  if (!isKnown(pattern)) return [];
  const { workdir } = places;
  return (hasWildcard(pattern) ? disk.expand(pattern) : [pattern])
    .map((path) => disk.followLinks(path, false))
    .filter(
      (folder) =>
        isWithin(folder, workdir) &&
        !relative(workdir, folder)
          .split('/')
          .some((name) => skipped.test(name)),
    )
    .flatMap((folder) => disk.listFiles(folder, skipped))
    .filter((file) => places.rulesByName('read', file.slice(workdir.length + 1)).length > 0);
}

function expandBraces(glob: string): string[] {
  const [, start, choices, end] = /^([^{]*)\{([^{}]*)\}(.*)$/.exec(glob) ?? [];
  return choices?.split(',').map((choice) => `${start}${choice}${end}`) ?? [glob];
}

function grep(args: string[], file: string): string {
  // Loaded late, since few commands need it.
  const { spawnSync }: typeof import('node:child_process') = require('node:child_process');
  const settings = {
    env: { PATH: '/usr/bin:/bin' },
    timeout: 500,
    stdio: ['ignore', 'pipe', 'ignore'] as ['ignore', 'pipe', 'ignore'],
  };
  return spawnSync('grep', [...args, '--', file], settings).stdout?.toString() ?? '';
}

/** A file of settings has lines that anyone may see, such as `PORT=3000`. */
function holdsSecret(file: string, printed: string): boolean {
  if (printed.trim() === '') return false;
  if (basename(file) === '.npmrc') return /_(?:auth|password)\w*\s*=\s*(?!\$\{)\S/i.test(printed);
  if (!isEnvFile(basename(file))) return true;
  const lines = readVariables(file)
    .flatMap(secretsIn)
    .flatMap((secret) => secret.split('\n'));
  return lines.some((line) => line !== '' && printed.includes(line));
}
