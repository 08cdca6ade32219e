import { matchesGlob } from './globs.ts';

const SECRET_NAME = /^(?:\.env|\.env\..*|.*\.pem|id_(?:rsa|ed25519|ecdsa|dsa).*|\.npmrc|secrets|\.aws|\.ssh)$/is;
const TEMPLATE_NAME = /^\.env(?:\..*)?\.(?:example|sample|template)$/is;

/** Whether a path is on the built-in floor or matches an extra glob, by its name alone. */
export function isDeniedPath(relativePath: string, extraGlobs: readonly string[]): boolean {
  return isGitPath(relativePath) || isSecretPath(relativePath) || matchesExtra(relativePath, extraGlobs);
}

export function isSecretPath(path: string): boolean {
  return path.split('/').some((name) => SECRET_NAME.test(name) && !TEMPLATE_NAME.test(name));
}

export function isGitPath(path: string): boolean {
  return /(?:^|\/)\.git(?:\/|$)/i.test(path);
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
