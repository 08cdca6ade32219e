// What a route's launcher runs.

import { createInterface } from 'node:readline';
import { InputError, messageOf } from '../../system/errors.ts';
import { keysDir } from '../../system/ledger/places.ts';
import { findProject } from '../places.ts';
import { openChain } from '../receipts/chain.ts';
import { readRoute, recordFile, stateOf } from '../routes/store.ts';
import { watchRoute } from '../routes/watch.ts';
import { openUpstream, ownStreams, serve } from '../serve.ts';
import { composeError, ERROR_CODES, isId, readMessage } from '../wire/message.ts';
import { findEntryDrift, listAncestors } from './config.ts';
import { ROUTERS, SELF_ANSWERING_CLIENTS } from './routers.ts';
import { receiptsOf } from './status.ts';

/** Starts the server as it was when it was protected, whatever its entry says now. */
export async function serveRoute(dir: string): Promise<number> {
  const route = readRoute(dir);
  const router = ROUTERS.find(({ program }) => program === route?.host);
  if (!route || !router) throw new InputError(`${recordFile(dir)} cannot be read. See donegate protect --status.`);
  const cwd = process.cwd();
  const project = findProject(cwd);
  if (route.project && ![project, ...listAncestors(cwd)].includes(route.project)) return serveNothing();

  const protection = watchRoute(dir, route, () => findEntryDrift(router, route));
  const start = async () => openUpstream(router.toTarget(route.entry, { cwd, env: process.env }));
  const upstream = await start().catch((error) => {
    protection.noteStart(messageOf(error));
    throw error;
  });
  const setup = {
    project,
    server: route.server,
    selection: route.selection,
    expiryMs: route.expiryMs,
    selfAnsweringClients: SELF_ANSWERING_CLIENTS,
    writeReceipt: openChain(receiptsOf(dir), keysDir(stateOf(dir))),
    protection,
  };
  return serve(setup, ownStreams(), upstream);
}

/** Codex starts a twin in every project. In all but its own it has no tools, rather than fail at each start. */
async function serveNothing(): Promise<number> {
  const results = new Map<unknown, object>([
    ['initialize', { protocolVersion: '2025-06-18', capabilities: {}, serverInfo: { name: 'donegate', version: '1' } }],
    ['tools/list', { tools: [] }],
  ]);
  for await (const line of createInterface(process.stdin)) {
    const { id, method } = readMessage(line).message;
    if (!isId(id)) continue;
    const result = results.get(method);
    const refusal = composeError(id, ERROR_CODES.method, 'this server belongs to another project');
    console.log(JSON.stringify(result ? { jsonrpc: '2.0', id, result } : refusal));
  }
  return 0;
}
