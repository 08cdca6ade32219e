// What a project's CI runs. Its files are read as lines, which serves for every service's own kind of YAML.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listFolder, readText } from '../system/disk.ts';

const FOLDERS = ['.github/workflows', '.forgejo/workflows', '.gitea/workflows', '.circleci', '.buildkite'];
const FILES = ['.gitlab-ci.yml', '.travis.yml', 'azure-pipelines.yml', 'bitbucket-pipelines.yml', 'Jenkinsfile'];
const NO_TEST_RUN = /^[\s-]*(?:#|name:|uses:)|\b(?:install|add|echo)\b/;

/** The words of each command in the CI settings of the repository that holds `dir`. */
export function listCiCommands(dir: string): string[][] {
  if (!existsSync(join(dir, '.git')) && dirname(dir) !== dir) return listCiCommands(dirname(dir));
  const listed = FOLDERS.flatMap((folder) => listFolder(join(dir, folder)).map(({ name }) => join(folder, name)));
  return [...listed.filter((path) => /\.ya?ml$/.test(path)), ...FILES]
    .flatMap((path) => readText(join(dir, path)).split(/\n|&&|;/))
    .filter((line) => !NO_TEST_RUN.test(line))
    .map((line) => line.replace(/\s#.*/, '').match(/[^\s"']+/g) ?? []);
}
