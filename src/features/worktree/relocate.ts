// The user's variables, commands and environments name the checkout. A check of a worktree must not follow them.

import { relocator } from '../../evidence/room/builder.ts';
import { relocateVariables } from '../../evidence/room/environment.ts';
import type { Run } from '../../system/ledger/run.ts';

interface Place {
  root: string;
  commandLine?: string;
  env?: Record<string, string>;
}

/** The place of a check, with whatever names the checkout turned to the folder that is being checked. */
export function awayFromCheckout<P extends Place>(
  { workdir, state }: Run,
  command: string,
  place: P,
  inherited: NodeJS.ProcessEnv,
): P {
  if (!state.worktree) return place;
  // The worktree lies inside the checkout, so it comes first.
  const aliases = [workdir, state.worktree.checkout];
  const relocate = relocator(aliases, place.root);
  return {
    ...place,
    commandLine: relocate(place.commandLine ?? command),
    env: {
      ...place.env,
      ...relocateVariables({ root: place.root, aliases, relocate }, { ...inherited, ...place.env }),
    },
  };
}
