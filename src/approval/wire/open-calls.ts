// The SDK's HTTP transport says nothing of a request whose event stream ends before its answer. So its `fetch` is
// watched here, to tell which request that was, and whether the SDK can still resume it.
import { type Id, isId } from './message.ts';

/** How often the SDK tries to resume a stream. */
const RESUME_TRIES = 2;
/** Lets the SDK parse the last events of a stream. */
const DRAIN_MS = 100;

interface Call {
  id: Id;
  /** The request as the client wrote it. The SDK would round its large numbers. */
  line: string;
  /** The last event's id, from which the stream can be resumed. */
  token?: string;
  failedResumes: number;
}

export function watchCalls(onDropped: (id: Id) => void) {
  const calls = new Map<Id, Call>();

  function drop(call: Call): void {
    if (calls.get(call.id) === call) onDropped(call.id);
  }

  function findCall({ body, headers }: RequestInit): Call | undefined {
    if (typeof body === 'string') {
      const { id, method } = JSON.parse(body);
      return method && isId(id) ? calls.get(id) : undefined;
    }
    const token = new Headers(headers).get('last-event-id');
    return [...calls.values()].find((call) => call.token === token);
  }

  function watchStream(call: Call, response: Response): Response {
    const { token } = call;
    call.failedResumes = 0;
    const { readable, writable } = new TransformStream();
    // The SDK resumes only a stream that brought an event with an id.
    const ended = (): void => void setTimeout(() => call.token === token && drop(call), DRAIN_MS);
    response.body?.pipeTo(writable).then(ended, ended);
    return new Response(readable, response);
  }

  return {
    /** Returns the options with which to send the request. */
    open(id: Id, line: string): { onresumptiontoken: (token: string) => void } {
      const call: Call = { id, line, failedResumes: 0 };
      calls.set(id, call);
      return { onresumptiontoken: (token) => Object.assign(call, { token }) };
    },
    /** False if the request has had its answer. */
    close: (id: Id): boolean => calls.delete(id),
    dropAll: (): void => calls.forEach(drop),
    async fetch(url: string | URL, init: RequestInit = {}): Promise<Response> {
      const call = findCall(init);
      if (!call) return fetch(url, init);
      const fail = (status = 0): void => {
        if (init.method === 'GET' && (++call.failedResumes >= RESUME_TRIES || status === 405)) drop(call);
      };
      const response = await fetch(url, init.body ? { ...init, body: call.line } : init).catch((error: unknown) => {
        fail();
        throw error;
      });
      if (response.status >= 400) fail(response.status);
      const isStream = init.method === 'GET' || /^text\/event-stream/i.test(response.headers.get('content-type') ?? '');
      return response.status === 200 && isStream ? watchStream(call, response) : response;
    },
  };
}
