// Holds a running proxy to what was protected.
import { statSync } from 'node:fs';
import { messageOf } from '../../run/errors.ts';
import { showName } from '../prompt.ts';
import type { Refusal } from '../refusals.ts';
import type { Protection } from '../relay.ts';
import { fingerprint, type Tool } from '../tools.ts';
import { readNote, takeLease, writeNote } from './notes.ts';
import { type Route, readRoute } from './store.ts';

/** `findEntryDrift` reads the route's sources, and says how the server's entry has changed, if it has. */
export function watchRoute(dir: string, route: Route, findEntryDrift: () => string | undefined): Protection {
  let drift: string | undefined;
  let lastStamp = '';

  const isCurrent = (): boolean => attempt(() => readRoute(dir))?.generation === route.generation;

  function noteDrift(found: string | undefined): void {
    if (!found || drift) return;
    drift = found;
    if (isCurrent()) attempt(() => writeNote(dir, 'drift', found));
  }

  function findObstacle(): Refusal | undefined {
    if (!isCurrent()) return { token: 'route_changed' };
    // A host's own file can run to megabytes, so it is read only when it has changed.
    const stamp = route.sources.map(({ file }) => attempt(() => statSync(file, { bigint: true }).ctimeNs)).join();
    try {
      if (stamp !== lastStamp) noteDrift(findEntryDrift());
      lastStamp = stamp;
      drift ??= readNote(dir, 'drift');
    } catch (error) {
      // Not noted: the file may be halfway through being saved.
      return { token: 'drifted', detail: `its entry cannot be checked. ${messageOf(error)}` };
    }
    if (drift)
      return { token: 'drifted', detail: `${drift}. The user must run donegate protect ${route.server} again` };
  }

  return {
    findObstacle,
    compareTools: (tools, isWhole) => noteDrift(findToolDrift(route, tools, isWhole)),
    noteStart(failure) {
      if (findObstacle()?.token === 'route_changed') return;
      attempt(() => writeNote(dir, 'start', failure ?? ''));
      if (failure === undefined) attempt(() => takeLease(dir));
    },
  };
}

function findToolDrift({ pins }: Route, tools: Tool[], isWhole: boolean): string | undefined {
  for (const pin of pins) {
    const listed = tools.filter(({ name }) => name === pin.tool);
    if (isWhole && listed.length === 0) return `the server no longer has the tool ${showName(pin.tool)}`;
    if (listed.some((tool) => fingerprint(tool) !== pin.fingerprint))
      return `the schema or description of the tool ${showName(pin.tool)} has changed`;
  }
}

/** A state folder that fails must not end the proxy. Guarded calls stop all the same, for want of a receipt. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
