// Finds the part of a makefile that can affect some goals.

import { posix } from 'node:path';
import { joinInside } from '../system/text/paths.ts';
import type { Build, ReadText, Recipes } from './launch.ts';
import { MAKEFILES, type MakeStatement, parseMakefile } from './makefile.ts';
import { operandsOf, optionValues } from './options.ts';

const SETTINGS = /^(?:SHELL|\.SHELLFLAGS|(?:GNU)?MAKEFLAGS|MAKE|\.RECIPEPREFIX|PATH|VPATH)$/;
const COMPILER_SETTINGS = /^(?:CC|CXX|CFLAGS|CXXFLAGS|CPPFLAGS|LDFLAGS)$/;
const SPECIAL_TARGETS = /^\.(?:IGNORE|ONESHELL|DEFAULT|POSIX|c\.o)$/;
const COMPILED = /^[\w./$(){}-]+\.(?:c|cc|cpp|cxx|h|hpp|o|s|java)$/;
const HARMLESS_FLAG = /^-(?:l\w+|W(?:all|extra)|std=\S+|I\S+|g)$/;
const MAX_EXPANSIONS = 1000;

export function makeBuild(from: string, args: string[]): Build {
  const folder = optionValues(args, '-C --directory').reduce((here, next) => joinInside(here, next) ?? here, from);
  const given = optionValues(args, '-f --file --makefile');
  const goals = operandsOf(args, '-C -f -I --directory --file').filter((word) => !/=|^\d+$/.test(word));
  return {
    folder,
    read: (text, isKept = () => false) =>
      readRecipes(text, folder, given.length > 0 ? given : MAKEFILES, goals, isKept),
  };
}

function readRecipes(
  text: ReadText,
  folder: string,
  names: string[],
  goals: string[],
  isKept: (source: string) => boolean,
): Recipes {
  const pathOf = (name: string): string => posix.join(folder, name);
  const statements: MakeStatement[] = [];
  const variables = new Map([
    ['MAKE', 'make'],
    ['CC', 'cc'],
    ['CXX', 'c++'],
    ['RM', 'rm'],
    ['CURDIR', '.'],
    ['SHELL', 'sh'],
  ]);
  const wordsOf = (source: string): string[] =>
    expand(source, variables)
      .split(/[\s|]+/)
      .filter(Boolean);
  const loaded = new Set<string>();
  const load = (file: string): void => {
    if (loaded.has(file)) return;
    loaded.add(file);
    for (const statement of parseMakefile(file, text(file) ?? '')) {
      const { kind, left, operator, right, body } = statement;
      statements.push(statement);
      if (kind === 'include') for (const name of wordsOf(left)) load(pathOf(name));
      if (kind === 'variable')
        variables.set(
          left,
          (operator === '+=' ? `${variables.get(left) ?? ''} ` : '') + [right, ...body].join('\n').trim(),
        );
    }
  };
  const main = names.map(pathOf).find((file) => text(file) !== undefined);
  if (main) load(main);

  const rules = statements.filter(({ kind }) => kind === 'rule').map((rule) => ({ rule, targets: wordsOf(rule.left) }));
  const phony = rules.flatMap(({ rule, targets }) => (targets[0] === '.PHONY' ? wordsOf(rule.right) : []));
  const facts = new Map(main ? [[main, ['is the makefile']]] : []);
  const recipes: Recipes = { facts, scripts: [], phonyTargets: [], bareTargets: [], outputs: [] };
  const reached = new Set<MakeStatement>();
  const visited = new Set<string>();
  const visit = (target: string, patterns: MakeStatement[]): void => {
    if (visited.has(target)) return;
    visited.add(target);
    if (phony.includes(target)) recipes.phonyTargets.push(target);
    for (const { rule, targets } of rules) {
      const stem = targets.map((pattern) => matchTarget(pattern, target)).find((found) => found !== undefined);
      if (stem === undefined || patterns.includes(rule)) continue;
      reached.add(rule);
      const needs = wordsOf(rule.right).map((need) => need.replace('%', stem));
      // Like make, use a pattern rule at most once in a chain.
      for (const need of needs) visit(need, stem ? [...patterns, rule] : patterns);
      const scripts = rule.body.map((line) =>
        expand(line, variables)
          .replace(
            /\$([@<^$])/g,
            (_, name: string) => ({ '@': target, '<': needs[0], '^': needs.join(' ') })[name] ?? '$',
          )
          .replace(/^[@+\s-]+/gm, ''),
      );
      recipes.scripts.push(...scripts);
      if (scripts.length === 0 || phony.includes(target)) continue;
      const isMade =
        /[./]/.test(target) ||
        scripts.some((script) => ['-o ', '> ', '>', 'touch '].some((verb) => script.includes(verb + target)));
      (isMade ? recipes.outputs : recipes.bareTargets).push(pathOf(target));
    }
  };
  const first = rules.flatMap(({ targets }) => targets).find((target) => !/^\.|%/.test(target));
  for (const goal of goals.length > 0 ? goals : wordsOf(variables.get('.DEFAULT_GOAL') ?? first ?? '')) visit(goal, []);

  const isCompiled = [...visited].some((target) => COMPILED.test(target));
  for (const statement of statements) {
    const { kind, left, text: line } = statement;
    const isSetting =
      SETTINGS.test(left) ||
      (isCompiled && COMPILER_SETTINGS.test(left)) ||
      (left === '.DEFAULT_GOAL' && goals.length === 0);
    if (kind === 'other' || line.startsWith('export ') || isSetting || SPECIAL_TARGETS.test(left))
      reached.add(statement);
  }
  // A set visits what is added while it is walked, so this follows variables to any depth.
  for (const { conditions, text: line, body, kind } of reached) {
    const source = [conditions, line, ...body].join(' ');
    const used = new Set(source.match(kind === 'other' ? /[\w.-]+/g : /(?<=\$[({]?|call |def )[\w.-]+/g));
    for (const statement of statements)
      if (statement.kind === 'variable' && used.has(statement.left)) reached.add(statement);
  }
  const files = new Set([...reached].map(({ file }) => file));
  for (const statement of statements.toReversed())
    if (
      statement.kind === 'include' &&
      wordsOf(statement.left).some((name) => files.has(pathOf(name)) || /[*$]/.test(name))
    ) {
      reached.add(statement);
      files.add(statement.file);
    }
  for (const statement of statements.filter((candidate) => reached.has(candidate))) {
    const [known, fact] = [facts.get(statement.file) ?? [], factOf(statement, isKept)];
    if (fact !== '' && !known.includes(fact)) facts.set(statement.file, [...known, fact]);
  }
  return recipes;
}

/** What `%` stands for, or '' for a match without it. */
function matchTarget(pattern: string, target: string): string | undefined {
  const [start = '', end] = pattern.split('%');
  if (end === undefined) return pattern === target ? '' : undefined;
  const isMatch = target.length >= pattern.length && target.startsWith(start) && target.endsWith(end);
  return isMatch ? target.slice(start.length, target.length - end.length) : undefined;
}

function expand(source: string, variables: Map<string, string>): string {
  let budget = MAX_EXPANSIONS;
  const replace = (text: string, open: string[]): string =>
    text.replace(
      /(?<!\$)\$[({](?:call )?([\w.-]+)(?::([^=)]*)=([^)]*)|,[^)]*)?[)}]/g,
      (_, name: string, from?: string, to = '') => {
        const value = open.includes(name) || budget-- <= 0 ? '' : replace(variables.get(name) ?? '', [...open, name]);
        const rename = (word: string): string => {
          const stem = matchTarget(from?.includes('%') ? from : `%${from}`, word);
          return stem === undefined ? word : to.includes('%') ? to.replace('%', stem) : stem + to;
        };
        return from === undefined ? value : value.replace(/\S+/g, rename);
      },
    );
  return replace(source, [])
    .replace(/\$\(wildcard ([^)]*)\)/g, '$1')
    .replaceAll('$(shell ', '$(');
}

/** Which sources the product is compiled from, and with which libraries, is the product's own business. */
function factOf(
  { kind, conditions, text, left, operator, right, body }: MakeStatement,
  isKeptSource: (source: string) => boolean,
): string {
  const isKept = (word: string): boolean => !HARMLESS_FLAG.test(word) && (!COMPILED.test(word) || isKeptSource(word));
  const clean = (source: string): string => source.replace(/^@/, '').split(/\s+/).filter(isKept).join(' ').trim();
  const line = { variable: `${left} ${operator} ${right}`, rule: `${left} : ${right}`, include: text, other: text }[
    kind
  ];
  const fact = [`${conditions} ${text.startsWith('export ') ? text : line}`, ...body].map(clean).join('\n');
  const isObjectRule =
    kind === 'rule' &&
    /^:\s*(?:(?:\$\(C(?:C|XX)\)|cc|gcc|clang)[^\n;&|]* -c\b[^\n;&|]*)?$/.test(fact) &&
    !/ -D/.test(fact);
  return isObjectRule || fact === `${left} +=` ? '' : fact;
}
