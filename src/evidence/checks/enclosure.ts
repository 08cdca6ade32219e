// Runs a check inside another program, such as a sandbox, and tells that program's failures from the check's.

import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quoteWord } from '../../shell/text.ts';
import type { CommandOptions, Ending } from '../../system/process/run-command.ts';
import { END_ALL, newMark } from '../../system/process/supervisor.ts';

/** The words that go before the check's own, given a folder that the check must be able to write. */
export type Enclose = (scratch: string) => string[];

export const NOT_ENTERED = 'the sandbox did not start';

type Launch = Pick<CommandOptions, 'command' | 'cwd' | 'env' | 'graceMs'>;

export interface Enclosure extends Launch {
  correct: (ending: Ending) => Ending;
}

/** The check's variables are set inside: the outer program must load no probe, and may itself drop variables. */
export function buildEnclosure(enclose: Enclose, scratch: string, launch: Launch): Enclosure {
  const { command, cwd, env: wanted, graceMs = 0 } = launch;
  const mark = newMark();
  const script = join(scratch, 'run.sh');
  const entered = join(scratch, 'entered');
  const ended = join(scratch, 'ended');
  const changes = Object.keys({ ...process.env, ...wanted })
    .filter((name) => /^[a-z_]\w*$/i.test(name) && wanted[name] !== process.env[name])
    .map((name) => (wanted[name] === undefined ? `unset ${name}` : `export ${name}=${quoteWord(wanted[name])}`));
  const lines = [
    `true >${quoteWord(entered)} || exit`,
    ...changes,
    `cd ${quoteWord(cwd)} && ${mark} /bin/sh -c ${quoteWord(command)}`,
    'status=$?',
    `true >${quoteWord(ended)}`,
    // A sandbox kills what is left in it as it closes, so its daemons are given their time from inside.
    END_ALL,
    `PATH=/usr/bin:/bin:$PATH; end_all ${mark} ${graceMs / 1000} 2>/dev/null`,
    'exit $status',
  ];
  writeFileSync(script, lines.join('\n'), { mode: 0o600 });
  return {
    command: [...enclose(scratch), '/bin/sh', script].map(quoteWord).join(' '),
    cwd,
    env: process.env,
    correct(ending) {
      if (ending.kind !== 'exited' || existsSync(ended)) return ending;
      // Anthropic's runtime exits with 0 when its child is terminated.
      return existsSync(entered) ? { kind: 'killed' } : { kind: 'unstarted', reason: NOT_ENTERED };
    },
  };
}
