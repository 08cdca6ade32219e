// Starts a server once, to see that it works and has the tools that are to be guarded.
import { createInterface } from 'node:readline';
import { InputError, messageOf } from '../../system/errors.ts';
import { isRecord, parseJson } from '../../system/text/json.ts';
import { showName } from '../prompt.ts';
import { parseSelector, type Selection } from '../selection.ts';
import { openUpstream } from '../serve.ts';
import { fingerprint, isReadOnly, listTools, type Tool } from '../tools.ts';
import { createAsker } from '../wire/asker.ts';
import type { Target } from '../wire/upstream.ts';
import type { Route } from './store.ts';

/** The hosts' own capabilities: a server may list other tools for a client that has fewer. */
const GREETING = {
  protocolVersion: '2025-06-18',
  capabilities: { elicitation: { form: {}, url: {} }, roots: {} },
  clientInfo: { name: 'donegate', version: '1' },
};

export async function probeServer(name: string, target: Target): Promise<Tool[]> {
  const server = await openUpstream(target);
  const send = (line: string): void => void server.input.write(`${line}\n`);
  const asker = createAsker(send);
  createInterface(server.output).on('line', (line) => {
    const message = parseJson(line);
    if (!isRecord(message) || asker.take(message) || message.method !== 'roots/list') return;
    send(JSON.stringify({ jsonrpc: '2.0', id: message.id, result: { roots: [] } }));
  });
  const talk = async (): Promise<Tool[]> => {
    await asker.ask('initialize', GREETING);
    send(JSON.stringify({ jsonrpc: '2.0', method: 'notifications/initialized' }));
    return listTools(asker.ask);
  };
  try {
    return await Promise.race([talk(), server.ended.then(({ reason }) => Promise.reject(new Error(reason)))]);
  } catch (error) {
    throw new InputError(`The server ${name} does not work, so nothing was changed: ${messageOf(error)}`);
  } finally {
    asker.close();
    await server.stop();
  }
}

/** Refuses a selector that names nothing, as a slip of the pen would else leave a tool open. */
export function pinTools(name: string, tools: Tool[], selection: Selection): Pick<Route, 'pins' | 'ungatedTools'> {
  const selectors = selection.guards.map(parseSelector);
  for (const { text, argument, namesTool } of selectors) {
    const named = tools.filter((tool) => namesTool(tool.name));
    const known = tools.map((tool) => showName(tool.name)).join(', ') || 'none';
    if (named.length === 0) throw new InputError(`${name} has no tool that matches ${text}. Its tools: ${known}.`);
    if (argument !== undefined && !named.some((tool) => mayTake(tool, argument)))
      throw new InputError(`No tool of ${name} that matches ${text} has an argument ${argument}. Check its spelling.`);
  }
  const isGated = (tool: Tool): boolean =>
    (selection.guardsWrites && !isReadOnly(tool)) || selectors.some(({ namesTool }) => namesTool(tool.name));
  return {
    pins: tools.filter(isGated).map((tool) => ({ tool: tool.name, fingerprint: fingerprint(tool) })),
    ungatedTools: tools.filter((tool) => !isGated(tool)).map((tool) => tool.name),
  };
}

function mayTake({ inputSchema }: Tool, argument: string): boolean {
  const properties = isRecord(inputSchema) && isRecord(inputSchema.properties) ? inputSchema.properties : {};
  return Object.keys(properties).length === 0 || Object.hasOwn(properties, argument);
}
