import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { quote } from 'shell-quote';
import type { Finding } from '../../hosts/doctor/finding.ts';
import { InputError, messageOf } from '../../system/errors.ts';
import { readIfPresent } from '../../system/ledger/files.ts';
import { pluginDir } from '../../system/ledger/places.ts';
import { nameFolder, receiptsDir } from '../places.ts';
import { countLiveProxies, readNote } from '../routes/notes.ts';
import {
  digestOfGate,
  launcherFile,
  listBundles,
  type Route,
  readRoute,
  recordFile,
  stateOf,
} from '../routes/store.ts';
import { findEntry, findEntryDrift, isRouted, readLayers } from './config.ts';
import type { RouteContext, Router } from './router.ts';
import { type Installed, listInstalled, ROUTERS } from './routers.ts';

const LEVELS = {
  active: 'ok',
  'pending restart': 'note',
  stale: 'note',
  drifted: 'problem',
  broken: 'problem',
} as const;

interface Standing {
  state: keyof typeof LEVELS;
  detail: string;
  fix?: string;
}

export interface RouteStatus extends Standing {
  server: string;
  host: string;
  guards: string[];
  guardsWrites: boolean;
  gatedTools: string[];
  ungatedTools: string[];
  /** The hooks and settings that could answer in the user's place. */
  answerers: string[];
  /** It runs the gate of another version of donegate. */
  isOutdated: boolean;
  expiryMs?: number;
  receipts: string;
}

export function receiptsOf(dir: string): string {
  return receiptsDir(stateOf(dir), nameFolder(basename(dir), [basename(dirname(dir)), basename(dir)]));
}

export function examineRoute(installed: Installed, context: RouteContext): RouteStatus {
  const { dir, router, server } = installed;
  const again = quote(['donegate', 'protect', server, '--host', router.program]);
  const status = { server, host: router.name, receipts: receiptsOf(dir) };
  try {
    const route = readRoute(dir);
    if (!route) throw new InputError(`${recordFile(dir)} cannot be read`);
    return {
      ...status,
      ...findStanding(installed, route, context, again),
      ...route.selection,
      expiryMs: route.expiryMs,
      gatedTools: route.pins.map(({ tool }) => tool),
      ungatedTools: route.ungatedTools,
      answerers: router.findAnswerers(server, context),
      isOutdated: !isDeepStrictEqual(readBundles(dir), readBundles(pluginDir())),
    };
  } catch (error) {
    const unknown = { guards: [], guardsWrites: false, gatedTools: [], ungatedTools: [], answerers: [] };
    return { ...status, state: 'broken', detail: messageOf(error), ...unknown, isOutdated: false };
  }
}

function readBundles(dir: string): (Buffer | undefined)[] {
  return listBundles(dir).map(readIfPresent);
}

function findStanding({ dir, router }: Installed, route: Route, context: RouteContext, fix: string): Standing {
  const layers = readLayers(router.listSources(context));
  const isStarted = route.changes.every(
    ({ name, mark, after }) => findEntry(router, layers, name)?.[mark] === after[mark],
  );
  if (!isStarted) return { state: 'broken', detail: `${router.name} no longer sends it through the gate here`, fix };
  const lost = [launcherFile(dir), ...listBundles(dir)].find((file) => !existsSync(file));
  if (lost) return { state: 'broken', detail: `${lost} is missing`, fix };
  if (route.gateDigest && route.gateDigest !== digestOfGate(dir))
    return { state: 'broken', detail: `its copy of the gate in ${dir} was changed, so it does not start`, fix };
  const drift = readNote(dir, 'drift') ?? findEntryDrift(router, route);
  if (drift) return { state: 'drifted', detail: `${drift}, so its calls are refused`, fix };
  if (!isRouted(router, layers, route.changes)) return { state: 'broken', detail: "the gate's entry was edited", fix };
  const live = countLiveProxies(dir);
  if (live > 0)
    return {
      state: 'active',
      detail: `${live} live ${live === 1 ? 'connection goes' : 'connections go'} through the gate`,
    };
  const failure = readNote(dir, 'start');
  if (failure) return { state: 'broken', detail: `its last start failed: ${failure}`, fix };
  if (failure === '')
    return { state: 'stale', detail: `no conversation uses it now. ${router.name} will start it gated` };
  return { state: 'pending restart', detail: `restart ${router.name}. A conversation that is open now is not gated` };
}

/** The servers that the hosts start with no gate, as far as their files show. */
export function listOpenServers(context: RouteContext): string[] {
  const installed = listInstalled(context);
  const list = (router: Router): string[] => {
    const layers = readLayers(router.listSources(context));
    return [...new Set(layers.flatMap(({ servers }) => Object.keys(servers)))].filter((name) => {
      const { command, enabled } = findEntry(router, layers, name) ?? {};
      return enabled !== false && !installed.some(({ dir }) => launcherFile(dir) === command);
    });
  };
  return ROUTERS.flatMap((router) => {
    try {
      return list(router).map((name) => `${name} (${router.name})`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return `any of ${router.name}'s (${error.message})`;
    }
  });
}

export function listFindings({ server, host, state, detail, fix, answerers }: RouteStatus): Finding[] {
  const subject = `MCP server ${server} (${host})`;
  return [
    { subject, level: LEVELS[state], text: `${state}: ${detail}.`, fix },
    ...answerers.map(
      (answerer): Finding => ({
        subject,
        level: 'problem',
        text: `Its prompts could be answered for you by ${answerer}. Remove that.`,
      }),
    ),
  ];
}
