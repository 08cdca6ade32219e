import { resolve } from 'node:path';
import type { Policy } from '../guard/policy.ts';
import type { Marker } from '../ledger/marker.ts';
import { homeDir, pluginDir, stateDir, userSettingsDir } from '../ledger/places.ts';

/** What the guard must know about the hosts. */
export type HostFacts = Pick<Policy, 'hostSettings' | 'hostPrograms' | 'writableDirs'>;

export function policyOf(workdir: string, marker: Marker, hostFacts: HostFacts): Policy {
  const { isRunning, deny, lifted, hiddenPaths, frozenPaths, allowCommands, writableOnly } = marker;
  return {
    ...hostFacts,
    workdir,
    home: homeDir(),
    tempDirs: [resolve(process.env.TMPDIR || '/tmp'), '/tmp'],
    stateDir: stateDir(),
    ownDirs: [userSettingsDir(), pluginDir()],
    hiddenPaths,
    frozenPaths,
    deny,
    lifted,
    strict: allowCommands && { allow: allowCommands },
    writableOnly: writableOnly && [...writableOnly, resolve(workdir, '.donegate')],
    stateOnly: !isRunning,
  };
}
