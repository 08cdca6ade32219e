// The part of Claude Code's settings that says what the agent may do.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import * as v from 'valibot';
import { parseJson } from '../../system/text/json.ts';
import { readJson, readLayers } from './settings.ts';

const texts = v.fallback(v.array(v.string()), []);
const flag = v.fallback(v.optional(v.boolean()), undefined);
const records = v.fallback(v.array(v.record(v.string(), v.unknown())), []);

function section<const Entries extends v.ObjectEntries>(entries: Entries) {
  return v.optional(v.pipe(v.fallback(v.record(v.string(), v.unknown()), {}), v.object(entries)), {});
}

const Rights = section({
  sandbox: section({
    enabled: flag,
    enableWeakerNestedSandbox: flag,
    enableWeakerNetworkIsolation: flag,
    filesystem: section({ allowWrite: texts, denyWrite: texts, allowRead: texts, denyRead: texts }),
    network: section({
      allowedDomains: texts,
      deniedDomains: texts,
      allowUnixSockets: texts,
      allowAllUnixSockets: flag,
      allowLocalBinding: flag,
      allowManagedDomainsOnly: flag,
    }),
    credentials: section({ preset: v.optional(v.unknown()), files: records, envVars: records }),
  }),
  permissions: section({
    allow: texts,
    deny: texts,
    additionalDirectories: texts,
    defaultMode: v.optional(v.unknown()),
  }),
});

export type Rights = v.InferOutput<typeof Rights> & {
  /** The folder from which its relative paths start. */
  base: string;
  isManaged: boolean;
};

/** One item for each source of settings, starting with the one that wins. `args` are Claude Code's own. */
export function readRights(cwd: string, args: string[]): Rights[] {
  const layers = readLayers({ cwd, env: process.env }).map(({ file, values, scope, isManaged }) => ({
    ...v.parse(Rights, values),
    base: isManaged || scope === 'user' ? dirname(file) : dirname(dirname(file)),
    isManaged,
  }));
  const given = valuesOf(args, '--settings').map((text) => ({
    ...v.parse(Rights, parseJson(text) ?? readJson(resolve(cwd, text))),
    base: cwd,
    isManaged: false,
  }));
  const managed = layers.filter(({ isManaged }) => isManaged);
  return [...managed, ...given.reverse(), ...layers.slice(managed.length)];
}

/** The value that follows each use of an option. */
export function valuesOf(args: string[], option: string): string[] {
  return args
    .flatMap((arg) => (arg.startsWith(`${option}=`) ? [option, arg.slice(option.length + 1)] : arg))
    .filter((_, index, all) => all[index - 1] === option);
}

/** The arguments of the Claude Code that started this hook. Only Linux shows them word by word. */
export function hostArguments(): string[] {
  const file = `/proc/${process.env.CLAUDE_PID}/cmdline`;
  return existsSync(file) ? readFileSync(file, 'utf8').split('\0') : [];
}
