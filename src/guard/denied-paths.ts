import { matchesGlob } from './globs.ts';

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
