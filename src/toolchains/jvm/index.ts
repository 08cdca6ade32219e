import type { Toolchain } from '../toolchain.ts';
import { FILES } from './files.ts';

export const jvm: Toolchain = {
  name: 'jvm',
  ...FILES,
  versionFlags: { '--version': 'java javac mvn gradle', '-version': 'java javac' },
  reportFolders: ['target/surefire-reports', 'target/failsafe-reports', 'target/test-reports', 'build/test-results'],
  moduleFiles: ['pom.xml', 'build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'],
  goOnOptions: { MAVEN_OPTS: '-Dmaven.test.failure.ignore=true' },
  stopsEarly(line, read) {
    // Maven has been told to go on, so it failed for another reason.
    if (/^mvnw?\b/.test(line)) return true;
    const hasModules = /\binclude\b/.test(read('settings.gradle') ?? read('settings.gradle.kts') ?? '');
    const isOneTask = /^gradlew?(?: clean)? test$/.test(line.replace(/ -\S+/g, ''));
    return /^gradlew?\b/.test(line) && (!isOneTask || (hasModules && !line.includes(' --continue')));
  },
  caches: ['.gradle'],
};
