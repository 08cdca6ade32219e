// Chooses the default checks: one for each toolchain of the project.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { quote } from 'shell-quote';
import { stepsThrough } from '../../shell/follow.ts';
import { listFolder, readText } from '../../system/disk.ts';
import { attempt } from '../../system/errors.ts';
import { listCiCommands } from '../../toolchains/ci.ts';
import { NOT_OWN } from '../../toolchains/find-files.ts';
import { fromAll, wordsOf } from '../../toolchains/lookup.ts';
import { TOOLCHAINS } from '../../toolchains/registry.ts';
import type { CheckSign, TestCommand, Toolchain } from '../../toolchains/toolchain.ts';

interface Candidate extends TestCommand {
  owner: Toolchain;
  /** The toolchains whose tests it runs. */
  covers: Toolchain[];
}

/** The usual names for the parts of one product, each of which may have a toolchain of its own. */
const PART = /^(?:front-?end|back-?end|client|server|web|api|ui)$/i;

/** The project's own test commands. */
export function findTestCommands(dir: string): TestCommand[] {
  const top = resolve(dir);
  const own = choose(top);
  const isCovered = ({ owner }: Candidate): boolean => own.some(({ covers }) => covers.includes(owner));
  const parts = listFolder(top)
    .filter((entry) => entry.isDirectory() && (own.length > 0 ? PART.test(entry.name) : !NOT_OWN.test(entry.name)))
    .flatMap(({ name }) =>
      (attempt(() => choose(join(top, name))) ?? [])
        .filter((candidate) => !isCovered(candidate))
        .map(({ command, source }) => ({
          command: `cd ${quote([name.replace(/^-/, './-')])} && ${command}`,
          source: `${source}, in ${name}/`,
        })),
    );
  const guess =
    own.length > 0
      ? undefined
      : fromAll('guessCheck').reduce<TestCommand | undefined>((found, find) => found ?? find(top), undefined);
  const found = [...own, ...(parts.length > 0 || !guess ? parts : [guess])];
  return found.map(({ command, source }) => ({ command, source }));
}

/** The same as one command. */
export function findTestCommand(dir: string): TestCommand | undefined {
  const found = findTestCommands(dir);
  if (found.length < 2) return found[0];
  return {
    command: found.map(({ command }) => (command.startsWith('cd ') ? `(${command})` : command)).join(' && '),
    source: found.map(({ source }) => source).join(', and '),
  };
}

/** Of the candidates that cover a toolchain, the first that CI runs, or else the first. */
function choose(dir: string): Candidate[] {
  const candidates = listCandidates(dir);
  const inCi = candidates.length > 1 ? listCiCommands(dir) : [];
  // CI's `make test` may be that of a makefile which another candidate writes.
  const isSignedInCi = ({ ciSign }: Candidate): boolean => inCi.some((words) => ciSign?.test(words.join(' ')));
  const isInCi = (each: Candidate): boolean => isSignedInCi(each) || inCi.some((words) => isRunBy(each.command, words));
  const chosen = new Set<Candidate>();
  for (const toolchain of TOOLCHAINS) {
    const fitting = candidates.filter(({ covers }) => covers.includes(toolchain));
    const best = fitting.find(isSignedInCi) ?? fitting.find(isInCi) ?? fitting[0];
    if (best) chosen.add(best);
  }
  const isWithin = (inner: Candidate, outer: Candidate): boolean =>
    outer.covers.length > inner.covers.length && inner.covers.every((each) => outer.covers.includes(each));
  return [...chosen].filter((inner) => isInCi(inner) || ![...chosen].some((outer) => isWithin(inner, outer)));
}

function listCandidates(dir: string): Candidate[] {
  const found = TOOLCHAINS.flatMap((owner) =>
    (owner.checks ?? []).flatMap((way) => {
      const check = typeof way === 'function' ? way(dir) : findBySign(dir, way);
      return check ? [{ ...check, owner }] : [];
    }),
  );
  // A toolchain with no sources only starts the others' tests, as make does.
  const languages = found.map(({ owner }) => owner).filter(({ sources }) => sources);
  const text = (path: string) => (existsSync(join(dir, path)) ? readText(join(dir, path)) : undefined);
  return found.map((each) => {
    const lines = stepsThrough(each.command, { text }).map(({ argv }) => argv.join(' '));
    const started = TOOLCHAINS.filter((toolchain) => lines.some((line) => runsTests(toolchain, line)));
    const covers = each.owner.sources ? [each.owner, ...started] : started.length > 0 ? started : languages;
    return { ...each, covers: covers.length > 0 ? [...new Set(covers)] : [each.owner] };
  });
}

function findBySign(dir: string, { file, holds, command }: CheckSign): TestCommand | undefined {
  const path = resolve(dir, file);
  return existsSync(path) && (!holds || holds.test(readText(path))) ? { command, source: file } : undefined;
}

function runsTests({ programs, runners = [] }: Toolchain, line: string): boolean {
  const starts = runners.flatMap((runner) => runner.starts).filter((start) => start.includes('test'));
  return (
    starts.some((start) => `${line} `.startsWith(`${start} `)) ||
    wordsOf([programs?.runners]).some((name) => new RegExp(`(?:^| -m )(?:\\S*/)?${name}(?: |$)`).test(line))
  );
}

/** CI seldom spells a command as we do, so only the program and what it is asked to do are compared. */
function isRunBy(command: string, words: string[]): boolean {
  const gist = (all: string[]): string[] =>
    all.filter((word) => !/^-|=|\.\.\.$|^(?:run|exec)$/.test(word)).map((word) => word.replace(/.*\/|[\d.]+$/g, ''));
  const line = gist(words);
  const wanted = gist(wordsOf([command.replace(/.* -m /, '')])).slice(-2);
  let at = 0;
  for (const word of line) if (word === wanted[at]) at++;
  return wanted.length > 0 && at === wanted.length;
}
