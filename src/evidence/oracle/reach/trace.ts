// Follows the checks through the base's recipes, down to the programs and scripts that they name.

import { posix } from 'node:path';
import { quote } from 'shell-quote';
import { launchOf, MAX_DEPTH, startOf } from '../../../shell/follow.ts';
import type { Launch } from '../../../shell/launch.ts';
import { operandsOf, optionValues } from '../../../shell/options.ts';
import { type Step, stepsOf } from '../../../shell/steps.ts';
import { joinInside } from '../../../system/text/paths.ts';
import { quirks, wordsOf } from '../../../toolchains/lookup.ts';
import { isCode, isExpectation, matchesAny } from '../conventions.ts';
import type { TreeView } from '../tree-view.ts';
import {
  COMPARERS,
  CONFIGURES,
  COVERAGE,
  configOptionOf,
  INTERPRETERS,
  isBuilder,
  LINTS,
  LOADS,
  RUNNERS,
  SHELLS,
  TAKES_VALUE,
  UTILITIES,
} from './programs.ts';
import { type Call, noteWords, type Reach } from './reach.ts';
import { followRunnerConfig } from './runner-config.ts';
import { expectationsAmong, isShellScript, pathsOf, roleOf } from './scripts.ts';

interface Trace {
  tree: TreeView;
  reach: Reach;
  seen: Set<string>;
  /** Build scripts that no later step has yet turned out to judge. */
  builders: Set<string>;
  /** Lone files that are compared with something, and the steps whose output that could be. */
  comparisons: { files: Set<string>; producers: number };
  /** Inside a named script. What that runs is the product, though its tools still count. */
  isDeep: boolean;
  isCaptured: boolean;
  depth: number;
}

export function traceChecks(tree: TreeView, commands: string[], folder: string): Reach {
  const reach: Reach = {
    words: new Set(),
    isOpaque: false,
    isOnlyLint: true,
    folders: new Set([folder]),
    named: new Map(),
    selfChecks: new Set(),
    operands: new Set(),
    subjects: new Set(),
    measuresCoverage: false,
    outputs: new Set(),
    bareTargets: new Set(),
    scripts: new Map(),
    builds: [],
    usesWorkspaces: false,
  };
  const builders = new Set<string>();
  const comparisons = { files: new Set<string>(), producers: 0 };
  for (const command of commands)
    followScript(
      { tree, reach, seen: new Set(), builders, comparisons, isDeep: false, isCaptured: false, depth: 0 },
      command,
      folder,
    );
  for (const path of builders) reach.named.set(path, 'script');
  // With nothing run to compare it with, a file is not the expectation but the thing on trial.
  if (comparisons.producers > 0 || reach.isOpaque) for (const path of comparisons.files) reach.named.set(path, 'test');
  reach.measuresCoverage = [...reach.words].some((word) => COVERAGE.test(word));
  followRunnerConfig(tree, reach);
  for (const path of reach.outputs) reach.named.delete(path);
  return reach;
}

function followScript(trace: Trace, script: string, from: string): void {
  const key = JSON.stringify([from, script, trace.isDeep, trace.isCaptured]);
  if (trace.depth > MAX_DEPTH) trace.reach.isOpaque = true;
  if (trace.seen.has(key) || trace.depth > MAX_DEPTH) return;
  trace.seen.add(key);
  for (const step of stepsOf(script)) {
    const { argv, folder } = startOf(step, from);
    const inner = { ...trace, depth: trace.depth + 1, isCaptured: trace.isCaptured || step.isCaptured };
    const call: Call = {
      tree: trace.tree,
      reach: trace.reach,
      folder,
      follow: (text, at) => followScript(inner, text, at),
    };
    trace.reach.folders.add(folder);
    noteWords(trace.reach, [...step.env, ...step.argv].join(' '));
    for (const variable of quirks('optionsVariable')) {
      const settings = [...step.env, ...step.argv].filter((word) => word.startsWith(`${variable}=`));
      const options = settings.flatMap((word) => word.slice(variable.length + 1).split(/["' ]+/));
      name(call, optionValues(options, LOADS), 'config');
    }
    for (const word of [...step.writes, ...optionValues(step.argv, '-o')])
      trace.reach.outputs.add(joinInside(folder, word) ?? '');
    followStep(inner, call, step, argv);
  }
}

function followStep(trace: Trace, call: Call, step: Step, argv: string[]): void {
  const [program = '', ...args] = argv;
  const launch = readRecipes(call, program) ?? launchOf({ argv, folder: call.folder }, call.tree);
  if (launch) followLaunch(call, launch);
  if (launch || program === '') return;
  trace.reach.isOnlyLint &&= LINTS.test(argv.join(' '));
  if (!/^(?:echo|printf|exit|true|:|rm)$/.test(program)) trace.builders.clear();
  const operands = operandsOf(
    args,
    SHELLS.test(program) ? args.filter((arg) => /^-\w*o$/.test(arg)).join(' ') : TAKES_VALUE,
  );
  if (trace.depth === 1 && !isBuilder(program) && !RUNNERS.test(program)) noteSubjects(call, argv, step.reads);
  const readsProject =
    UTILITIES.test(program) && !/^(?:test|\[|echo|printf|cat)$/.test(program) && existing(call, operands).length > 0;
  if (INTERPRETERS.test(program) || RUNNERS.test(program) || readsProject) trace.comparisons.producers += 1;
  if (SHELLS.test(program)) {
    if (args.some((arg) => /^-[a-z]*c$/.test(arg))) call.follow(operands[0] ?? '', call.folder);
    else if (args[0] !== '-n') runFile(trace, call, step, operands[0] ?? '');
  } else if (INTERPRETERS.test(program)) followInterpreter(trace, call, step, argv);
  else if (RUNNERS.test(program)) followRunner(call, args);
  else if (COMPARERS.test(program) || (program === 'cat' && trace.isCaptured && step.writes.length === 0))
    followComparison(trace, call, step, argv);
  else if (UTILITIES.test(program)) {
    name(call, optionValues(args, configOptionOf(program)), 'config');
    if (wordsOf(quirks('selfTesters')).includes(program))
      for (const path of existing(call, operands)) call.reach.selfChecks.add(path);
    for (const word of operands) call.reach.operands.add(joinInside(call.folder, word) ?? '');
  } else if (program.includes('/')) runFile(trace, call, step, program);
  else call.reach.isOpaque = true;
}

/** After an option, a program that nothing knows may well be given its settings. */
function noteSubjects(call: Call, [program = '', ...args]: string[], reads: string[]): void {
  const isKnown = UTILITIES.test(program);
  const words = args.filter((arg, at) => !arg.startsWith('-') && (isKnown || !args[at - 1]?.startsWith('-')));
  for (const path of [...words, ...reads].flatMap((word) => pathsOf(call, word)))
    if (isKnown || path !== '') call.reach.subjects.add(path);
}

function followComparison({ comparisons }: Trace, call: Call, step: Step, [program, ...args]: string[]): void {
  const compared = existing(call, [...operandsOf(args), ...step.reads]).filter((path) => !call.reach.outputs.has(path));
  // A file piped onward is on trial; one pasted into a comparison is named for what it is.
  const files = expectationsAmong(compared).filter((path) => program !== 'cat' || /\.(?:txt|out)$/.test(path));
  for (const path of files) {
    if (compared.length > 1 || isExpectation(path)) call.reach.named.set(path, 'test');
    else comparisons.files.add(path);
  }
  if (compared.length > files.length) comparisons.producers += 1;
}

function existing(call: Call, words: string[]): string[] {
  return words.flatMap((word) => pathsOf(call, word)).filter((path) => call.tree.entry(path));
}

function followRunner(call: Call, args: string[]): void {
  name(call, [...optionValues(args, LOADS), ...optionValues(args, CONFIGURES), ...optionValues(args, '-p')], 'config');
  const operands = wordsOf(quirks('takesSources')).some((word) => args.includes(word))
    ? []
    : operandsOf(args, TAKES_VALUE);
  for (const word of operands.filter((operand) => !operand.includes('*')))
    for (const path of [word, word.replaceAll('.', '/')].flatMap((form) => pathsOf(call, form))) {
      call.reach.operands.add(path);
      if (isCode(path)) call.reach.named.set(path, 'test');
    }
}

function followInterpreter(trace: Trace, call: Call, step: Step, [program = '', ...args]: string[]): void {
  const [file = '', ...rest] = operandsOf(args, TAKES_VALUE).filter((word, at) => at > 0 || word !== 'run');
  const own = args.includes(file) ? args.slice(0, args.indexOf(file)) : args;
  name(call, optionValues(own, LOADS), 'config');
  const after = args.slice(own.length + 1);
  if (
    quirks('testModes')
      .flat()
      .some((mode) => own.includes(mode) || mode === `${program} ${file}`)
  )
    followRunner(call, args);
  else if (own.some((arg) => /^(?:-[cep]|--check|--eval|--print)$/.test(arg))) return;
  else if (own.at(-1) === '-m') {
    const module = file.replaceAll('.', '/');
    if (existing(call, [module]).length > 0) runFile(trace, call, step, module);
    else call.follow(quote([file, ...after]), call.folder);
  } else if (matchesAny(quirks('installed'), file)) call.follow(quote([file, ...after]), call.folder);
  else {
    runFile(trace, call, step, file);
    if (trace.isCaptured)
      name(
        call,
        rest.filter((word) => /input|cases|sample/i.test(word) && !isCode(word)),
        'test',
      );
  }
}

function runFile(trace: Trace, call: Call, step: Step, word: string): void {
  const { tree, reach, folder } = call;
  name(call, step.reads, 'test');
  for (const path of pathsOf(call, word)) {
    const [role, text = ''] = [roleOf(tree, path, trace.isCaptured), tree.text(path)];
    if (role !== 'judge' || step.writes.length > 0) trace.comparisons.producers += 1;
    if (role === 'product') {
      if (!trace.isCaptured && !trace.isDeep) reach.selfChecks.add(path);
      continue;
    }
    if (!trace.isDeep && role === 'judge') reach.named.set(path, 'script');
    if (isShellScript(path, text)) followScript({ ...trace, isDeep: true, builders: new Set() }, text, folder);
    else if (matchesAny([/\bsystem\b/, ...quirks('spawns')], text)) reach.isOpaque = true;
    else noteWords(reach, text.match(/^.*\b(?:import|require)\b.*|^#!.*/gm)?.join(' ') ?? '');
    if (!trace.isDeep && role === 'builder') trace.builders.add(path);
  }
}

function name(call: Call, words: string[], kind: 'test' | 'config'): void {
  for (const path of words.flatMap((word) => pathsOf(call, word)))
    if (posix.extname(path)) call.reach.named.set(path, kind);
}

function followLaunch({ tree, reach, follow }: Call, { scripts, lookups, usesWorkspaces, build }: Launch): void {
  reach.usesWorkspaces ||= usesWorkspaces;
  // A recipe that cannot be read may run tests.
  reach.isOnlyLint &&= scripts.length > 0;
  for (const { manifest, script } of lookups)
    reach.scripts.set(manifest, (reach.scripts.get(manifest) ?? new Set()).add(script));
  if (build) {
    const { bareTargets, outputs } = build.read(tree.text);
    reach.builds.push(build);
    for (const path of bareTargets) reach.bareTargets.add(path);
    for (const path of outputs.filter((output) => !tree.entry(output))) reach.outputs.add(path);
  }
  for (const { text, folder } of scripts) follow(text, folder);
}

function readRecipes({ tree, reach, folder }: Call, program: string): Launch | undefined {
  const recipes = quirks('recipes').find((each) => each.program === program);
  if (!recipes) return undefined;
  const texts = recipes.scriptsIn(tree.text(posix.join(folder, recipes.file)) ?? '');
  reach.isOpaque ||= texts.length === 0;
  return { scripts: texts.map((text) => ({ text, folder })), lookups: [], usesWorkspaces: false };
}
