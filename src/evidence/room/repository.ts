// Gives a room a repository of its own, with the project's history, refs and index entries but no remote or hook.
// Writing it by hand takes a fraction of the time of a clone, and works for shallow and empty repositories.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readText } from '../../system/disk.ts';
import { askGit, git, ISOLATED, joinNul, splitNul } from '../../system/git/git.ts';
import { SUBMODULE_MODE } from '../../system/git/trees.ts';
import { findVacancy, type RoomBuilder } from './builder.ts';

/** Settings without which the same files would look changed, or a commit would be refused. */
const SETTINGS =
  '^(user\\.(name|email)|core\\.(autocrlf|eol|filemode|ignorecase)|filter\\.lfs\\..*|extensions\\.objectformat)$';

/** Taken at the start, since the agent can edit all of it. In a linked worktree, `.git` is just a file that points. */
export interface RepositoryNote {
  gitDir: string;
  commonDir: string;
  config: string;
  exclude: string;
}

export interface RepositoryPlan extends RepositoryNote {
  /** Paths for git to ignore besides. */
  excluded: string[];
  /** Whether a path is in neither the room's tree nor the base. */
  wasNeverThere: (path: string) => boolean;
}

export function noteRepository(cwd: string): RepositoryNote {
  const places = git(['rev-parse', '--path-format=absolute', '--git-dir', '--git-common-dir'], { cwd });
  const [gitDir = '', commonDir = ''] = places.toString().split('\n');
  const rows = askGit(['config', '--local', '--get-regexp', SETTINGS], { cwd }) ?? '';
  const settings = [...rows.matchAll(/^(\S+)\.(\w+) (.*)$/gm)].map(
    ([, section, key, value]) => `[${section}]\n${key} = ${JSON.stringify(value)}`,
  );
  const config = ['[core]\nrepositoryformatversion = 1', ...settings].join('\n');
  return { gitDir, commonDir, config, exclude: readText(join(commonDir, 'info/exclude')) };
}

export function createRepository(builder: RoomBuilder, plan: RepositoryPlan): void {
  const { gitDir, commonDir, config, exclude, excluded } = plan;
  const project = { cwd: builder.workdir, env: { GIT_DIR: gitDir, GIT_COMMON_DIR: commonDir } };
  const ask = (...args: string[]): string => askGit(args, project) ?? '';
  const refs = ask('for-each-ref', '--format=%(HEAD)%(objectname) %(refname)');
  const branch = /^\*\S+ (.*)/m.exec(refs)?.[1];
  const files = {
    HEAD: branch ? `ref: ${branch}` : ask('rev-parse', '--verify', 'HEAD') || `ref: ${ask('symbolic-ref', 'HEAD')}`,
    config,
    'packed-refs': refs.replace(/^[* ]/gm, ''),
    shallow: readText(join(commonDir, 'shallow')).trim(),
    'objects/info/alternates': join(commonDir, 'objects'),
    'info/exclude': [exclude, ...excluded.map((path) => `/${path}`)].join('\n'),
  };
  mkdirSync(join(builder.root, '.git/refs'), { recursive: true });
  for (const [name, text] of Object.entries(files).filter(([, content]) => content !== '')) {
    mkdirSync(dirname(join(builder.root, '.git', name)), { recursive: true });
    writeFileSync(join(builder.root, '.git', name), `${text}\n`);
  }
  copyIndex(builder, splitNul(git(['ls-files', '--stage', '-t', '-z'], project)), plan);
}

/** Entry by entry, because the index file also says which changes git should overlook. A row is a tag and an entry. */
function copyIndex(builder: RoomBuilder, rows: string[], { wasNeverThere }: RepositoryPlan): void {
  const pathOf = (row: string): string => row.slice(row.indexOf('\t') + 1);
  const room = { cwd: builder.root, env: { ...ISOLATED, GIT_DIR: join(builder.root, '.git') } };
  git(['update-index', '-z', '--index-info'], { ...room, input: joinNul(rows.map((row) => row.slice(2))) });
  // What a sparse checkout leaves out is not deleted, and nor is a submodule that is an empty folder.
  const sparse = rows
    .filter((row) => row.startsWith('S '))
    .map(pathOf)
    .filter(wasNeverThere);
  if (sparse.length > 0) git(['update-index', '--skip-worktree', '-z', '--stdin'], { ...room, input: joinNul(sparse) });
  const submodules = rows.filter((row) => row.startsWith(`H ${SUBMODULE_MODE}`)).map(pathOf);
  for (const place of submodules.flatMap((path) => findVacancy(builder, path) ?? [])) mkdirSync(place);
}
