import { join } from 'node:path';
import {
  DRAFT_FOLDER,
  type Drive,
  FULL_AUDIT,
  type Reading,
  SCENARIO_ID,
  SCENARIO_NOTE,
  VERIFIER_DIR,
} from '../core/behavior.ts';
import { type Criterion, criteriaOf } from '../core/criteria.ts';
import { currentDrive, readingsOf } from '../core/drives.ts';
import { some } from '../core/phrases.ts';
import type { RunState } from '../core/state.ts';
import { notesFolder, outputDir, pluginDir } from '../system/ledger/places.ts';
import { oneLine } from '../system/text/plain.ts';
import type { RunView } from './view.ts';

export function describeDrives(state: RunState, criterion: Criterion): string {
  const parts = readingsOf(state, criterion).map((reading) => describeReading(state, reading));
  if (parts.length === 0) return `${criterion.scenario || 'the scenario'}: not driven`;
  const retired = criterion.scenario ? [] : state.behavior.retired.map((id) => `${id} was retired`);
  return [...parts, ...retired].join('; ');
}

/** What the agent is told at the start of a run that has scenarios. */
export function behaviorBriefing(run: RunView): string[] {
  const { state } = run;
  if (!criteriaOf(state).some(({ scenario }) => scenario !== undefined)) return [];
  const folder = notesFolder(run);
  const goal = state.goal.trim().toLowerCase();
  const isChosen = goal === FULL_AUDIT || SCENARIO_ID.test(goal) || Boolean(state.behavior.survey?.chosen.length);
  const isOpen = state.isScenario && !isChosen;
  return [
    `The gate launches and drives the app itself, as ${join(pluginDir(), 'skills', 'verify-behavior', 'SKILL.md')} explains.`,
    `The project's scenarios are listed in ${VERIFIER_DIR}/README.md, if it has any. Drafts go in ${folder}/${DRAFT_FOLDER}/, and the gate moves each there once it is proved.`,
    ...(isOpen ? [`Name the scenario for the goal in the front matter of ${folder}/${SCENARIO_NOTE}.`] : []),
  ].map((line) => oneLine(line, 8192));
}

/** An installed draft is gone from the agent's folder, which the agent would otherwise take for a loss. */
export function installNews({ behavior: { lastInstall }, pass }: RunState): string[] {
  if (lastInstall?.pass !== pass) return [];
  return [
    oneLine(`  The gate has proved what you drafted for ${some(lastInstall.ids)}, and moved it to ${VERIFIER_DIR}.`),
  ];
}

/** The files that show a criterion's scenario, as absolute paths. */
export function evidenceFiles(run: RunView, criterion: Criterion): string[] {
  return drivesOf(run.state, criterion).flatMap(({ folder, evidence }) =>
    evidence.map((file) => join(outputDir(run), folder, file)),
  );
}

export function screenshotsOf(run: RunView, criterion: Criterion): { file: string; caption: string }[] {
  return drivesOf(run.state, criterion).flatMap(({ scenario, on, folder, evidence }) =>
    evidence
      .filter((file) => file.endsWith('.png'))
      .map((file) => ({
        file: join(outputDir(run), folder, file),
        caption: `${criterion.id}: ${scenario} ${on === 'base' ? 'on the original code' : 'with the change'}, ${file}`,
      })),
  );
}

function drivesOf(state: RunState, criterion: Criterion): Drive[] {
  return readingsOf(state, criterion).flatMap((reading) =>
    (['base', 'work'] as const).flatMap((on) => currentDrive(state, reading, on) ?? []),
  );
}

function describeReading(state: RunState, reading: Reading): string {
  const { id, baseline } = reading;
  const drive = currentDrive(state, reading, 'work');
  const before = baseline && currentDrive(state, reading, 'base');
  const upkeep = state.behavior.upkeep.get(id);
  const notes = [
    ...(before ? [`on the original code: ${before.result === 'product-failure' ? 'fails' : before.result}`] : []),
    ...(upkeep ? [`verifier: ${upkeep}`] : []),
  ];
  const result = drive ? `${drive.result} in the running app: ${drive.detail.replace(/\.$/, '')}` : 'not driven';
  return `${id}: ${result}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}
