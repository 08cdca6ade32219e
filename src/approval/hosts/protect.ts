import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { InputError, UsageError } from '../../system/errors.ts';
import { makePrivateDir } from '../../system/ledger/files.ts';
import { withLock } from '../../system/ledger/lock.ts';
import { routesDir, stateDir } from '../../system/ledger/places.ts';
import { findProgram } from '../../system/process/find-program.ts';
import { pinTools, probeServer } from '../routes/probe.ts';
import { type Change, launcherFile, readRoute, removeRoute, routeDir, saveRoute } from '../routes/store.ts';
import type { Selection } from '../selection.ts';
import { findEntry, findOwn, isRouted, pickTransport, readLayers } from './config.ts';
import type { Layer, RouteContext, Router } from './router.ts';
import { type Installed, listInstalled } from './routers.ts';

/** Longer than a host's CLI may take, during which the lock is not refreshed. */
const LOCK_MS = 70_000;

export interface Protected extends Installed {
  note?: string;
}

/** What is left out stays as it was. */
interface Choices {
  selection?: Selection;
  expiryMs?: number;
}

/** Protects `server` on each of these hosts that has it. */
export async function protect(server: string, routers: Router[], context: RouteContext, chosen: Choices = {}) {
  const read = (router: Router): Layer[] => readLayers(router.listSources(context));
  const having = routers.filter((router) => findEntry(router, read(router), server));
  if (having.length === 0) {
    const known = routers.map((router) => {
      const names = new Set(read(router).flatMap(({ servers }) => Object.keys(servers)));
      return `${router.name} has ${[...names].join(', ') || 'none'}`;
    });
    throw new InputError(`Found no MCP server named ${server} here. ${known.join('. ')}.`);
  }
  const usable = having.filter(({ program }) => findProgram(program));
  if (usable.length === 0)
    throw new InputError(`No \`${having[0]?.program}\` is on PATH, and donegate needs it to route ${server}.`);
  // Every host is checked before any is changed.
  const steps: (() => Promise<Protected>)[] = [];
  for (const router of usable) steps.push(await prepare(server, router, context, chosen));
  return inTurn(steps);
}

async function prepare(server: string, router: Router, context: RouteContext, chosen: Choices) {
  const old = listInstalled(context).find((other) => other.router === router && other.server === server);
  const oldRoute = old && readRoute(old.dir);
  const selection = chosen.selection ?? oldRoute?.selection;
  if (!selection) throw new UsageError(`Say which calls of ${server} to hold, with --guard TOOL or --guard-writes`);
  const sources = router.listSources(context);
  const layers = readLayers(sources, oldRoute?.changes);
  const entry = findEntry(router, layers, server);
  if (!entry)
    throw new InputError(`${router.name} no longer has a server ${server}. Run donegate unprotect ${server}.`);
  if (String(entry.command).startsWith(routesDir(stateDir()))) throw describeOrphan(server, layers);
  const tools = pinTools(server, await probeServer(server, router.toTarget(entry, context)), selection);

  const project = router.isEverywhere(server, layers) ? null : context.project;
  const identity = { host: router.program, server, project };
  const dir = routeDir(stateDir(), identity);
  const { changes, note } = router.plan(server, layers, launcherFile(dir));
  if (!isRouted(router, apply(layers, changes), changes))
    throw new InputError(`A shared file sets "enabled" for ${server}, which overrules the gate. Take that key out.`);
  const route = {
    ...identity,
    ...tools,
    generation: randomUUID(),
    selection,
    expiryMs: chosen.expiryMs ?? oldRoute?.expiryMs,
    sources: sources.filter(({ isOwn }) => isOwn || project !== null),
    entry: pickTransport(router, entry),
    changes,
  };

  return async (): Promise<Protected> => {
    const names = [...(oldRoute?.changes ?? []), ...changes].map(({ name }) => name);
    const found = readLayers(sources);
    try {
      // The record comes first: it holds the only other copy of an entry that is about to be replaced.
      saveRoute(dir, route);
      await rewrite(router, context, names, apply(layers, changes));
      if (!isRouted(router, readLayers(sources), changes))
        throw new InputError(`${router.name} did not store the route for ${server} where donegate expected it.`);
    } catch (error) {
      await rewrite(router, context, names, found);
      // On a full disk this save fails too, and leaves the files that the host starts as they are.
      if (old?.dir === dir && oldRoute) saveRoute(dir, oldRoute);
      else removeRoute(dir);
      throw error;
    }
    if (old && old.dir !== dir) removeRoute(old.dir);
    return { dir, router, server, note };
  };
}

/** Receipts stay. */
export function unprotect(server: string, routers: Router[], context: RouteContext): Promise<Installed[]> {
  const routes = listInstalled(context).filter((route) => route.server === server && routers.includes(route.router));
  if (routes.length === 0) throw new InputError(`${server} is not protected here. See donegate protect --status.`);
  return inTurn(
    routes.map((installed) => async () => {
      const { dir, router } = installed;
      const route = readRoute(dir);
      const layers = readLayers(listOwn(router, context), route?.changes);
      if (Object.values(layers[0]?.servers ?? {}).some(({ command }) => command === launcherFile(dir)) && !route)
        throw describeOrphan(server, layers);
      await rewrite(router, context, route?.changes.map(({ name }) => name) ?? [], layers);
      removeRoute(dir);
      return installed;
    }),
  );
}

function listOwn(router: Router, context: RouteContext) {
  return router.listSources(context).filter(({ isOwn }) => isOwn);
}

function apply(layers: Layer[], changes: Change[]): Layer[] {
  const changed = Object.fromEntries(changes.map(({ name, after }) => [name, after]));
  return layers.map((layer) => (layer.isOwn ? { ...layer, servers: { ...layer.servers, ...changed } } : layer));
}

/** Makes these entries of the user's own source what they are in `wanted`. */
async function rewrite(router: Router, context: RouteContext, names: string[], wanted: Layer[]): Promise<void> {
  for (const name of new Set(names)) {
    const [from, to] = [readLayers(listOwn(router, context)), wanted].map((layers) => findOwn(layers, name));
    if (!isDeepStrictEqual(from, to)) await router.write(name, from, to, context);
  }
}

function inTurn<T>(steps: (() => Promise<T>)[]): Promise<T[]> {
  const work = async (): Promise<T[]> => {
    const results: T[] = [];
    for (const step of steps) results.push(await step());
    return results;
  };
  return withLock(makePrivateDir(routesDir(stateDir())), work, LOCK_MS);
}

function describeOrphan(server: string, layers: Layer[]): InputError {
  return new InputError(
    `The entry for ${server} in ${layers.find(({ isOwn }) => isOwn)?.file} starts a gate whose record cannot be read, ` +
      'so donegate does not know what was there before. Remove that entry or put the original back, then try again.',
  );
}
