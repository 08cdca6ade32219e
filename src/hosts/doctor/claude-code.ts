import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { askGit } from '../../git/git.ts';
import { decodeText } from '../../text/decode.ts';
import type { Examiner, Place, Remark } from './finding.ts';
import { talkTo } from './program.ts';
import { composeFlip, findSetting, type Layer, nameLayer, PLUGIN, quoteOwnFolder } from './settings.ts';

const MANAGED_FOLDER = process.platform === 'darwin' ? '/Library/Application Support/ClaudeCode' : '/etc/claude-code';
const ENABLED = ['enabledPlugins', PLUGIN];
/** The variables behind `--bare` and `--safe-mode`. */
const HOOKLESS_MODES = ['CLAUDE_CODE_SIMPLE', 'CLAUDE_CODE_SAFE_MODE'];

const Plugins = v.array(
  v.object({
    id: v.string(),
    version: v.string(),
    scope: v.string(),
    enabled: v.boolean(),
    installPath: v.optional(v.string(), ''),
    errors: v.optional(v.array(v.string()), []),
  }),
);
type Plugin = v.InferOutput<typeof Plugins>[number];

export const claudeCode: Examiner = {
  name: 'Claude Code',
  program: 'claude',
  testedVersion: '2.1.358',
  update: 'claude update',
  async examine(place) {
    const copies = v.parse(Plugins, await ask(['plugin', 'list'], place)).filter(({ id }) => id === PLUGIN);
    const plugin = copies.find(({ enabled }) => enabled) ?? copies[0];
    const layers = readLayers(place);
    const problems = [
      ...(plugin ? examinePlugin(plugin, layers) : [await reportMissing(place)]),
      ...examineSwitches(layers, place.env),
    ];
    if (problems.length > 0) return problems;
    return [{ level: 'ok', text: `donegate ${plugin?.version} is enabled, and its hooks will fire here.` }];
  },
};

function ask(args: string[], place: Place): Promise<unknown> {
  return talkTo(['claude', ...args, '--json'], place, async ({ lines }) => {
    let text = '';
    for await (const line of lines) text += line;
    return parseJson(text);
  });
}

async function reportMissing(place: Place): Promise<Remark> {
  const known = v.parse(v.array(v.object({ name: v.string() })), await ask(['plugin', 'marketplace', 'list'], place));
  const isKnown = known.some(({ name }) => name === 'donegate');
  const add = isKnown ? '' : `claude plugin marketplace add ${quoteOwnFolder()} && `;
  return { level: 'problem', text: 'donegate is not installed.', fix: `${add}claude plugin install ${PLUGIN}` };
}

function examinePlugin({ enabled, errors, installPath, scope }: Plugin, layers: Layer[]): Remark[] {
  const off = findSetting(layers, ENABLED, false);
  if (off) {
    const fix = off.isManaged ? undefined : `claude plugin enable ${PLUGIN} --scope ${findScope(off, layers)}`;
    return [{ level: 'problem', text: `donegate is disabled in ${nameLayer(off)}.`, fix }];
  }
  const install = `claude plugin install ${PLUGIN}`;
  if (!enabled) return [{ level: 'problem', text: 'donegate is installed, but not enabled here.', fix: install }];
  const hooks = join(installPath, 'hooks/hooks.json');
  const [damage] = readJson(hooks) ? errors : [`${hooks} is missing or is not JSON`];
  if (!damage) return [];
  const fix = `claude plugin uninstall ${PLUGIN} --scope ${scope} && ${install} --scope ${scope}`;
  return [{ level: 'problem', text: `The installed copy does not load: ${damage}.`, fix }];
}

function findScope(layer: Layer, layers: Layer[]): string {
  if (layer === layers.at(-1)) return 'user';
  return layer.file.endsWith('.local.json') ? 'local' : 'project';
}

function examineSwitches(layers: Layer[], env: NodeJS.ProcessEnv): Remark[] {
  const managed = layers.filter(({ isManaged }) => isManaged);
  const report = (key: string, among: Layer[]): Remark[] => {
    const layer = findSetting(among, [key], true);
    if (!layer) return [];
    const text = `The hooks are turned off by "${key}" in ${nameLayer(layer)}.`;
    return [{ level: 'problem', text, fix: composeFlip(layer, [key], parseJson) }];
  };
  // A plugin that the administrator enables obeys only the administrator's own switch.
  if (findSetting(managed, ENABLED, true)) return report('disableAllHooks', managed);
  const modes = HOOKLESS_MODES.filter((name) => /^(1|true|yes|on)$/i.test(env[name] ?? ''));
  return [
    ...report('disableAllHooks', layers),
    ...report('allowManagedHooksOnly', managed),
    ...modes.map((name): Remark => ({ level: 'problem', text: `${name} turns the hooks off.`, fix: `unset ${name}` })),
  ];
}

export function readLayers({ cwd, env }: Place): Layer[] {
  const dropIns = join(MANAGED_FOLDER, 'managed-settings.d');
  const names = existsSync(dropIns) ? readdirSync(dropIns).filter((name) => /^[^.].*\.json$/.test(name)) : [];
  const managed = [join(MANAGED_FOLDER, 'managed-settings.json'), ...names.sort().map((name) => join(dropIns, name))];
  const gitFolder = askGit(['rev-parse', '--path-format=absolute', '--git-common-dir'], { cwd });
  const own = [
    join(gitFolder ? dirname(gitFolder) : cwd, '.claude/settings.local.json'),
    join(cwd, '.claude/settings.local.json'),
    join(cwd, '.claude/settings.json'),
    join(env.CLAUDE_CONFIG_DIR || join(env.HOME || homedir(), '.claude'), 'settings.json'),
  ];
  return [...managed.toReversed(), ...own].map((file) => ({
    file,
    values: readJson(file),
    isManaged: managed.includes(file),
  }));
}

/** Claude Code passes over a file that it cannot read. */
export function readJson(file: string): unknown {
  try {
    return parseJson(decodeText(readFileSync(file)));
  } catch {
    return undefined;
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
