import { join } from 'node:path';
import * as v from 'valibot';
import { parseJson } from '../../system/text/json.ts';
import type { Examiner, Place, Remark } from '../doctor/finding.ts';
import { talkTo } from '../doctor/program.ts';
import {
  composeFlip,
  findSetting,
  type Layer,
  nameLayer,
  PLUGIN,
  quoteOwnFolder,
  reportMissing,
} from '../doctor/settings.ts';
import { readJson, readLayers, type ScopedLayer } from './settings.ts';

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

export const examiner: Examiner = {
  name: 'Claude Code',
  program: 'claude',
  testedVersion: '2.1.358',
  update: 'claude update',
  async examine(place) {
    const copies = v.parse(Plugins, await ask(['plugin', 'list'], place)).filter(({ id }) => id === PLUGIN);
    const plugin = copies.find(({ enabled }) => enabled) ?? copies[0];
    const layers = readLayers(place);
    const problems = [
      ...(plugin ? examinePlugin(plugin, layers) : [reportMissing(await composeInstall(place))]),
      ...examineSwitches(layers, place.env),
    ];
    if (problems.length > 0) return problems;
    return [{ level: 'ok', text: `donegate ${plugin?.version} is enabled, and its hooks will fire here.` }];
  },
};

export function ask(args: string[], place: Place): Promise<unknown> {
  return talkTo(['claude', ...args, '--json'], place, async ({ lines }) => {
    let text = '';
    for await (const line of lines) text += line;
    return parseJson(text);
  });
}

async function composeInstall(place: Place): Promise<string> {
  const known = v.parse(v.array(v.object({ name: v.string() })), await ask(['plugin', 'marketplace', 'list'], place));
  const isKnown = known.some(({ name }) => name === 'donegate');
  const add = isKnown ? '' : `claude plugin marketplace add ${quoteOwnFolder()} && `;
  return `${add}claude plugin install ${PLUGIN}`;
}

function examinePlugin({ enabled, errors, installPath, scope }: Plugin, layers: ScopedLayer[]): Remark[] {
  const off = findSetting(layers, ENABLED, false);
  if (off) {
    const fix = off.isManaged ? undefined : `claude plugin enable ${PLUGIN} --scope ${off.scope}`;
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
