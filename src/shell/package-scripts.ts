// Follows package scripts, through workspaces too.

import { posix } from 'node:path';
import micromatch from 'micromatch';
import { quote } from 'shell-quote';
import { at, parseLoosely, recordAt, stringsAt } from '../system/text/data.ts';
import { folderOf, foldersUp, joinInside } from '../system/text/paths.ts';
import type { Files, Launch } from './launch.ts';
import { operandsOf, optionValues } from './options.ts';

const MOVES = '--prefix -C --dir --cwd';
const FILTERS = '--filter -F --workspace --scope';
const NPM_FILTERS = '--workspace -w';
const EVERY_PACKAGE = /^(?:-r|--recursive|-ws|--workspaces|workspaces|recursive)$/;
const VERBS = /^(?:run|run-script|workspaces|foreach|recursive)$/;
const ALIASES: Record<string, string[]> = {
  t: ['test'],
  tst: ['test'],
  ci: ['install', 'prepare'],
  i: ['install', 'prepare'],
  install: ['install', 'prepare'],
};

/** Where a command runs, and the launch that is being filled in. */
export interface Call {
  files: Files;
  folder: string;
  launch: Launch;
}

/** The scripts of a package.json, as far as its text can be read. */
export function scriptsIn(manifest: string | undefined): Record<string, string> {
  const scripts = Object.entries(recordAt(parseLoosely('package.json', manifest), 'scripts'));
  return Object.fromEntries(scripts.filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
}

/** npm, pnpm, yarn, bun and `node --run`. */
export function followPackageManager(call: Call, [program = '', ...all]: string[]): void {
  const args = all.includes('--') ? all.slice(0, all.indexOf('--')) : all;
  const filter = program === 'npm' ? NPM_FILTERS : FILTERS;
  const operands = operandsOf(args, `${MOVES} ${filter}`);
  const filters = [
    ...optionValues(args, filter),
    ...(operands[0] === 'workspace' ? operands.splice(0, 2).slice(1) : []),
  ];
  const name = operands.find((operand) => !VERBS.test(operand)) ?? 'install';
  const here = { ...call, folder: joinInside(call.folder, optionValues(args, MOVES)[0] ?? '') ?? call.folder };
  const isSpread = filters.length > 0 || args.some((arg) => EVERY_PACKAGE.test(arg));
  const rest = all.slice(all.indexOf(name) + 1).filter((arg) => arg !== '--');
  for (const folder of isSpread ? workspacesOf(here, filters) : [here.folder]) {
    const isExec = name === 'exec' || name === 'dlx';
    const found = isExec
      ? []
      : (ALIASES[name] ?? [name]).flatMap((script) => runScript({ ...call, folder }, script, rest));
    // Without such a script, every manager but npm runs the installed program of that name.
    if (isExec) call.launch.scripts.push({ text: quote(['npx', ...rest]), folder });
    else if (found.length === 0 && program !== 'npm' && !isSpread && !ALIASES[name])
      call.launch.scripts.push({ text: quote([name, ...rest]), folder });
  }
}

/** run-s, run-p and npm-run-all. */
export function followScriptList(call: Call, argv: string[]): void {
  for (const operand of operandsOf(argv.slice(1))) runScript(call, operand.split(' ')[0] ?? '', []);
}

export function followConcurrently(call: Call, argv: string[]): void {
  for (const operand of operandsOf(argv.slice(1), '-n -c -s -p --names --prefix-colors --success --prefix'))
    call.launch.scripts.push({
      text: operand.replace(/^(npm|pnpm|yarn|bun):(\S+)/, "$1 run '$2'"),
      folder: call.folder,
    });
}

/** turbo, nx and lerna. Their own config may add tasks, and `build` is the usual one. */
export function followTaskRunner(call: Call, argv: string[]): void {
  const tasks = [...operandsOf(argv.slice(1), FILTERS), ...optionValues(argv, '--target --targets'), 'build'];
  for (const folder of workspacesOf(call, [])) for (const task of tasks) runScript({ ...call, folder }, task, []);
}

/** Returns the scripts that match the name or pattern. */
function runScript({ files, launch, folder }: Call, pattern: string, args: string[]): string[] {
  const manifests = foldersUp(folder).map((above) => posix.join(above, 'package.json'));
  const nearest = manifests.findIndex((path) => files.text(path) !== undefined);
  const manifest = manifests[nearest] ?? '';
  const scripts = scriptsIn(files.text(manifest));
  const asPath = (name: string): string => name.replaceAll(':', '/');
  const isMatch = (name: string): boolean =>
    /^\/.+\/$/.test(pattern)
      ? name.includes(/[\w:-]+/.exec(pattern)?.[0] ?? '')
      : name === pattern || (pattern.includes('*') && micromatch.isMatch(asPath(name), asPath(pattern)));
  const found = Object.keys(scripts).filter(isMatch);
  for (const name of found.length > 0 ? found : [pattern]) {
    for (const script of [`pre${name}`, name, `post${name}`]) {
      // A new manifest nearer to the check would be read in place of this one.
      for (const path of manifests.slice(0, nearest + 1 || 1)) launch.lookups.push({ manifest: path, script });
      const text = scripts[script];
      if (typeof text === 'string')
        launch.scripts.push({ text: script === name ? `${text} ${quote(args)}` : text, folder: folderOf(manifest) });
    }
  }
  return found;
}

function workspacesOf({ files, launch, folder }: Call, filters: string[]): string[] {
  launch.usesWorkspaces = true;
  const read = (above: string, name: string): unknown => parseLoosely(name, files.text(posix.join(above, name)));
  const globsOf = (above: string): string[] => [
    ...stringsAt(read(above, 'pnpm-workspace.yaml'), 'packages'),
    ...stringsAt(read(above, 'package.json'), 'workspaces'),
    ...stringsAt(read(above, 'package.json'), 'workspaces.packages'),
  ];
  const root = foldersUp(folder).find((above) => globsOf(above).length > 0) ?? folder;
  const globs = globsOf(root).filter((glob) => glob !== '' && !glob.startsWith('!'));
  const all = micromatch(
    (files.filesIn?.(root) ?? []).filter((path) => path.endsWith('package.json')),
    (globs.length > 0 ? globs : ['**']).map((glob) => posix.join(root, glob, 'package.json')),
    { dot: true },
  ).map(folderOf);
  const isChosen = (member: string): boolean => {
    const name = String(at(read(member, 'package.json'), 'name'));
    // A selector that takes in dependents, changed packages or all but some could choose any of them.
    return filters.some(
      (filter) =>
        /\.\.\.|^$|[![{]/.test(filter) ||
        micromatch.some([name, posix.basename(name), member], [filter, posix.join(folder, filter)]),
    );
  };
  const chosen = filters.length > 0 ? all.filter(isChosen) : all;
  return chosen.length > 0 ? chosen : all;
}
