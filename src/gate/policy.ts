import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Policy } from '../guard/policy.ts';
import type { Marker } from '../system/ledger/marker.ts';
import { homeDir, keysDir, pluginDir, routesDir, stateDir, userSettingsDir } from '../system/ledger/places.ts';

/** What the guard must know about the hosts. */
export type HostFacts = Pick<Policy, 'hostSettings' | 'hostPrograms' | 'writableDirs'>;

export function policyOf(workdir: string, marker: Marker, hostFacts: HostFacts): Policy {
  const { isRunning, deny, lifted, hiddenPaths, frozenPaths, allowCommands, writableOnly } = marker;
  const routes = routesDir(stateDir());
  return {
    ...hostFacts,
    // A second entry for a protected server would be a way round the approval gate.
    hostSettings: [...hostFacts.hostSettings, ...(holdsRoute(routes) ? ['.mcp.json'] : [])],
    workdir,
    home: homeDir(),
    tempDirs: [resolve(process.env.TMPDIR || '/tmp'), '/tmp'],
    stateDir: stateDir(),
    ownDirs: [userSettingsDir(), pluginDir()],
    hiddenPaths: [...hiddenPaths, keysDir(), routes],
    frozenPaths,
    deny,
    lifted,
    strict: allowCommands && { allow: allowCommands },
    writableOnly: writableOnly && [...writableOnly, resolve(workdir, '.donegate')],
    stateOnly: !isRunning,
  };
}

/** A project's folder stays after its last route has gone. */
function holdsRoute(routes: string): boolean {
  const scopes = existsSync(routes) ? readdirSync(routes, { withFileTypes: true }) : [];
  return scopes.some((scope) => scope.isDirectory() && readdirSync(join(routes, scope.name)).length > 0);
}
