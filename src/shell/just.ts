// Finds the part of a justfile that can affect some recipes.

import { posix } from 'node:path';
import { foldersUp } from '../system/text/paths.ts';
import type { Build, Recipes } from './launch.ts';
import { operandsOf, optionValues } from './options.ts';

const RECIPE = /^(?:\[.*\]\n)*@?([\w-]+)[^:\n]*:(?!=)(.*)/;
const VARIABLE = /^(?:alias )?([\w-]+) *:= *(.*)/;

export function justBuild(folder: string, args: string[]): Build {
  const option = '-f --justfile';
  const candidates = [
    ...optionValues(args, option).map((name) => posix.join(folder, name)),
    ...foldersUp(folder).flatMap((above) =>
      ['justfile', 'Justfile', '.justfile'].map((name) => posix.join(above, name)),
    ),
  ];
  return {
    folder,
    read: (text) => {
      const file = candidates.find((path) => text(path) !== undefined) ?? '';
      return readRecipes(file, text(file) ?? '', operandsOf(args, option));
    },
  };
}

function readRecipes(file: string, source: string, goals: string[]): Recipes {
  const items = source
    .replace(/^(?:[ \t]*#(?!!).*|[ \t]*)\n/gm, '')
    .split(/(?<!^\[.*\])\n(?=\S)/m)
    .map((item) => item.trimEnd());
  const nameOf = (item: string): string | undefined => (VARIABLE.exec(item) ?? RECIPE.exec(item))?.[1];
  const values = new Map(items.map((item) => [nameOf(item), VARIABLE.exec(item)?.[2]?.replace(/^["']|["']$/g, '')]));
  const wanted = new Set(goals.length > 0 ? goals : [nameOf(items.find((item) => RECIPE.test(item)) ?? '')]);
  for (const name of wanted)
    for (const item of items.filter((candidate) => nameOf(candidate) === name)) {
      const uses = [(VARIABLE.exec(item) ?? RECIPE.exec(item))?.[2], ...(item.match(/\{\{.*?\}\}/g) ?? [])];
      for (const word of uses.join(' ').match(/[\w-]+/g) ?? []) wanted.add(word);
    }
  const reached = items.filter((item) => /^(?:set|export|import|mod) /.test(item) || wanted.has(nameOf(item)));
  const scripts = reached
    .flatMap((item) => item.replaceAll('\\\n', ' ').match(/^[ \t]+.*/gm) ?? [])
    .map((line) => line.replace(/^[\s@-]+/, '').replace(/\{\{ *(.*?) *\}\}/g, (_, name) => values.get(name) ?? ''));
  const facts = new Map([[file, reached.map((item) => item.replace(/[ \t]+/g, ' '))]]);
  return { facts, scripts, phonyTargets: [], bareTargets: [], outputs: [] };
}
