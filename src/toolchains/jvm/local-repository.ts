// `mvn install` in a clean room would replace the user's copy of the project, perhaps with the base's code. So the room
// has a local repository of its own. All in it but the project's own artifacts is a link to the user's.
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join, posix } from 'node:path';
import { listFolder, readText } from '../../system/disk.ts';
import { attempt } from '../../system/errors.ts';
import type { RoomPlaces, Variables } from '../toolchain.ts';

const OF_OTHERS = /<!--.*?-->|<(dependencies|build|profiles|reporting|distributionManagement)>.*?<\/\1>/gs;

export function keepMavenInstalls({ prefix, root, paths, inherited }: RoomPlaces): Variables {
  const poms = paths.filter((path) => posix.basename(path) === 'pom.xml');
  const own = join(prefix, 'maven');
  // Maven splits its options at spaces.
  if (poms.length === 0 || /\s/.test(own)) return {};
  const { MAVEN_OPTS = '' } = inherited;
  const artifacts = poms.map((path) => placeOf(readText(join(root, path))));
  linkAround(findUsersRepository(MAVEN_OPTS, inherited), own, artifacts);
  return { MAVEN_OPTS: `${MAVEN_OPTS} -Dmaven.repo.local=${own}`.trim() };
}

function findUsersRepository(options: string, env: NodeJS.ProcessEnv): string {
  const given = (name: string): string | undefined =>
    options
      .split(/\s+/)
      .findLast((word) => word.startsWith(`-D${name}=`))
      ?.slice(name.length + 3);
  // Java takes the home folder from the account, and not from HOME.
  const home = given('user.home') ?? attempt(() => userInfo().homedir) ?? env.HOME ?? '/';
  const chosen = textOf('localRepository', readText(join(home, '.m2/settings.xml')).replace(OF_OTHERS, ''))?.replace(
    /\$\{(?:user\.home|env\.(\w+))\}/g,
    (_, name?: string) => (name ? (env[name] ?? '') : home),
  );
  return given('maven.repo.local') ?? chosen ?? join(home, '.m2/repository');
}

/** The folders that lead to a module's artifacts. Its group may be its parent's. */
function placeOf(pom: string): string[] {
  const whole = pom.replace(OF_OTHERS, '');
  const own = whole.replace(/<parent>.*?<\/parent>/s, '');
  const group = textOf('groupId', own) ?? textOf('groupId', whole) ?? '';
  return [...group.split('.'), textOf('artifactId', own) ?? ''];
}

function textOf(element: string, xml: string): string | undefined {
  return new RegExp(`<${element}>([^<]+)<`).exec(xml)?.[1]?.trim();
}

/** The project's artifacts are copied, as a module that is built alone needs the installed ones of the others. */
function linkAround(from: string, to: string, artifacts: string[][]): void {
  mkdirSync(to);
  for (const { name } of listFolder(from)) {
    const [original, place] = [join(from, name), join(to, name)];
    const below = artifacts.filter(([first]) => first === name).map((path) => path.slice(1));
    if (below.length === 0) symlinkSync(original, place);
    else if (below.some((path) => path.length === 0)) cpSync(original, place, { recursive: true, dereference: true });
    else linkAround(original, place, below);
  }
}
