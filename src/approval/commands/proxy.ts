import { basename, resolve } from 'node:path';
import { UsageError } from '../../system/errors.ts';
import { keysDir, stateDir } from '../../system/ledger/places.ts';
import { readExpiry } from '../expiry.ts';
import { serveRoute } from '../hosts/launch.ts';
import { SELF_ANSWERING_CLIENTS } from '../hosts/routers.ts';
import { findProject, nameFolder, receiptsDir } from '../places.ts';
import { openChain } from '../receipts/chain.ts';
import { readSelection, type SelectionFlags } from '../selection.ts';
import { openUpstream, ownStreams, serve } from '../serve.ts';
import type { Target } from '../wire/upstream.ts';

interface ProxyFlags extends SelectionFlags {
  url?: string;
  header?: string[];
  name?: string;
  receipts?: string;
  route?: string;
  expires?: string;
}

export async function proxy(values: ProxyFlags, words: string[]): Promise<number> {
  if (values.route) return serveRoute(values.route);
  const selection = readSelection(values);
  if (!selection) throw new UsageError('Say which calls to hold, with --guard TOOL or --guard-writes');
  const expiryMs = readExpiry(values.expires);
  const target = readTarget(words, values.url, values.header ?? []);
  const upstream = await openUpstream(target);
  const project = findProject(process.cwd());
  const server = values.name ?? nameServer(target);
  const receipts = values.receipts ?? receiptsDir(stateDir(), nameFolder(server, [project, words, values.url]));
  console.error(`donegate: receipts go to ${resolve(receipts)}`);
  const writeReceipt = openChain(receipts, keysDir(stateDir()));
  const setup = { project, server, selection, expiryMs, selfAnsweringClients: SELF_ANSWERING_CLIENTS, writeReceipt };
  return serve(setup, ownStreams(), upstream);
}

function readTarget([command, ...args]: string[], url: string | undefined, headers: string[]): Target {
  if (url !== undefined && !command) return { url, headers: Object.fromEntries(headers.map(readHeader)) };
  if (command && url === undefined && headers.length === 0) return { command, args, env: process.env };
  throw new UsageError('Name one server: -- COMMAND..., or --url URL with any --header');
}

function readHeader(text: string): [string, string] {
  const [, name, value = ''] = /^([\w-]+):\s*(.*)$/.exec(text) ?? [];
  if (!name) throw new UsageError("Expected --header 'Name: value'");
  return [name, value];
}

/** Leaves out the later arguments and the rest of a URL, where secrets are apt to be. */
function nameServer(target: Target): string {
  if ('url' in target) return new URL(target.url).host;
  const script = /^(node|npx|uvx|bunx?|python[\d.]*)$/.test(basename(target.command));
  return basename((script && target.args.find((arg) => /^[^-\s]\S{0,200}$/.test(arg))) || target.command);
}
