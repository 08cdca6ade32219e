// Gives a room a repository of its own, with the project's history, refs and index entries but no remote or hook.
// Writing it by hand takes a fraction of the time of a clone, and works for shallow and empty repositories.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { askGit, git } from '../git/git.ts';
import { readText } from './disk.ts';

/** Settings without which the same files would look changed, or a commit would be refused. */
const SETTINGS = '^(user\\.(name|email)|core\\.(autocrlf|eol|filemode|ignorecase)|extensions\\.objectformat)$';

export function createRepository(workdir: string, root: string, excluded: string[]): void {
  const ask = (...args: string[]): string => askGit(args, { cwd: workdir }) ?? '';
  const common = resolve(workdir, ask('rev-parse', '--git-common-dir'));
  const refs = ask('for-each-ref', '--format=%(HEAD)%(objectname) %(refname)');
  const branch = /^\*\S+ (.*)/m.exec(refs)?.[1];
  const head = branch
    ? `ref: ${branch}`
    : ask('rev-parse', '--verify', 'HEAD') || `ref: ${ask('symbolic-ref', 'HEAD')}`;
  const settings = [...ask('config', '--local', '--get-regexp', SETTINGS).matchAll(/^(\w+)\.(\w+) (.*)$/gm)].map(
    ([, section, key, value]) => `[${section}]\n${key} = ${JSON.stringify(value)}`,
  );
  const files = {
    HEAD: head,
    config: ['[core]\nrepositoryformatversion = 1', ...settings].join('\n'),
    'packed-refs': refs.replace(/^[* ]/gm, ''),
    shallow: readText(join(common, 'shallow')).trim(),
    'objects/info/alternates': join(common, 'objects'),
    'info/exclude': [readText(join(common, 'info/exclude')), ...excluded.map((path) => `/${path}`)].join('\n'),
  };
  mkdirSync(join(root, '.git/refs'), { recursive: true });
  for (const [name, text] of Object.entries(files).filter(([, content]) => content !== '')) {
    mkdirSync(dirname(join(root, '.git', name)), { recursive: true });
    writeFileSync(join(root, '.git', name), `${text}\n`);
  }
  // Entry by entry, because the index file also says which changes git should overlook.
  const input = git(['ls-files', '--stage', '-z'], { cwd: workdir });
  git(['update-index', '-z', '--index-info'], { cwd: root, input, env: { GIT_DIR: join(root, '.git') } });
}
