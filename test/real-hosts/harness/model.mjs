import { json } from 'node:stream/consumers';
import { SUMMARY, say } from './script.mjs';

/**
 * A model that follows a script. `wire` is a host's protocol: `read` turns an HTTP request into
 * `{ kind, agent, messages }`, and `answer` turns a step into server-sent events.
 */
export function createModel(wire, project) {
  const requests = [];
  const faults = [];
  const unstarted = [];
  const scripts = new Map([[undefined, []]]);
  let count = 0;

  async function takeStep(request) {
    if (request.kind === 'aside') return say('Title');
    if (request.kind === 'compaction') return say(SUMMARY);
    if (!scripts.has(request.agent)) {
      const named = unstarted.findIndex(({ task }) => request.text.includes(task));
      scripts.set(request.agent, [...(unstarted.splice(Math.max(named, 0), 1)[0]?.script ?? [])]);
    }
    requests.push(request);
    const script = scripts.get(request.agent);
    while (script.length > 0) {
      const next = script.shift();
      const step = typeof next === 'function' ? await next(request) : next;
      if (step?.kind === 'error' && !step.isOnce) script.unshift(step);
      if (step?.kind === 'subagent') unstarted.push(step);
      if (step) return step;
    }
    return say('The script has ended.');
  }

  return {
    /** Every request of an agent: `text` is all that it holds, `news` what came after the model last spoke. */
    requests,
    /** Errors thrown by the functions in a script. */
    faults,
    follow(script) {
      scripts.set(undefined, [...script]);
    },
    async serve(incoming, response) {
      const body = await json(incoming);
      const { messages, ...rest } = wire.read(incoming.headers, body);
      const join = (list) => list.map(({ text }) => text).join('\n');
      const news = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1);
      const request = { ...rest, text: join(messages), news: join(news), body };
      const step = await takeStep(request).catch((error) => {
        faults.push(error);
        return say('The script has failed.');
      });
      if (step.kind === 'error') {
        response.writeHead(step.status, { 'content-type': 'application/json', ...step.headers });
        const error = { type: 'api_error', message: 'Scripted failure', ...step.error };
        response.end(JSON.stringify({ type: 'error', error }));
        return;
      }
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      for (const event of wire.answer(step, { id: ++count, body, project }))
        response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
      response.end();
    },
  };
}

/** The text in a message's content, however the protocol nests it. */
export function readText(content) {
  if (typeof content === 'string') return content;
  if (Array.isArray(content)) return content.map(readText).join('\n');
  return content ? readText(content.text ?? content.content ?? content.output) : '';
}
