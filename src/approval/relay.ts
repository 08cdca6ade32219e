// Sorts the lines of one connection: most pass as they came, and guarded calls go to the gate.
import { messageOf } from '../system/errors.ts';
import { isRecord, parseJson } from '../system/text/json.ts';
import { type Client, createGate, type GateOptions } from './gate.ts';
import { REFUSALS, type Refusal } from './refusals.ts';
import { parseSelector, type Selection } from './selection.ts';
import { isReadOnly, listTools, readTools, type Tool } from './tools.ts';
import { createAsker } from './wire/asker.ts';
import {
  composeError,
  ERROR_CODES,
  type Id,
  isId,
  isToolCall,
  type Message,
  type Reading,
  readError,
  readMessage,
  type ToolCall,
} from './wire/message.ts';

/** What `protect` adds to a bare proxy. */
export interface Protection {
  findObstacle(): Refusal | undefined;
  /** Compares tools with those that were protected. `isWhole` is false for one page of a list. */
  compareTools(tools: Tool[], isWhole: boolean): void;
  /** Called when the server has answered `initialize`, or has failed to. */
  noteStart(failure?: string): void;
}

export interface Setup extends Pick<GateOptions, 'project' | 'server' | 'expiryMs' | 'writeReceipt'> {
  selection: Selection;
  /** The names of the clients that turn a prompt down by themselves when there is nobody to ask. */
  selfAnsweringClients: string[];
  protection?: Protection;
}

export type Relay = ReturnType<typeof createRelay>;

export function createRelay(setup: Setup, toClient: (line: string) => void, toServer: (line: string) => void) {
  const { selection, protection } = setup;
  const selectors = selection.guards.map(parseSelector);
  const asker = createAsker(toServer);
  const reply = (message: Message): void => toClient(JSON.stringify(message));
  const gate = createGate({ ...setup, reply, inspect, forward: (request) => pass(request, JSON.stringify(request)) });
  /** The method of each request that the server has yet to answer. */
  const inFlight = new Map<Id, string>();
  /** Whether each tool is read-only. Undefined until the server is asked, and again when its list changes. */
  let readOnly: Map<string, boolean> | undefined;
  /** Counts the changes, so that a list which one has overtaken is not kept. */
  let listVersion = 0;
  /** What came while the server was being asked. It waits, so that the order is kept. */
  let backlog: (() => void)[] | undefined;

  function fromClient(line: string): void {
    const reading = readMessage(line);
    const { message, fault } = reading;
    if (gate.takeAnswer(message, !fault)) return;
    const isReply = 'result' in message || 'error' in message;
    if (fault) reply(composeError(isId(message.id) && !isReply ? message.id : null, fault.code, fault.text));
    else if (message.method === undefined) toServer(line);
    else inTurn(() => sort(reading, line));
  }

  function inTurn(work: () => void): void {
    if (backlog) backlog.push(work);
    else work();
  }

  function sort(reading: Reading, line: string): void {
    const { message } = reading;
    const { id, method, params } = message;
    if (isToolCall(message)) {
      if (selection.guardsWrites && !readOnly) learnTools(() => sortCall(message, reading, line));
      else sortCall(message, reading, line);
    } else if (method === 'server/discover') {
      // The protocol behind this probe has no elicitation requests. On this error, both hosts send `initialize`.
      if (isId(id)) reply(composeError(id, ERROR_CODES.method, 'Method not found. Send initialize'));
    } else if (method === 'notifications/cancelled' && isRecord(params) && isId(params.requestId)) {
      const wasSent = inFlight.delete(params.requestId);
      if (!gate.withdraw(params.requestId) || wasSent) toServer(line);
    } else {
      if (method === 'initialize') gate.greet(describeClient(params, setup.selfAnsweringClients));
      pass(message, line);
    }
  }

  function sortCall(request: ToolCall, { inexactNumber }: Reading, line: string): void {
    const { name, arguments: args } = request.params;
    const obstacle = protection?.findObstacle();
    const isGuarded =
      (selection.guardsWrites && !readOnly?.get(name)) ||
      selectors.some((selector) => selector.namesTool(name) && selector.mayMatch(args));
    if (!isGuarded && !obstacle) pass(request, line);
    else if (inexactNumber === undefined) gate.hold(request, obstacle);
    else {
      const detail = `${REFUSALS.unrenderable}: the number ${inexactNumber.slice(0, 40)} would be rounded`;
      gate.hold(request, { token: 'unrenderable', detail });
    }
  }

  function pass({ id, method = '' }: Message, line: string): void {
    toServer(line);
    if (isId(id)) inFlight.set(id, method);
  }

  async function fetchTools(): Promise<void> {
    const asked = listVersion;
    const tools = await listTools(asker.ask);
    protection?.compareTools(tools, true);
    if (asked === listVersion) readOnly = new Map(tools.map((tool) => [tool.name, isReadOnly(tool)]));
  }

  /** If the server gives no list, or changes it meanwhile, no tool counts as read-only. */
  async function learnTools(first: () => void): Promise<void> {
    const waiting = [first];
    backlog = waiting;
    await fetchTools().catch(() => {});
    backlog = undefined;
    for (const work of waiting) inTurn(work);
  }

  function inspect(then: (obstacle?: Refusal) => void): void {
    if (!protection) then();
    else
      fetchTools().then(
        () => then(protection.findObstacle()),
        (error) => then({ token: 'server_unavailable', detail: `its tools could not be checked: ${messageOf(error)}` }),
      );
  }

  /** False if the line is not JSON-RPC, and so was not passed on. */
  function fromServer(line: string): boolean {
    const value = parseJson(line);
    if (typeof value !== 'object' || value === null) return false;
    const message: Message = value;
    if (message.method === 'notifications/tools/list_changed') {
      readOnly = undefined;
      listVersion++;
    }
    if (message.method === undefined && isId(message.id)) {
      if (asker.take(message)) return true;
      observe(inFlight.get(message.id), message);
      inFlight.delete(message.id);
    }
    toClient(line);
    return true;
  }

  function observe(method: string | undefined, { result, error }: Message): void {
    if (method === 'initialize') protection?.noteStart(error ? readError(error) : undefined);
    if (method !== 'tools/list') return;
    const tools = readTools(result);
    protection?.compareTools(tools, false);
    for (const tool of tools) readOnly?.set(tool.name, isReadOnly(tool));
  }

  return {
    fromClient,
    fromServer,
    isIdle: (): boolean => inFlight.size === 0 && !backlog,
    /** The client has gone. `then` is called once all that it sent is dealt with. */
    hangUp(then: () => void): void {
      gate.refuseAll({ token: 'withdrawn' });
      inTurn(() => {
        gate.refuseAll({ token: 'withdrawn' });
        then();
      });
    },
    /** The end of the connection. `reason` is given where the server went first. */
    close(reason?: string): void {
      gate.refuseAll(reason ? { token: 'server_unavailable', detail: reason } : { token: 'withdrawn' });
      backlog?.splice(0);
      asker.close();
      if (!reason) return;
      for (const [id, method] of inFlight) {
        const failure = composeError(id, ERROR_CODES.internal, reason);
        observe(method, failure);
        reply(failure);
      }
      inFlight.clear();
    },
  };
}

function describeClient(params: unknown, selfAnswering: string[]): Client {
  const { capabilities, clientInfo } = isRecord(params) ? params : { capabilities: null, clientInfo: null };
  const modes = isRecord(capabilities) ? capabilities.elicitation : null;
  return {
    // A client that names no mode can show forms.
    canAsk: isRecord(modes) && ('form' in modes || !('url' in modes)),
    mayAnswerAlone: isRecord(clientInfo) && selfAnswering.some((name) => name === clientInfo.name),
  };
}
