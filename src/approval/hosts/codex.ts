// Codex has no file that is private to both the user and a project, and a project's entry beats the user's, key by
// key. So the user's own entry is rewritten, and a project's is turned off in favour of a twin.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { askAppServer } from '../../hosts/codex/app-server.ts';
import { codexHome } from '../../hosts/codex/host.ts';
import { InputError, messageOf } from '../../system/errors.ts';
import { isRecord } from '../../system/text/json.ts';
import type { Entry } from '../routes/store.ts';
import { findEntry, findOwn, listAncestors, omitKeys, parseEntry, pickTransport, readConfig } from './config.ts';
import type { Layer, RouteContext, Router } from './router.ts';

const Strings = v.optional(v.record(v.string(), v.string()), {});
const Stdio = v.object({
  command: v.string(),
  args: v.optional(v.array(v.string()), []),
  env: Strings,
  cwd: v.optional(v.string(), '.'),
});
const Http = v.object({
  url: v.string(),
  bearer_token_env_var: v.optional(v.string()),
  http_headers: Strings,
  env_http_headers: Strings,
  http_headers_helper: v.optional(v.never('it runs no helper. Put the headers in env_http_headers')),
});
const Local = v.object({ environment_id: v.optional(v.literal('local', 'it runs only on this machine')) });
/** Codex does not start if an entry with a command has one of these. */
const HTTP_KEYS = [...Object.keys(Http.entries), 'auth', 'oauth', 'oauth_resource', 'scopes'];

const ANSWERING_SETTINGS = [
  { key: 'approval_policy', answers: declinesPrompts, effect: 'declines every prompt' },
  { key: 'approvals_reviewer', answers: (value: unknown) => value !== 'user', effect: 'hands approvals to a model' },
];

export const codex: Router = {
  program: 'codex',
  name: 'Codex',
  clientName: 'codex-mcp-client',
  transportKeys: [...Object.keys(Stdio.entries), 'env_vars', ...HTTP_KEYS],
  listSources: (context) =>
    listConfigs(context).map((file) => ({ file, path: ['mcp_servers'], isOwn: file === userFile(context) })),
  merge: (entries) => entries.reduceRight(mergeTables),
  toTarget(entry, { cwd, env }) {
    parseEntry(Local, entry);
    if (!('url' in entry)) {
      const stdio = parseEntry(Stdio, entry);
      return { ...stdio, env: { ...env, ...stdio.env }, cwd: resolve(cwd, stdio.cwd) };
    }
    const {
      url,
      bearer_token_env_var: variable,
      http_headers: fixed,
      env_http_headers: named,
    } = parseEntry(Http, entry);
    const headers = { ...fixed };
    for (const [header, name] of Object.entries(named)) if (env[name]) headers[header] = env[name];
    if (variable && !env[variable]) throw new InputError(`The server's token is in ${variable}, which is not set.`);
    if (variable) headers.Authorization = `Bearer ${env[variable]}`;
    return { url, headers };
  },
  isEverywhere,
  plan(server, layers, launcher) {
    const before = findOwn(layers, server);
    if (before && isEverywhere(server, layers)) {
      const changes = [{ name: server, before, after: wrap(before, launcher), mark: 'command' }];
      return { changes, note: 'Codex has this server in every project, so it is protected in all of them.' };
    }
    const twin = `${server}-gated`;
    if (findEntry(codex, layers, twin))
      throw new InputError(`Codex already has a server ${twin}, whose name the gate needs. Unprotect or rename it.`);
    const entry = findEntry(codex, layers, server) ?? {};
    // In other projects this entry stands alone, and Codex does not start with one that has no command or URL.
    const off = { ...(before ?? ('url' in entry ? { url: entry.url } : { command: entry.command })), enabled: false };
    return {
      changes: [
        { name: twin, after: wrap(entry, launcher), mark: 'command' },
        { name: server, before, after: off, mark: 'enabled' },
      ],
      note:
        `The project's own file defines it, so Codex now knows it as ${twin}. ` +
        `Your config turns off the name ${server}, in other projects too.`,
    };
  },
  // Codex's own editor keeps the file's comments, and it is given only the keys that differ.
  async write(name, from, to, context) {
    const keys = Object.keys({ ...from, ...to }).filter((key) => !isDeepStrictEqual(from?.[key], to?.[key]));
    const edit = (path: string, value: unknown) => ({ keyPath: path, mergeStrategy: 'replace', value: value ?? null });
    const path = `mcp_servers.${/^[\w-]+$/.test(name) ? name : JSON.stringify(name)}`;
    const edits = from && to ? keys.map((key) => edit(`${path}.${key}`, to[key])) : [edit(path, to)];
    await askAppServer(context, { 'config/batchWrite': { edits } }).catch((error) => {
      throw new InputError(`Codex did not change its config: ${messageOf(error) || 'no `codex` is on PATH'}`);
    });
  },
  findAnswerers: (_, context) =>
    ANSWERING_SETTINGS.flatMap(({ key, answers, effect }) => {
      const file = listConfigs(context).find((candidate) => readConfig(candidate, [key]) !== undefined);
      return file && answers(readConfig(file, [key])) ? `${key} in ${file}, which ${effect}` : [];
    }),
};

function declinesPrompts(policy: unknown): boolean {
  return policy === 'never' || (isRecord(policy) && isRecord(policy.granular) && !policy.granular.mcp_elicitations);
}

function userFile({ env }: RouteContext): string {
  return join(codexHome(env), 'config.toml');
}

function listConfigs(context: RouteContext): string[] {
  const own = userFile(context);
  const above = listAncestors(context.cwd);
  const top = above.findIndex((dir) => existsSync(join(dir, '.git')));
  const folders = above.slice(0, Math.max(top, 0) + 1);
  const isTrusted = [...folders, context.project].some(
    (dir) => readConfig(own, ['projects', dir, 'trust_level']) === 'trusted',
  );
  const shared = isTrusted ? folders.map((dir) => join(dir, '.codex', 'config.toml')) : [];
  return [...shared.filter((file) => file !== own), own];
}

function isEverywhere(server: string, layers: Layer[]): boolean {
  return layers.every(
    ({ isOwn, servers }) => isOwn || !Object.keys(pickTransport(codex, servers[server] ?? {})).length,
  );
}

function mergeTables(lower: Entry, upper: Entry): Entry {
  const merged = { ...lower };
  for (const [key, value] of Object.entries(upper)) {
    const below = lower[key];
    merged[key] = isRecord(below) && isRecord(value) ? mergeTables(below, value) : value;
  }
  return merged;
}

/** Codex hands a server only the variables that its entry names. The proxy applies `cwd` itself. */
function wrap(entry: Entry, launcher: string): Entry {
  const kept = { ...omitKeys(entry, [...HTTP_KEYS, 'cwd']), command: launcher, args: [] };
  if (!('url' in entry)) return kept;
  const { bearer_token_env_var: token, env_http_headers: named } = parseEntry(Http, entry);
  return { ...kept, env_vars: [token ?? [], Object.values(named)].flat() };
}
