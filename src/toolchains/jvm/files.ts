import type { View } from '../../system/text/data.ts';
import { narrowing } from '../../system/text/data.ts';
import type { Dialect } from '../code/dialect.ts';
import { QUOTED, SLASH_COMMENT, sticky } from '../code/dialect.ts';
import type { Statement } from '../code/statements.ts';
import { headOf, keyOf, splitStatements, statementsOf } from '../code/statements.ts';
import type { FileKnowledge, Subject } from '../files.ts';

const MAVEN_CHECKS = /surefire|failsafe|jacoco|checkstyle|spotbugs|pmd|scalatest/;
const GRADLE_CHECKS =
  /\btest\b|Test\b|\bcheck\b|ignoreFailures|startParameter|taskGraph|\benabled\b|onlyIf|jacoco|\bapply from|substitute/;
const GRADLE_GROUPS = /^(?:allprojects|subprojects|tasks|android|java|kotlin|buildscript)\{\}$/;

const JAVA: Dialect = {
  layout: 'terminator',
  comment: SLASH_COMMENT,
  string: sticky('"""[^]*?"""', QUOTED, '`[^`\n]*`'),
  file: /^\.java$/,
};
const SCRIPTED: Dialect = { ...JAVA, file: /^\.(?:kts?|groovy|gradle|scala|sbt)$/, layout: 'newline' };

export const FILES: FileKnowledge = {
  sources: 'java kt scala groovy',
  projectFiles: ['pom.xml'],
  testFiles: {
    likely: ['*{Test,Tests,Spec,IT}.{java,kt,scala,groovy}'],
    sign: /\b@Test/,
    support: ['src/{test,testFixtures,it,*Test}/{java,kotlin,scala,groovy,resources}/**'],
  },
  settings: [
    {
      name: 'the JVM build',
      tools: 'mvnw?|gradlew?|sbt',
      globs: [
        '.mvn/**',
        '{mvnw,gradlew}',
        'gradle/wrapper/*.jar',
        'junit-platform.properties',
        'testng.xml',
        'src/test/resources/META-INF/services/*',
      ],
    },
  ],
  manifests: [
    { file: /^pom\.xml$/, tools: 'mvnw?', view: viewPom },
    { file: /\.gradle(?:\.kts)?$/, tools: 'gradlew?', view: viewGradle },
  ],
  programs: { builders: 'javac java mvnw? gradlew?' },
  marks: [
    [
      String.raw`(?:checkstyle|pmd|spotbugs|detekt|ktlint|lint)\w*|-Werror`,
      /@(?:file:)?Suppress(?:Warnings|FBWarnings|Lint)?\b|\bNOPMD\b|\bCHECKSTYLE[:.] ?OFF\b|\bktlint-disable\b/g,
    ],
  ],
  dialects: [JAVA, SCRIPTED],
  quirks: { productPlaces: /src\/main\//, lookedUp: /(?:^|\/)(?:gradle|META-INF|resources)\// },
};

function viewGradle({ text, baseText }: Subject): View {
  const about = (statements: Statement[]): string[] =>
    statements.flatMap((statement) => {
      const head = headOf(statement);
      if (/^(?:dependencies|plugins|repositories)\{|^(?:import|include)\b/.test(head)) return [];
      if (GRADLE_GROUPS.test(head)) return about(splitStatements(statement[1]?.children ?? [], SCRIPTED));
      return GRADLE_CHECKS.test(keyOf(statement)) ? keyOf(statement) : [];
    });
  const projectsIn = (source: string): View => ({
    include: source
      .match(/^\s*include\b.*/gm)
      ?.join()
      .match(/(?<=["']):?[\w:-]+(?=["'])/g),
  });
  return {
    'the test setup': about(statementsOf(text, SCRIPTED)).join('\n'),
    ...narrowing(projectsIn(text), projectsIn(baseText), 'include'),
  };
}

function viewPom({ text, baseText }: Subject): View {
  const settings = leavesOf(text);
  const modulesIn = (leaves: [string, string][]): View => ({
    modules: leaves.flatMap(([place, value]) => (place.endsWith('/module') ? value : [])),
  });
  const view: View = narrowing(modulesIn(settings), modulesIn(leavesOf(baseText)), 'modules');
  for (const [place, value] of settings) {
    const key = place.slice(place.lastIndexOf('/') + 1);
    const isCheckPlugin = MAVEN_CHECKS.test(place) && !/^(?:version|groupId|artifactId)$/.test(key);
    const isSwitch =
      /skip|^test|\.test\b|\/test\w+\/|^(?:groups|excludedGroups|argLine|activeByDefault|systemPath)$/i.test(key) &&
      !/version/i.test(key);
    if (
      isCheckPlugin ||
      isSwitch ||
      /\/test(?:Ex|In)cludes\//.test(place) ||
      (key === 'phase' && value === 'none') ||
      (key === 'packaging' && value === 'pom')
    )
      view[place] = [view[place], value].filter(Boolean).join(' ');
  }
  return view;
}

/** Each element that holds text, as its path and that text. A plugin goes by its artifact's name. */
function leavesOf(xml: string): [string, string][] {
  if (xml.trim() === '') return [];
  const leaves: [string, string][] = [];
  const open: { name: string; text: string; firstLeaf: number }[] = [];
  // Loaded late, since every stop loads the toolchains.
  const { SaxesParser }: typeof import('saxes') = require('saxes');
  const parser = new SaxesParser();
  const addText = (text: string): void => {
    const element = open.at(-1);
    if (element) element.text += text;
  };
  parser.on('opentag', ({ name }) => open.push({ name, text: '', firstLeaf: leaves.length }));
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const place = open
      .slice(1)
      .map(({ name }) => name)
      .join('/');
    const { name, text = '', firstLeaf } = open.pop() ?? {};
    const inside = leaves.slice(firstLeaf);
    const artifact = name === 'plugin' && inside.find(([inner]) => inner === `${place}/artifactId`)?.[1];
    if (artifact)
      for (const leaf of inside) leaf[0] = leaf[0].replace(place, `${place.slice(0, -'plugin'.length)}${artifact}`);
    if (inside.length === 0) leaves.push([place, text.trim() || 'true']);
  });
  parser.write(xml).close();
  return leaves;
}
