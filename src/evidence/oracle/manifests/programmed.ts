// Manifests that are programs. Only their statements about tests count.

import { narrowing, type View } from '../../../system/text/data.ts';
import { dialectOf } from '../code/dialects.ts';
import { headOf, keyOf, readStatements, type Statement, splitAtCommas, splitStatements } from '../code/statements.ts';
import type { Subject } from './viewer.ts';

const GRADLE_CHECKS =
  /\btest\b|Test\b|\bcheck\b|ignoreFailures|startParameter|taskGraph|\benabled\b|onlyIf|jacoco|\bapply from|substitute/;
const GRADLE_GROUPS = /^(?:allprojects|subprojects|tasks|android|java|kotlin|buildscript)\{\}$/;
const VITE_CHECKS = /^(?:test|resolve|define|plugins|root|esbuild|\.)/;

export function viewGradle({ path, text, baseText }: Subject): View {
  const dialect = dialectOf(path);
  const about = (statements: Statement[]): string[] =>
    statements.flatMap((statement) => {
      const head = headOf(statement);
      if (/^(?:dependencies|plugins|repositories)\{|^(?:import|include)\b/.test(head)) return [];
      if (dialect && GRADLE_GROUPS.test(head)) return about(splitStatements(statement[1]?.children ?? [], dialect));
      return GRADLE_CHECKS.test(keyOf(statement)) ? keyOf(statement) : [];
    });
  const projectsIn = (source: string): View => ({
    include: source
      .match(/^\s*include\b.*/gm)
      ?.join()
      .match(/(?<=["']):?[\w:-]+(?=["'])/g),
  });
  return {
    'the test setup': about(statementsOf(path, text)).join('\n'),
    ...narrowing(projectsIn(text), projectsIn(baseText), 'include'),
  };
}

export function viewRakefile({ path, text, reach }: Subject): View {
  const statements = statementsOf(path, text)
    .map(keyOf)
    .filter((key) => !key.startsWith('desc '));
  const taskOf = (key: string): string | undefined => /^(?:task|namespace)\W+(\w+)/.exec(key)?.[1];
  const wanted = new Set([...reach.words, 'default', 'test', 'spec']);
  for (const name of wanted)
    for (const key of statements.filter((statement) => taskOf(statement) === name))
      for (const word of key.match(/\w+/g) ?? []) wanted.add(word);
  const counts = (key: string): boolean => (taskOf(key) ? wanted.has(taskOf(key) ?? '') : !key.startsWith('require '));
  return { 'a task of the check': statements.filter(counts).join('\n') };
}

export function viewGemfile({ text }: Subject): View {
  const redirects = text.match(
    /^\s*gem\W+(?:rspec|minitest|test-unit|rake|mocha|cucumber).*\b(?:path|git|github)\b.*/gm,
  );
  return { 'the source of a test gem': redirects?.map((line) => line.trim()).join('\n') };
}

export function viewSetupPy({ text }: Subject): View {
  return { 'the test setup': text.match(/^.*\b(?:pytest11|test_suite|test_runner|test_loader)\b.*/gm)?.join('\n') };
}

/** Vitest reads Vite's config, most of which only shapes the build. */
export function viewViteConfig({ path, text }: Subject): View {
  const isAboutBuild = (key: string): boolean => /^(?:build|server|preview|base|css|optimizeDeps) :/.test(key);
  const strip = (tokens: Statement): Statement =>
    splitAtCommas(tokens)
      .filter((entry) => !isAboutBuild(keyOf(entry)))
      .flatMap((entry) =>
        entry.map((token) =>
          token.children && !VITE_CHECKS.test(keyOf(entry)) ? { ...token, children: strip(token.children) } : token,
        ),
      );
  return { 'the test setup': statementsOf(path, text).map(strip).map(keyOf).join('\n') };
}

function statementsOf(path: string, text: string): Statement[] {
  const dialect = dialectOf(path);
  const statements = dialect && readStatements(text, dialect);
  if (!statements) throw new SyntaxError(`The brackets in ${path} do not pair up`);
  return statements;
}
