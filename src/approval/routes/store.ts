// A route is one protected server on one host. Its folder holds the record, the launcher, and what its proxies noted.

import { chmodSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { quote } from 'shell-quote';
import * as v from 'valibot';
import { InputError } from '../../system/errors.ts';
import { digest } from '../../system/ledger/digest.ts';
import { readIfPresent, replaceFile } from '../../system/ledger/files.ts';
import { pluginDir, routesDir } from '../../system/ledger/places.ts';
import { isRecord, parseJson } from '../../system/text/json.ts';
import { nameFolder } from '../places.ts';

const VERSION = 1;
const CLI = 'dist/donegate.cjs';
const BUNDLES = [CLI, 'dist/approval.cjs'];

const Entry = v.custom<Record<string, unknown>>(isRecord);
/** A table of servers in one of the host's files. Only the user's own is ever written. */
const Source = v.object({ file: v.string(), path: v.array(v.string()), isOwn: v.boolean() });
/** What `protect` did to one entry of the user's own. It stands for as long as the key `mark` keeps its value. */
const Change = v.object({ name: v.string(), before: v.optional(Entry), after: Entry, mark: v.string() });

const Route = v.object({
  version: v.literal(VERSION),
  /** New with each `protect`. */
  generation: v.string(),
  host: v.string(),
  server: v.string(),
  /** Null for a server that the host has in every project. */
  project: v.nullable(v.string()),
  selection: v.object({ guards: v.array(v.string()), guardsWrites: v.boolean() }),
  expiryMs: v.optional(v.number()),
  /** Of the route's own copy of the gate, as `protect` made it. */
  gateDigest: v.optional(v.string()),
  sources: v.array(Source),
  /** How the server is started or reached, in the host's own terms. */
  entry: Entry,
  changes: v.array(Change),
  pins: v.array(v.object({ tool: v.string(), fingerprint: v.string() })),
  ungatedTools: v.array(v.string()),
});

export type Entry = v.InferOutput<typeof Entry>;
export type Source = v.InferOutput<typeof Source>;
export type Change = v.InferOutput<typeof Change>;
export type Route = v.InferOutput<typeof Route>;

function scopeDir(state: string, project: string | null): string {
  return join(routesDir(state), project === null ? 'everywhere' : nameFolder(basename(project), [project]));
}

export function routeDir(state: string, { project, host, server }: Pick<Route, 'project' | 'host' | 'server'>): string {
  return join(scopeDir(state, project), `${host}-${encodeURIComponent(server)}`);
}

export function stateOf(dir: string): string {
  return join(dir, '../../../..');
}

/** Goes by the folders' names alone, so that a damaged route is listed too. */
export function listRoutes(state: string, project: string | null): { dir: string; host: string; server: string }[] {
  const scope = scopeDir(state, project);
  return (existsSync(scope) ? readdirSync(scope).sort() : []).flatMap((name) => {
    const [, host, server] = /^([a-z]+)-(.+)$/.exec(name) ?? [];
    return host && server ? { dir: join(scope, name), host, server: decodeURIComponent(server) } : [];
  });
}

export function recordFile(dir: string): string {
  return join(dir, 'route.json');
}

/** Undefined if the record is missing or damaged. */
export function readRoute(dir: string): Route | undefined {
  const record = parseJson(String(readIfPresent(recordFile(dir))));
  if (isRecord(record) && Number(record.version) > VERSION)
    throw new InputError(`A newer donegate wrote ${recordFile(dir)}. Upgrade donegate.`);
  return v.is(Route, record) ? record : undefined;
}

export function launcherFile(dir: string): string {
  return join(dir, 'launch');
}

/** The bundles that a route needs, in its own folder or in the plugin's. */
export function listBundles(dir: string): string[] {
  return BUNDLES.map((bundle) => join(dir, bundle));
}

export function digestOfGate(dir: string): string {
  return digest(Buffer.concat(listBundles(dir).map((file) => readFileSync(file))));
}

export function notesDir(dir: string): string {
  return join(dir, 'notes');
}

/** The route gets its own copy of the CLI, because a plugin's folder moves with each upgrade, and may go for good. */
export function saveRoute(dir: string, route: Omit<Route, 'version'>): void {
  for (const bundle of BUNDLES) replaceFile(join(dir, bundle), readFileSync(join(pluginDir(), bundle)));
  const gateDigest = digestOfGate(dir);
  replaceFile(launcherFile(dir), composeLauncher(dir, gateDigest));
  chmodSync(launcherFile(dir), 0o700);
  replaceFile(recordFile(dir), JSON.stringify({ version: VERSION, ...route, gateDigest }));
  rmSync(notesDir(dir), { recursive: true, force: true });
}

export function removeRoute(dir: string): void {
  rmSync(dir, { recursive: true, force: true });
}

/** The launcher does this itself, since a copy that was changed would vouch for itself. */
const CHECK_GATE = `const [wanted, ...files] = process.argv.slice(1);
const hash = require("crypto").createHash("sha256");
for (const file of files) hash.update(require("fs").readFileSync(file));
process.exit(hash.digest("hex") === wanted ? 0 : 1);`;

function composeLauncher(dir: string, gateDigest: string): string {
  return `#!/bin/sh
# Written by \`donegate protect\`, format ${VERSION}. Starts one MCP server behind the approval gate.
# If donegate is no longer installed, the ${CLI} in this folder can still run \`unprotect\`.
for node in "$DONEGATE_NODE" ${quote([process.execPath])} "$(command -v node)"; do
  [ -x "$node" ] || continue
  if ! "$node" -e '${CHECK_GATE}' ${quote([gateDigest, ...listBundles(dir)])} </dev/null; then
    echo "This route's copy of the approval gate was changed, so the server was not started. Run donegate protect again." >&2
    exit 70
  fi
  exec "$node" ${quote([join(dir, CLI), 'proxy', '--route', dir])}
done
echo "donegate found no Node. Install Node 20 or later, then run donegate protect again." >&2
exit 70
`;
}
