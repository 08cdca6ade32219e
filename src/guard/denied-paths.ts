// Which paths and patterns are denied by their names alone.
import { hasWildcard, matchesWildcards, SOME_NAME, STAR, WILDCARDS } from '../shell/text.ts';

const SECRET_NAMES = ['.env', '.npmrc', 'secrets', '.aws', '.ssh'];
const SECRET_STARTS = ['.env.', 'id_rsa', 'id_ed25519', 'id_ecdsa', 'id_dsa'];
const TEMPLATE_NAME = /^\.env(?:\..*)?\.(?:example|sample|template)$/s;

const namesIn = (path: string): string[] => path.toLowerCase().split('/');

/** Whether a path is on the built-in floor or matches an extra glob, by its name alone. */
export function isDeniedPath(relativePath: string, extraGlobs: readonly string[]): boolean {
  return isGitPath(relativePath) || isSecretPath(relativePath) || matchesExtra(relativePath, extraGlobs);
}

export function isSecretPath(path: string): boolean {
  const isSecret = (name: string) =>
    SECRET_NAMES.includes(name) || name.endsWith('.pem') || SECRET_STARTS.some((start) => name.startsWith(start));
  return namesIn(path).some((name) => isSecret(name) && !TEMPLATE_NAME.test(name));
}

export function isGitPath(path: string): boolean {
  return namesIn(path).includes('.git');
}

/** As in a .gitignore, a glob with no inner slash matches at any depth. `!` is ignored: the list never narrows. */
export function matchesExtra(relativePath: string, globs: readonly string[]): boolean {
  return globs.some((line) => {
    const glob = line.trim().replace(/\/(?:\*\*)?$/, '');
    if (!glob || glob.startsWith('!')) return false;
    const isAnchored = /\/./.test(line.trim());
    return matchesGlob(relativePath, isAnchored ? glob.replace(/^\.?\//, '') : `**/${glob}`);
  });
}

const DENIED_FILES = ['.env', '.env.local', '.env.production', '.npmrc', 'id_rsa', 'id_ed25519', 'id_ecdsa', 'id_dsa'];
const DENIED_FOLDERS = ['.git', '.ssh', '.aws', 'secrets'];
const TEMPLATES = ['.env.example', '.env.sample', '.env.template'];

/**
 * The path that a pattern plainly names, whatever is on disk: `.env*` names `.env`, while `*` and `.*` name nothing
 * in particular. A pattern names a denied name when it matches it and spells out at least half of it.
 */
export function namedPath(pattern: string, isRead: boolean): string {
  return pattern
    .split('/')
    .map((name, index, names) => {
      if (!hasWildcard(name)) return name;
      const lower = name.toLowerCase();
      const spelled = name.replace(WILDCARDS, '').length;
      const isNamed = (denied: string) =>
        spelled * 2 >= denied.length && lower[0] === denied[0] && matchesWildcards(denied, lower);
      // A reader makes nothing of a folder, so `cat secrets*` is after files such as secrets.md.
      const candidates = isRead && index === names.length - 1 ? DENIED_FILES : [...DENIED_FILES, ...DENIED_FOLDERS];
      const template = lower.length > `.env.${STAR}`.length ? TEMPLATES.find(isNamed) : undefined;
      return candidates.find(isNamed) ?? template ?? name.replace(WILDCARDS, SOME_NAME);
    })
    .join('/');
}

const compiled = new Map<string, (path: string) => boolean>();

/** Whether the path, or a folder above it, matches a glob from the policy, in any letter case. */
export function matchesGlob(path: string, glob: string): boolean {
  // Compiling costs more than the rest of a verdict, and most paths lack the glob's first plain name.
  const plainName = /^(?:\*\*\/)?([\w./-]*)/.exec(glob)?.[1]?.replace(/\/$/, '') ?? '';
  if (!path.toLowerCase().includes(plainName.toLowerCase())) return false;
  let matches = compiled.get(glob);
  if (!matches) {
    // Loaded late for the same reason.
    const picomatch: typeof import('picomatch') = require('picomatch');
    matches = picomatch([glob, `${glob}/**`], { dot: true, nocase: true, nonegate: true });
    compiled.set(glob, matches);
  }
  return matches(path);
}
