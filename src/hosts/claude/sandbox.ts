// No payload says whether Claude Code's sandbox is on. Its settings do, and Anthropic's runtime, `srt`, applies them.
import { join, resolve } from 'node:path';
import { type Sandbox, SLOTS } from '../../core/sandbox.ts';
import { homeDir } from '../../system/ledger/places.ts';
import type { Payload } from '../payload.ts';
import { findLauncher, twinsIn } from '../sandbox.ts';
import { hostArguments, type Rights, readRights } from './rights.ts';

/** What Claude Code hides in the home folder unless told otherwise, and what it shows again within that. */
const CREDENTIALS = [
  ...['.ssh', '.gnupg', '.aws', '.azure', '.config/gcloud', '.okta', '.vault-token'],
  ...['.terraformrc', '.terraform.d/credentials.tfrc.json', '.claude/.credentials.json', '.claude/.device-keys.json'],
];
const PUBLIC_FILES = ['.ssh/known_hosts', '.ssh/allowed_signers'];

export function readSandbox(payload: Payload): Sandbox | undefined {
  const cwd = process.env.CLAUDE_PROJECT_DIR || payload.cwd;
  const layers = readRights(cwd, hostArguments());
  if (!decide(layers, ({ sandbox }) => sandbox.enabled)) return undefined;
  return {
    name: "Claude Code's sandbox",
    launcher: [findLauncher('srt') ?? 'srt', '--settings', SLOTS.policyFile, '--'],
    policy: {
      filesystem: describeFiles(layers, cwd),
      network: describeNetwork(layers),
      credentials: describeCredentials(layers),
      enableWeakerNestedSandbox: decide(layers, ({ sandbox }) => sandbox.enableWeakerNestedSandbox),
      enableWeakerNetworkIsolation: decide(layers, ({ sandbox }) => sandbox.enableWeakerNetworkIsolation),
    },
    remedy: '`srt` is missing or did not start; run `npm install -g @anthropic-ai/sandbox-runtime`, and resume',
  };
}

/** Of a single value the first source decides. Lists are joined. */
function decide<Value>(layers: Rights[], pick: (layer: Rights) => Value): Value | undefined {
  return layers.map(pick).find((value) => value !== undefined);
}

function describeFiles(layers: Rights[], cwd: string): object {
  const twinsOf = twinsIn(cwd);
  const withTwins = (paths: string[]): string[] => [...paths, ...paths.flatMap(twinsOf)];
  const listed = (key: keyof Rights['sandbox']['filesystem']): string[] =>
    layers.flatMap(({ sandbox, base }) => sandbox.filesystem[key].map((path) => locate(base, path)));
  // In a permission rule one slash stands for the settings' own folder, and two for the root.
  const ruled = (list: 'allow' | 'deny', tool: string): string[] =>
    layers.flatMap(({ permissions, base }) =>
      subjectsOf(permissions[list], tool).map((path) =>
        /^\/[^/]/.test(path) ? locate(base, `.${path}`) : locate(cwd, path),
      ),
    );
  const added = layers.flatMap(({ permissions }) => permissions.additionalDirectories.map((path) => locate(cwd, path)));
  const isHiding = decide(layers, ({ sandbox }) => sandbox.credentials.preset) !== 'none';
  const atHome = (paths: string[]): string[] => (isHiding ? paths.map((path) => join(homeDir(), path)) : []);
  const secrets = layers.flatMap(({ sandbox, base }) =>
    sandbox.credentials.files.map(({ path }) => locate(base, String(path))),
  );
  return {
    allowWrite: [cwd, SLOTS.writable, ...added, ...listed('allowWrite'), ...ruled('allow', 'Edit')],
    // What lies in these two can make the host or git run a program outside the sandbox.
    denyWrite: withTwins([join(cwd, '.claude'), join(cwd, '.git'), ...listed('denyWrite'), ...ruled('deny', 'Edit')]),
    denyRead: withTwins([...atHome(CREDENTIALS), ...secrets, ...listed('denyRead'), ...ruled('deny', 'Read')]),
    allowRead: withTwins([...atHome(PUBLIC_FILES), ...listed('allowRead')]),
  };
}

function describeNetwork(layers: Rights[]): object {
  const managed = layers.filter(({ isManaged }) => isManaged);
  const allowing = decide(managed, ({ sandbox }) => sandbox.network.allowManagedDomainsOnly) ? managed : layers;
  const fetched = (rules: string[]): string[] =>
    subjectsOf(rules, 'WebFetch').flatMap((subject) => /^domain:(.+\..+)/.exec(subject)?.[1] ?? []);
  return {
    allowedDomains: allowing.flatMap(({ sandbox, permissions }) => [
      ...sandbox.network.allowedDomains,
      ...fetched(permissions.allow),
    ]),
    deniedDomains: layers.flatMap(({ sandbox, permissions }) => [
      ...sandbox.network.deniedDomains,
      ...fetched(permissions.deny),
    ]),
    allowUnixSockets: layers.flatMap(({ sandbox }) => sandbox.network.allowUnixSockets),
    allowAllUnixSockets: decide(layers, ({ sandbox }) => sandbox.network.allowAllUnixSockets),
    allowLocalBinding: decide(layers, ({ sandbox }) => sandbox.network.allowLocalBinding),
  };
}

/** A secret that the agent sees only masked is withheld from a check altogether. */
function describeCredentials(layers: Rights[]): object {
  return {
    envVars: layers.flatMap(({ sandbox }) => sandbox.credentials.envVars.map(({ name }) => ({ name, mode: 'deny' }))),
  };
}

function subjectsOf(rules: string[], tool: string): string[] {
  return rules
    .filter((rule) => rule.startsWith(`${tool}(`) && rule.endsWith(')'))
    .map((rule) => rule.slice(tool.length + 1, -1));
}

function locate(base: string, path: string): string {
  return resolve(base, path.replace(/^~(?=\/|$)/, homeDir).replace(/\/\*\*$/, ''));
}
