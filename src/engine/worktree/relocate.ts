// The user's variables, commands and Python environment name the checkout. A check of a worktree must not follow them.
import { describeEnvironment, describePythonSetup } from '../../room/environment.ts';
import { openSite } from '../../room/site.ts';
import type { Place } from '../gather/execute.ts';
import type { Run } from '../run.ts';

/** Rewrites paths in the first folder that holds them, so that they lead to the same place under `root`. */
export function relocator(folders: string[], root: string): (text: string) => string {
  const names = folders.map((folder) => folder.replace(/[^\w/]/g, '\\$&')).join('|');
  const mention = new RegExp(`(?<![\\w.-])(?:${names})(?=$|[/\\s:;"'\`)])`, 'g');
  return (text) => text.replace(mention, () => root);
}

/** The place of a check, with whatever names the checkout turned to the folder that is being checked. */
export function awayFromCheckout({ workdir, state }: Run, command: string, place: Place): Place {
  if (!state.worktree) return place;
  // The worktree lies inside the checkout, so it comes first.
  const aliases = [workdir, state.worktree.checkout];
  const site = { ...openSite(workdir, place.root), aliases, relocate: relocator(aliases, place.root) };
  const moved = Object.entries(describeEnvironment(site, place.root)).filter(
    ([name, value]) => value === site.relocate(process.env[name] ?? ''),
  );
  return {
    ...place,
    commandLine: site.relocate(place.commandLine ?? command),
    env: { ...place.env, ...Object.fromEntries(moved) },
    pythonSetup: describePythonSetup(site),
  };
}
