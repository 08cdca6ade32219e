// An entry in the "local" scope is private to the user and the project, and hides all others of its name.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import * as v from 'valibot';
import { InputError } from '../../system/errors.ts';
import { homeDir } from '../../system/ledger/places.ts';
import { findAnswerers } from './claude-hooks.ts';
import { findEntry, findOwn, listAncestors, omitKeys, parseEntry } from './config.ts';
import type { RouteContext, Router } from './router.ts';

const Strings = v.optional(v.record(v.string(), v.string()), {});
const Stdio = v.object({ command: v.string(), args: v.optional(v.array(v.string()), []), env: Strings });
const Http = v.object({
  type: v.picklist(['http', 'streamable-http'], 'it fronts only stdio and streamable HTTP servers'),
  url: v.string(),
  headers: Strings,
  headersHelper: v.optional(v.never('it runs no helper. Put the headers in "headers"')),
});

export const claudeCode: Router = {
  program: 'claude',
  name: 'Claude Code',
  clientName: 'claude-code',
  transportKeys: ['type', 'command', 'args', 'env', 'url', 'headers', 'headersHelper'],
  listSources({ cwd, env, project }) {
    const file = join(env.CLAUDE_CONFIG_DIR || env.HOME || homeDir(), '.claude.json');
    const shared = listAncestors(cwd).map((dir) => join(dir, '.mcp.json'));
    return [
      { file, path: ['projects', project, 'mcpServers'], isOwn: true },
      ...[...shared, file].map((other) => ({ file: other, path: ['mcpServers'], isOwn: false })),
    ];
  },
  merge: ([first = {}]) => first,
  toTarget(entry, { cwd, env }) {
    const expand = (text: string): string =>
      text.replace(/\$\{(\w+)(?::-([^}]*))?\}/g, (whole, name, fallback) => env[name] ?? fallback ?? whole);
    const expandAll = (values: Record<string, string>): Record<string, string> =>
      Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expand(value)]));
    if ('url' in entry) {
      const { url, headers } = parseEntry(Http, entry);
      return { url: expand(url), headers: expandAll(headers) };
    }
    const { command, args, env: added } = parseEntry(Stdio, entry);
    return { command: expand(command), args: args.map(expand), env: { ...env, ...expandAll(added) }, cwd };
  },
  isEverywhere: () => false,
  plan(server, layers, launcher) {
    const options = omitKeys(findEntry(claudeCode, layers, server) ?? {}, [...claudeCode.transportKeys, 'oauth']);
    const after = { ...options, type: 'stdio', command: launcher, args: [], env: {} };
    const isHiding = layers.some(({ isOwn, servers }) => !isOwn && servers[server]);
    return {
      changes: [{ name: server, before: findOwn(layers, server), after, mark: 'command' }],
      note: isHiding ? '`claude mcp list` will warn that two scopes define it. Keep both.' : undefined,
    };
  },
  // Through its CLI, because running conversations write the same file.
  async write(name, from, to, context) {
    if (from) runMcp(['remove', name], context);
    if (to) runMcp(['add-json', name, JSON.stringify(to)], context);
  },
  findAnswerers,
};

function runMcp([verb = '', ...args]: string[], { cwd, env }: RouteContext): void {
  const options = { cwd, env, input: '', encoding: 'utf8', timeout: 60_000 } as const;
  const { status, stderr, error } = spawnSync('claude', ['mcp', verb, '--scope', 'local', ...args], options);
  if (status !== 0) throw new InputError(`\`claude mcp ${verb}\` failed: ${error?.message ?? stderr.trim()}`);
}
