// A script is a list of steps, one for each request that a host sends to the model. A step may also be a function,
// sync or async, from the request to a step; when it returns nothing, the next step answers that request.
import { setTimeout as sleep } from 'node:timers/promises';

/** What the model answers when a host asks it to sum up the conversation. */
export const SUMMARY = 'Some work was done.';

/** Ends the turn with a message. */
export const say = (text) => ({ kind: 'say', text });

/** `claude -p` does not exit while a background command runs: start an endless one in a terminal. */
export const shell = (command, { background = false } = {}) => ({ kind: 'shell', command, background });

/** Creates a file with the host's edit tool. */
export const write = (path, content) => ({ kind: 'write', path, content });

/** Replaces whole lines with the host's edit tool. */
export const edit = (path, from, to) => ({ kind: 'edit', path, from, to });

/** Starts a subagent in the background, which follows its own script. `type` names an agent of the plugin. */
export const subagent = (task, script, { type } = {}) => ({ kind: 'subagent', task, script, type });

/** Calls a tool that only one host has. */
export const tool = (name, input) => ({ kind: 'tool', name, input });

/** Reports the context as full with this step, so that the host compacts the conversation after it. */
export const fillContext = (step) => ({ ...step, tokens: 990_000 });

/** Fails this request and every retry, until the next script. */
export const apiError = (status = 400) => ({ kind: 'error', status });

/** Refuses one request as a subscription's usage limit does. Claude Code heeds it only under `signIn`. */
export const usageLimit = (resetsInSeconds) => () => ({
  ...apiError(429),
  isOnce: true,
  error: { type: 'usage_limit_reached', resets_at: Math.ceil(Date.now() / 1000) + resetsInSeconds },
  headers: {
    'anthropic-ratelimit-unified-status': 'rejected',
    'anthropic-ratelimit-unified-reset': String(Math.ceil(Date.now() / 1000) + resetsInSeconds),
    'anthropic-ratelimit-unified-representative-claim': 'five_hour',
    'x-should-retry': 'false',
  },
});

/** Holds the answer back for some milliseconds, or until a condition holds. */
export const wait = (what) => async () => {
  await (typeof what === 'number' ? sleep(what) : until(what));
};

/** Never answers: a model that is still thinking when the user steps in. */
export const hang = () => () => new Promise(() => {});

export const times = (count, makeSteps) => Array.from({ length: count }, (_, index) => makeSteps(index)).flat();

/** Polls until `condition` gives something truthy, and returns it. */
export async function until(condition, describe = () => String(condition)) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(100)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`Waited a minute for ${await describe()}`);
}
