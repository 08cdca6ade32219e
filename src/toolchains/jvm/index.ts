import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { statThroughLinks } from '../../system/disk.ts';
import { type LongText, linesOf } from '../../system/text/long-text.ts';
import { byPattern, byTables } from '../packages.ts';
import type { CheckFinder, Toolchain } from '../toolchain.ts';
import { FILES } from './files.ts';
import { keepMavenInstalls } from './local-repository.ts';

const GRADLE_FILES = ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'];

export const jvm: Toolchain = {
  name: 'jvm',
  ...FILES,
  checks: [findBuild(['pom.xml'], 'mvn', '-B test'), findBuild(GRADLE_FILES, 'gradle', 'test --continue')],
  runners: [
    {
      starts: ['mvn', './mvnw', 'sh mvnw'].flatMap((program) =>
        ['test', 'verify', '-B test', '-B verify', '-q test'].map((goal) => `${program} ${goal}`),
      ),
      needs: { files: ['pom.xml'] },
      switches: '-B -q -o -am',
      valued: '-Dtest -pl',
      filter: /^$/,
    },
    {
      starts: ['gradle', './gradlew', 'sh gradlew'].flatMap((program) => [`${program} test`, `${program} check`]),
      needs: { files: GRADLE_FILES },
      switches: '--continue --offline --no-daemon',
      valued: '--tests',
      filter: /^$/,
    },
  ],
  versionFlags: { '--version': 'java javac mvn gradle', '-version': 'java javac' },
  reportFolders: ['target/surefire-reports', 'target/failsafe-reports', 'target/test-reports', 'build/test-results'],
  moduleFiles: ['pom.xml', ...GRADLE_FILES],
  findStandingReports,
  goOnOptions: { MAVEN_OPTS: '-Dmaven.test.failure.ignore=true' },
  stopsEarly(line, read) {
    // Maven has been told to go on, so it failed for another reason.
    if (/^mvnw?\b/.test(line)) return true;
    const hasModules = /\binclude\b/.test(read('settings.gradle') ?? read('settings.gradle.kts') ?? '');
    const isOneTask = /^gradlew?(?: clean)? test$/.test(line.replace(/ -\S+/g, ''));
    return /^gradlew?\b/.test(line) && (!isOneTask || (hasModules && !line.includes(' --continue')));
  },
  errors: {
    missingTool: [
      /^(?:ERROR: JAVA_HOME is |The JAVA_HOME environment variable is not defined|Task '[^']+' not found in ).*/m,
    ],
  },
  noise: /^\[INFO\]|^> Task .* (?:UP-TO-DATE|NO-SOURCE)$/,

  roomVariables: keepMavenInstalls,
  packageLists: [
    {
      file: /\/pom\.xml$/,
      read: byPattern(
        /<dependency>\s*(?:<groupId>[^<]*<\/groupId>\s*)?<artifactId>(?<name>[^<]+)<\/artifactId>(?:\s*<version>(?<version>[^<]+))?/g,
      ),
    },
    {
      file: /\.gradle(?:\.kts)?$/,
      read: byPattern(/["'](?<name>[\w-]+\.[\w.-]+:[\w.-]+|junit:junit)(?::(?<version>[^"'\s]+))?["']/g),
    },
    { file: /\.versions\.toml$/, read: byTables('.toml', /^versions$/) },
  ],
  caches: ['.gradle', '.kotlin'],
  // Classes outlive their sources there.
  buildFolder: [
    { name: 'target', manifest: 'pom.xml' },
    ...GRADLE_FILES.map((manifest) => ({ name: 'build', manifest })),
  ],
};

/** The project's wrapper comes first. A checkout may have lost its executable bit. */
function findBuild(files: string[], tool: string, args: string): CheckFinder {
  return (dir) => {
    const source = files.find((file) => existsSync(join(dir, file)));
    const wrapper = statThroughLinks(join(dir, `${tool}w`));
    const program = wrapper ? `${wrapper.mode & 0o100 ? './' : 'sh '}${tool}w` : tool;
    return source ? { command: `${program} ${args}`, source } : undefined;
  };
}

/** Gradle does not run a task again while its inputs and its reports are unchanged. */
function findStandingReports(output: LongText): string[] {
  const folders: string[] = [];
  for (const line of linesOf(output)) {
    const [, project, task] = /^> Task ((?::[^:\s]+)*):(\w*[tT]est\w*) UP-TO-DATE$/.exec(line) ?? [];
    if (task) folders.push(`.${project?.replaceAll(':', '/')}/build/test-results/${task}`);
  }
  return folders;
}
