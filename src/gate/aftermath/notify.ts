import { existsSync } from 'node:fs';
import { reasonsOf } from '../../core/decide.ts';
import { userSettingsDir } from '../../system/ledger/places.ts';
import type { Run } from '../../system/ledger/run.ts';
import { leaveRunning } from '../../system/process/supervisor.ts';
import { maskerOf } from '../../system/secrets/known.ts';
import { oneLine } from '../../system/text/plain.ts';

const TIMEOUT_MS = 60_000;

export interface Notice {
  name: string;
  workdir: string;
  state: string;
  pass: number;
  reasons: { code: string }[];
  summary: string;
}

export function notifyUser(run: Run, env: NodeJS.ProcessEnv): void {
  const { name, workdir, state } = run;
  const reasons = reasonsOf(state);
  const summary = [`${name} is ${state.phase}`, ...reasons.slice(0, 1).map(({ detail }) => detail)].join(': ');
  const facts = { name, workdir, state: state.phase, pass: state.pass, reasons, summary: maskerOf(run)(summary) };
  callNotify(state.settings.notify ?? '', facts, env);
}

/** Calls the user's command. The facts hold the agent's words, so they never become part of a command line. */
export function callNotify(
  command: string,
  { name, workdir, state, pass, reasons, summary }: Notice,
  env: NodeJS.ProcessEnv,
): void {
  leaveRunning(command, TIMEOUT_MS, {
    // In the project, a relative path would name a file that the agent can write.
    cwd: existsSync(userSettingsDir()) ? userSettingsDir() : '/',
    env: {
      ...env,
      DONEGATE_RUN: name,
      DONEGATE_STATE: state,
      DONEGATE_PASS: String(pass),
      DONEGATE_WORKDIR: workdir,
      DONEGATE_REASONS: [...new Set(reasons.map(({ code }) => code))].join(' '),
      DONEGATE_SUMMARY: oneLine(summary),
    },
  });
}
