import type { Toolchain } from '../toolchain.ts';
import { FILES } from './files.ts';

export const jvm: Toolchain = {
  name: 'jvm',
  ...FILES,
  versionFlags: { '--version': 'java javac mvn gradle', '-version': 'java javac' },
  reportFolders: ['target/surefire-reports', 'target/failsafe-reports', 'target/test-reports', 'build/test-results'],
  moduleFiles: ['pom.xml', 'build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'],
  caches: ['.gradle'],
};
