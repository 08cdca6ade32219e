import type { Step } from '../steps.ts';
import { log, ownUrl, type Setup, type Surface } from './surface.ts';

/** Cookies last for one leg, by origin and name. */
const jars = new Map<string, Map<string, string>>();

/** Redirects are not followed, since one could lead out of the run's own instances. */
export async function sendRequest({ text, fields, body }: Step, setup: Setup): Promise<Surface> {
  const [method, route = ''] = text.split(/ (.*)/);
  const url = new URL(ownUrl(route, setup));
  const jar = jars.get(url.origin) ?? new Map<string, string>();
  jars.set(url.origin, jar);
  const headers = new Headers(fields);
  if (/^\s*[[{]/.test(body ?? '') && !headers.has('content-type')) headers.set('content-type', 'application/json');
  if (jar.size > 0 && !headers.has('cookie')) headers.set('cookie', [...jar.values()].join('; '));
  const signal = AbortSignal.timeout(setup.patienceMs);
  const response = await fetch(url, { method, headers, body, redirect: 'manual', signal });
  for (const [cookie = ''] of response.headers.getSetCookie().map((line) => line.split(';')))
    jar.set(cookie.split('=')[0] ?? '', cookie);
  const content = await response.text();
  log(`  ${response.status} ${response.headers.get('location') ?? response.headers.get('content-type') ?? ''}`);
  log(content);
  return { read: async () => content, isLive: () => false, code: () => response.status };
}
