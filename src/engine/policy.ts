import { resolve } from 'node:path';
import type { Policy } from '../guard/policy.ts';
import type { Marker } from '../ledger/marker.ts';
import { homeDir, pluginDir, stateDir, userSettingsDir } from '../ledger/places.ts';

/** What the guard must know about the hosts. */
export type HostFacts = Pick<Policy, 'hostSettings' | 'hostPrograms' | 'writableDirs'>;

type RunPolicy = Pick<Marker, 'isRunning' | 'deny' | 'lifted' | 'hiddenPaths' | 'frozenPaths' | 'allowCommands'>;

export function policyOf(workdir: string, marker: RunPolicy, hostFacts: HostFacts): Policy {
  const { isRunning, deny, lifted, hiddenPaths, frozenPaths, allowCommands } = marker;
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
    stateOnly: !isRunning,
  };
}
