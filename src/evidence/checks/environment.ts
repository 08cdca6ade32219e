import { join } from 'node:path';
import { fromAll, mergeVariables } from '../../toolchains/lookup.ts';
import { installShims } from './shims.ts';

export interface ProbeSetup {
  /** A private folder that lasts as long as the check. */
  scratch: string;
  root: string;
  probesDir: string;
  inherited?: NodeJS.ProcessEnv;
  env?: Record<string, string>;
}

const SHIMS = { variable: 'PATH', separator: ':', copy: 'DONEGATE_SHIMS' };
const OF_AN_OUTER_CHECK = /^DONEGATE_(?:TEST_|ROOT$|ROOM_)/;

export const logPath = (scratch: string) => join(scratch, 'tests.jsonl');

/** Lays out the probes in the scratch folder, and gives the environment that loads them. */
export function prepareEnvironment({
  scratch,
  root,
  probesDir,
  inherited = process.env,
  env,
}: ProbeSetup): NodeJS.ProcessEnv {
  const base = { ...withoutOuterRunner(inherited), ...mergeVariables(fromAll('variables')), ...env };
  const shims = { ...SHIMS, prepare: () => installShims(scratch, probesDir, base.PATH ?? '') };
  for (const { variable, separator, copy, prepare } of [shims, ...fromAll('probes')]) {
    base[copy] = prepare(scratch, probesDir, base[variable]);
    base[variable] = [base[copy], base[variable]].filter(Boolean).join(separator);
  }
  return { ...base, DONEGATE_TEST_LOG: logPath(scratch), DONEGATE_TEST_PROBES: probesDir, DONEGATE_ROOT: root };
}

/** donegate may itself be running inside a test runner, or inside another donegate's check. */
function withoutOuterRunner(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const patterns = [OF_AN_OUTER_CHECK, ...fromAll('outerVariables')];
  const kept = Object.fromEntries(Object.entries(env).filter(([name]) => !patterns.some((each) => each.test(name))));
  for (const { variable, separator, copy } of [SHIMS, ...fromAll('probes')]) {
    const [list, item] = [env[variable], env[copy]];
    kept[variable] = (item ? list?.replaceAll(item + separator, '').replaceAll(item, '') : list) || undefined;
  }
  return kept;
}
