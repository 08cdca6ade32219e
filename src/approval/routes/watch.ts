// Holds a running proxy to what was protected. A note that cannot be written is let go: a state folder that fails must
// not end the proxy, and guarded calls stop all the same, for want of a receipt.
import { statSync } from 'node:fs';
import { attempt, messageOf } from '../../system/errors.ts';
import { showName } from '../prompt.ts';
import type { Refusal } from '../refusals.ts';
import type { Protection } from '../relay.ts';
import { fingerprint, type Tool } from '../tools.ts';
import { noteFile, readNote, takeLease, writeNote } from './notes.ts';
import { type Route, readRoute, recordFile } from './store.ts';

/** `findEntryDrift` reads the route's sources, and says how the server's entry has changed, if it has. */
export function watchRoute(dir: string, route: Route, findEntryDrift: () => string | undefined): Protection {
  const watched = [recordFile(dir), noteFile(dir, 'drift'), ...route.sources.map(({ file }) => file)];
  let drift: string | undefined;
  let soundStamp: string | undefined;

  const isCurrent = (): boolean => attempt(() => readRoute(dir))?.generation === route.generation;

  function noteDrift(found: string | undefined): void {
    if (!found || drift) return;
    drift = found;
    if (isCurrent()) attempt(() => writeNote(dir, 'drift', found));
  }

  function findObstacle(): Refusal | undefined {
    // This runs at every tool call, and a host's own file can run to megabytes, so nothing is read until it changes.
    const stamp = watched.map((file) => attempt(() => statSync(file, { throwIfNoEntry: false })?.ctimeMs)).join();
    if (stamp === soundStamp && !drift) return undefined;
    if (!isCurrent()) return { token: 'route_changed' };
    try {
      noteDrift(findEntryDrift());
      drift ??= readNote(dir, 'drift');
    } catch (error) {
      // Not noted: the file may be halfway through being saved.
      return { token: 'drifted', detail: `its entry cannot be checked. ${messageOf(error)}` };
    }
    if (drift)
      return { token: 'drifted', detail: `${drift}. The user must run donegate protect ${route.server} again` };
    soundStamp = stamp;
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
