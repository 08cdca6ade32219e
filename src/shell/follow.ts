// Follows a command through wrappers, package scripts, make and just, without running anything.

import { posix } from 'node:path';
import { joinInside } from '../system/text/paths.ts';
import { justBuild } from './just.ts';
import type { Build, Files, Launch } from './launch.ts';
import { makeBuild } from './make.ts';
import {
  type Call,
  followConcurrently,
  followPackageManager,
  followScriptList,
  followTaskRunner,
} from './package-scripts.ts';
import { type Step, stepsOf } from './steps.ts';
import { readWrapper, wrapperNamed } from './wrappers.ts';

/** Scripts that call each other deeper than this are taken to go round in a circle. */
export const MAX_DEPTH = 40;

const LAUNCHERS: [RegExp, (call: Call, argv: string[]) => void][] = [
  [/^(?:(?:npm|pnpm|yarn)(?: |$)|node --run |bun run [\w:-]+(?: |$))/, followPackageManager],
  [/^(?:run-[sp]|npm-run-all2?) /, followScriptList],
  [/^concurrently /, followConcurrently],
  [/^(?:turbo|nx|lerna) /, followTaskRunner],
  [/^g?make(?: |$)/, (call, argv) => followBuild(call, makeBuild(call.folder, argv.slice(1)))],
  [/^just(?: |$)/, (call, argv) => followBuild(call, justBuild(call.folder, argv.slice(1)))],
];
const INSTALLED = /^\/|(?:^|\/)(?:node_modules|\.?venv)\/|^\.\/(?:gradlew|mvnw)$/;

/** A program's arguments, and the folder in which it runs. */
export interface Start {
  argv: string[];
  folder: string;
}

/** The programs that a command starts in the end, in source order. A launcher whose recipe is not found stays. */
export function stepsThrough(command: string, files: Files, from = ''): (Step & Start)[] {
  const seen = new Set<string>();
  const follow = (script: string, at: string, depth: number): (Step & Start)[] => {
    if (seen.has(`${at}\0${script}`)) return [];
    seen.add(`${at}\0${script}`);
    return stepsOf(script).flatMap((step) => {
      const start = startOf(step, at);
      const scripts = (depth < MAX_DEPTH && launchOf(start, files)?.scripts) || [];
      if (scripts.length > 0) return scripts.flatMap(({ text, folder }) => follow(text, folder, depth + 1));
      return start.argv[0] ? { ...step, ...start } : [];
    });
  };
  return follow(command, from, 0);
}

/** The step without its wrappers, and with an installed program under its bare name. */
export function startOf({ argv, moves }: Step, from: string): Start {
  return unwrap(argv, moves.reduce(moveTo, from));
}

/** Undefined for a program that reads no recipes. */
export function launchOf({ argv, folder }: Start, files: Files): Launch | undefined {
  const follow = LAUNCHERS.find(([pattern]) => pattern.test(argv.join(' ')))?.[1];
  const launch: Launch = { scripts: [], lookups: [], usesWorkspaces: false };
  follow?.({ files, folder, launch }, argv);
  return follow && launch;
}

function moveTo(here: string, move: string): string {
  return move.includes('$') ? here : (joinInside(here, move) ?? here);
}

function unwrap([word = '', ...args]: string[], folder: string): Start {
  const program = INSTALLED.test(word)
    ? posix.basename(word).replace(/\.[cm]?js$/, '')
    : word.replace(/(?<=.)@[\w.]+$/, '');
  const wrapper = wrapperNamed(program);
  const wrapped = wrapper && !wrapper.runsMore && args.length > 0 ? readWrapper(wrapper, args) : undefined;
  if (!wrapped) return { argv: [program, ...args], folder };
  const inner = moveTo(folder, wrapped.folder ?? '');
  const at = wrapped.command.findIndex((arg) => !/^-|^\w+=/.test(arg));
  const command = at < 0 ? [] : wrapped.command.slice(at);
  return unwrap(wrapped.script === undefined ? command : ['sh', '-c', [wrapped.script, ...command].join(' ')], inner);
}

function followBuild({ files, launch }: Call, build: Build): void {
  launch.build = build;
  launch.scripts = build.read(files.text).scripts.map((text) => ({ text, folder: build.folder }));
}
