import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import type { Examiner, Place, Remark } from '../doctor/finding.ts';
import {
  composeFlip,
  findSetting,
  type Layer,
  nameLayer,
  PLUGIN,
  quoteOwnFolder,
  reportMissing,
} from '../doctor/settings.ts';
import { codexHome } from './host.ts';
import { codexProgram } from './program.ts';
import { type Answers, type Hook, survey } from './survey.ts';

const ADD = `codex plugin add ${PLUGIN}`;
const UPGRADE = 'codex plugin marketplace upgrade donegate';
export const REVIEW = 'codex   # choose "Trust all and continue"';

const SWITCHES = [
  { path: ['features', 'hooks'], effect: 'All hooks are turned off' },
  { path: ['features', 'plugins'], effect: 'All plugins are turned off' },
  { path: ['plugins', PLUGIN, 'enabled'], effect: 'donegate is disabled' },
];

const DISTRUST = {
  untrusted: 'The hooks are not trusted yet',
  modified: 'The plugin has changed since its hooks were trusted',
};

export const examiner: Examiner = {
  name: 'Codex',
  program: codexProgram(),
  testedVersion: '0.177.3',
  update: 'codex update',
  async examine(place) {
    const answers = await survey(place);
    const layers = listLayers(answers);
    const hooks = answers['hooks/list'].data[0].hooks.filter(({ pluginId }) => pluginId === PLUGIN);
    const problems =
      hooks.length === 0
        ? explainAbsence(answers, layers)
        : [...findPendingCopy(answers, place), ...examineHooks(hooks, layers)];
    if (problems.length > 0) return problems;
    return [{ level: 'ok', text: `donegate's ${hooks.length} hooks are trusted, and will fire here.` }];
  },
};

function listLayers(answers: Answers): Layer[] {
  return answers['config/read'].layers
    .filter(({ disabledReason }) => !disabledReason)
    .map(({ name, config }) => ({
      file: name.dotCodexFolder ? join(name.dotCodexFolder, 'config.toml') : (name.file ?? `the ${name.type} settings`),
      values: config,
      isManaged: !['user', 'project'].includes(name.type),
    }));
}

function reportSwitch(layers: Layer[], path: string[], effect: string): Remark[] {
  const layer = findSetting(layers, path, false);
  if (!layer) return [];
  return [{ level: 'problem', text: `${effect} in ${nameLayer(layer)}.`, fix: composeFlip(layer, path, parse) }];
}

function explainAbsence(answers: Answers, layers: Layer[]): Remark[] {
  if (answers['configRequirements/read'].requirements?.allowManagedHooksOnly)
    return [{ level: 'problem', text: 'Your administrator allows only managed hooks (allow_managed_hooks_only).' }];
  const switches = SWITCHES.flatMap(({ path, effect }) => reportSwitch(layers, path, effect));
  if (switches.length > 0) return switches;

  const { plugins, marketplaces } = answers['config/read'].config;
  const known = marketplaces?.donegate;
  const add = known ? ADD : `codex plugin marketplace add ${quoteOwnFolder()} && ${ADD}`;
  const fix = known?.source_type === 'git' ? `${add} && ${UPGRADE}` : add;
  if (!plugins?.[PLUGIN]) return [reportMissing(fix)];
  const [{ warnings, errors }] = answers['hooks/list'].data;
  const causes = [...errors.map(({ message }) => message), ...warnings.filter((text) => text.includes('donegate'))];
  const cause = causes[0] ?? 'the installed copy or its hooks file is missing';
  return [{ level: 'problem', text: `Codex loads none of donegate's hooks: ${cause}.`, fix }];
}

/** Codex reinstalls from a git marketplace that it has never upgraded, and the new copy is not the trusted one. */
function findPendingCopy(answers: Answers, { env }: Place): Remark[] {
  const receipt = join(codexHome(env), '.tmp/marketplaces/donegate/.codex-marketplace-install.json');
  const isGit = answers['config/read'].config.marketplaces?.donegate?.source_type === 'git';
  if (!isGit || existsSync(receipt)) return [];
  const text = 'Codex will copy the plugin afresh during the next conversation, and stop trusting its hooks halfway.';
  return [{ level: 'problem', text, fix: UPGRADE, cause: 'untrusted' }];
}

function examineHooks(hooks: Hook[], layers: Layer[]): Remark[] {
  const disabled = hooks
    .filter(({ enabled }) => !enabled)
    .flatMap(({ key, eventName }): Remark[] => {
      const effect = `The ${eventName} hook is disabled`;
      const [remark] = reportSwitch(layers, ['hooks', 'state', key, 'enabled'], effect);
      return [remark ?? { level: 'problem', text: `${effect}.`, fix: 'codex   # turn it on under /hooks' }];
    });
  const distrusted = Object.entries(DISTRUST)
    .filter(([status]) => hooks.some(({ trustStatus }) => trustStatus === status))
    .map(
      ([, why]): Remark => ({
        level: 'problem',
        text: `${why}, so Codex skips them.`,
        fix: REVIEW,
        cause: 'untrusted',
      }),
    );
  return [...disabled, ...distrusted];
}
