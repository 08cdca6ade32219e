import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { reasonsOf } from '../../core/decide.ts';
import { userSettingsDir } from '../../system/ledger/places.ts';
import { maskerOf } from '../../system/secrets/known.ts';
import { oneLine } from '../../system/text/plain.ts';
import type { Run } from '../run.ts';

const TIMEOUT_SECONDS = 60;

// The hook does not wait, so the process group ends itself: with the command, or when the time is up.
const BOUNDED = `{ command -p sleep ${TIMEOUT_SECONDS}; kill -s KILL 0; } & /bin/sh -c "$1"; kill -s KILL 0`;

/** Calls the user's command. The facts hold the agent's words, so they never become part of a command line. */
export function notifyUser(run: Run, env: NodeJS.ProcessEnv): void {
  const { name, workdir, state } = run;
  const reasons = reasonsOf(state);
  const summary = [`${name} is ${state.phase}`, ...reasons.slice(0, 1).map(({ detail }) => detail)].join(': ');
  const child = spawn('/bin/sh', ['-c', BOUNDED, 'sh', state.settings.notify ?? ''], {
    // In the project, a relative path would name a file that the agent can write.
    cwd: existsSync(userSettingsDir()) ? userSettingsDir() : '/',
    env: {
      ...env,
      DONEGATE_RUN: name,
      DONEGATE_STATE: state.phase,
      DONEGATE_PASS: String(state.pass),
      DONEGATE_WORKDIR: workdir,
      DONEGATE_REASONS: [...new Set(reasons.map(({ code }) => code))].join(' '),
      DONEGATE_SUMMARY: oneLine(maskerOf(run)(summary)),
    },
    detached: true,
    stdio: 'ignore',
  });
  child.on('error', () => {}).unref();
}
