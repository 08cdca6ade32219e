import { hasWildcard, matchesWildcards, SOME_NAME, STAR, WILDCARDS } from '../shell/text.ts';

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
