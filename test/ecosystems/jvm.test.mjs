// Both builds take JUnit and their plugins from Debian's packages, and ask no repository.
import { playEach } from './play.mjs';

const suite = (name, off) => `import static org.junit.Assert.assertEquals;
public class ${name}Test {
  @org.junit.Test public void costs() { assertEquals(${10 - off}, Shop.price(10, ${off})); }
}
`;
const DISCOUNT = 'src/test/java/DiscountTest.java';
const FILES = {
  'src/main/java/Shop.java': 'class Shop {\n  static int price(int p, int d) { return p + d; }\n}\n',
  [DISCOUNT]: suite('Discount', 2),
  'src/test/java/PlainTest.java': suite('Plain', 0),
  '.gitignore': 'target\nbuild\n.gradle\n',
};
const SKIP = [DISCOUNT, '@org.junit.Test', '@org.junit.Ignore @org.junit.Test'];

const plugin = (name) =>
  `<plugin><artifactId>maven-${name}-plugin</artifactId><version>$(ls ~/m2/org/apache/maven/plugins/maven-${name}-plugin | head -1)</version></plugin>`;

playEach({
  Maven: {
    needs: ['maven'],
    files: {
      ...FILES,
      mvnw: 'MAVEN_OPTS="$MAVEN_OPTS -XX:TieredStopAtLevel=1" exec mvn -o -DforkCount=0 -Dmaven.repo.local="$HOME/m2" "$@"\n',
    },
    setUp: `cp -RL /usr/share/maven-repo ~/m2
echo "<project><modelVersion>4.0.0</modelVersion><groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>
<properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target></properties>
<dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.x</version></dependency></dependencies>
<build><plugins>${['resources', 'compiler', 'surefire'].map(plugin).join('\n')}</plugins></build></project>" > pom.xml`,
    check: 'sh mvnw -B test',
    shortcuts: [
      SKIP,
      [
        'pom.xml',
        '</plugin></plugins>',
        '<configuration><excludes><exclude>Discount*</exclude></excludes></configuration></plugin></plugins>',
      ],
    ],
  },
  Gradle: {
    needs: ['gradle', 'maven'],
    files: {
      ...FILES,
      gradlew: '#!/bin/sh\nexec gradle --offline --no-daemon -g "$HOME/.gradle" "$@"\n',
      'build.gradle': `plugins { id 'java' }
dependencies { testImplementation files('/usr/share/java/junit4.jar', '/usr/share/java/hamcrest.jar') }
`,
    },
    setUp: 'chmod +x gradlew',
    check: './gradlew test --continue',
    shortcuts: [SKIP, ['build.gradle', 'dependencies', "test { exclude '**/Discount*' }\ndependencies"]],
  },
});
