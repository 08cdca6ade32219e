// Snapshots follow the base's ignore rules, so they hold files that a commit would leave behind.
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { unlessAbsent } from '../../system/disk.ts';
import { askGit } from '../../system/git/git.ts';
import { type Change, SYMLINK_MODE } from '../../system/git/trees.ts';
import { isWithin } from '../../system/text/paths.ts';
import { hasInstallMark } from './installs/layouts.ts';

/** New files that git now ignores, and new links that lead out of the project. Installed packages are neither. */
export function findStrays(workdir: string, changes: Change[]): string[] {
  const isLink = ({ after }: Change): boolean => after?.mode === SYMLINK_MODE;
  const candidates = changes.filter((change) => !change.before || isLink(change));
  if (candidates.length === 0) return [];
  const listing = askGit(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'], {
    cwd: workdir,
  });
  const ignored = new Set(listing?.split('\0').map((entry) => entry.replace(/\/$/, '')));
  const home = realpathSync(workdir);
  const leadsOut = (path: string): boolean =>
    !isWithin(unlessAbsent(() => realpathSync(join(home, path))) ?? home, home);
  const isInstall = (folder: string): boolean => hasInstallMark(join(home, folder));
  return candidates.flatMap((change) => {
    const places = change.path.split('/').map((_, at, parts) => parts.slice(0, at + 1).join('/'));
    const isIgnored = !change.before && places.some((place) => ignored.has(place));
    return (isIgnored || (isLink(change) && leadsOut(change.path))) && !places.some(isInstall) ? change.path : [];
  });
}
