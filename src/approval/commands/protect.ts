import { UsageError } from '../../system/errors.ts';
import { keysDir, stateDir } from '../../system/ledger/places.ts';
import { publicKeyFile } from '../../system/signing/keys.ts';
import { print, printJson, withProgress } from '../../system/terminal.ts';
import { oneLine } from '../../system/text/plain.ts';
import { describeExpiry, readExpiry } from '../expiry.ts';
import { protect, unprotect } from '../hosts/protect.ts';
import type { RouteContext, Router } from '../hosts/router.ts';
import { chooseRouters, listInstalled, locate } from '../hosts/routers.ts';
import { examineRoute, listOpenServers, type RouteStatus } from '../hosts/status.ts';
import { receiptsDir } from '../places.ts';
import { composePrompt } from '../prompt.ts';
import { listOpenPrompts } from '../receipts/open-prompts.ts';
import { readSelection, type SelectionFlags } from '../selection.ts';

interface ProtectFlags extends SelectionFlags {
  host?: string;
  expires?: string;
  status?: boolean;
  pending?: boolean;
  json?: boolean;
}

const SIGNS = { active: '✔', 'pending restart': '·', stale: '·', drifted: '✘', broken: '✘' };

export async function protectCommand(values: ProtectFlags, server?: string): Promise<number> {
  const selection = readSelection(values);
  const expiryMs = readExpiry(values.expires);
  const routers = chooseRouters(values.host);
  const context = locate({ cwd: process.cwd(), env: process.env });
  if ((values.status || values.pending) && (selection || expiryMs))
    throw new UsageError('--status and --pending take no --guard or --expires');
  if (values.pending) return showPending();
  if (values.status) return showStatus(context, routers, server, values.json);
  if (!server) throw new UsageError('Name the server first: donegate protect SERVER --guard TOOL...');
  const added = await withProgress(`Starting and checking ${server}`, () =>
    protect(server, routers, context, { selection, expiryMs }),
  );
  const routes = added.map((installed) => ({ ...examineRoute(installed, context), note: installed.note }));
  if (values.json) printJson({ routes });
  else
    printLines([
      ...routes.flatMap((route) => renderRoute(route, route.note)),
      ...renderOutside(listOpenServers(context)),
    ]);
  return 0;
}

export async function unprotectCommand(values: { host?: string }, server?: string): Promise<number> {
  if (!server) throw new UsageError('Name the server: donegate unprotect SERVER');
  const removed = await unprotect(server, chooseRouters(values.host), locate({ cwd: process.cwd(), env: process.env }));
  printLines(removed.map(({ router }) => `${server} (${router.name}): not protected. Restart ${router.name}.`));
  return 0;
}

function showPending(): number {
  const prompts = listOpenPrompts(receiptsDir(stateDir())).map(
    ({ tool, arguments: args, extras, server, project, facts }) =>
      `In ${oneLine(project)}:\n${composePrompt({ tool, arguments: args ?? {}, extras: extras ?? {} }, server, facts.expiryMs).message}`,
  );
  print(prompts.join('\n\n') || 'No call is waiting for approval.');
  return 0;
}

function showStatus(context: RouteContext, routers: Router[], server?: string, asJson = false): number {
  const routes = listInstalled(context)
    .filter((installed) => routers.includes(installed.router) && (server ?? installed.server) === installed.server)
    .map((installed) => examineRoute(installed, context));
  const confirmed =
    routes.length > 0 && routes.every(({ state, answerers }) => state === 'active' && !answerers.length);
  const openServers = listOpenServers(context);
  const publicKey = publicKeyFile(keysDir(stateDir()));
  if (asJson) printJson({ project: context.project, confirmed, routes, openServers, publicKey });
  else if (routes.length === 0)
    printLines([`· ${server ?? context.project}: not protected`, ...renderOutside(openServers)]);
  else
    printLines([
      ...routes.flatMap((route) => renderRoute(route)),
      ...renderOutside(openServers),
      `Key for donegate verify: ${publicKey}`,
      `Protection is ${confirmed ? 'confirmed, for conversations started since protect' : 'not confirmed'}.`,
    ]);
  return confirmed ? 0 : 1;
}

function renderRoute(route: RouteStatus, note?: string): string[] {
  const selectors = [...route.guards, ...(route.guardsWrites ? ['all tools not marked read-only'] : [])].join(', ');
  const tools = route.gatedTools.join(', ');
  const details = [
    note,
    route.fix && `Fix: ${route.fix}`,
    ...route.answerers.map((answerer) => `✘ Could answer for you: ${answerer}`),
    selectors && `Gated: ${selectors}${tools === selectors ? '' : ` (${tools || 'none today'})`}`,
    route.ungatedTools.length > 0 && `Not gated: ${route.ungatedTools.join(', ')}`,
    route.expiryMs !== undefined && `A prompt waits for ${describeExpiry(route.expiryMs)}`,
    route.isOutdated && 'It runs the gate of another version of donegate. Protect it again to update that.',
    `Receipts: ${route.receipts}`,
  ];
  return [
    `${SIGNS[route.state]} ${route.server} (${route.host}): ${route.state}: ${route.detail}.`,
    ...details.flatMap((line) => (line ? `    ${line}` : [])),
  ];
}

function renderOutside(openServers: string[]): string[] {
  return [
    'Not controlled:',
    ...(openServers.length > 0 ? [`    the MCP servers ${openServers.join(', ')}`] : []),
    "    the shell, the network, other clients, plugins' servers, and any server's resources and prompts",
  ];
}

function printLines(lines: string[]): void {
  for (const line of lines) print(oneLine(line, Infinity));
}
