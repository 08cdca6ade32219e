// What the hooks need from this machine, on any host.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import quote from 'shell-quote/quote.js';
import { attempt, messageOf } from '../../system/errors.ts';
import { isGitAtLeast } from '../../system/git/git.ts';
import { findRepository } from '../../system/git/repository.ts';
import { isWritable } from '../../system/ledger/files.ts';
import { homeDir, pluginDir, stateDir } from '../../system/ledger/places.ts';
import type { Finding } from './finding.ts';

const OLDEST_GIT = '2.32';

export function examineMachine(cwd: string): Finding[] {
  return [examineNode(), ...examineGit(), examineRepository(cwd), examineState()];
}

/** A host that is started from a desktop has a bare PATH. */
function examineNode(): Finding {
  const env = { ...process.env, HOME: homeDir(), PATH: '/usr/bin:/bin' };
  const found = spawnSync(join(pluginDir(), 'hooks', 'launch'), ['any', 'node'], { env, input: '', encoding: 'utf8' });
  if (found.status === 0)
    return { subject: 'Node', level: 'ok', text: `hooks find ${found.stdout.trim()}, even with a bare PATH` };
  const fix = `export DONEGATE_NODE=${quote([process.execPath])}`;
  return { subject: 'Node', level: 'note', text: "hooks find Node 20 only if it is on the host's PATH", fix };
}

function examineGit(): Finding[] {
  if (attempt(() => isGitAtLeast(OLDEST_GIT))) return [];
  return [{ subject: 'git', level: 'problem', text: `donegate needs git ${OLDEST_GIT} or later on PATH` }];
}

function examineRepository(cwd: string): Finding {
  try {
    return { subject: 'git', level: 'ok', text: `a run here would work in ${findRepository(cwd).workdir}` };
  } catch (error) {
    return { subject: 'git', level: 'note', text: messageOf(error) };
  }
}

function examineState(): Finding {
  let nearest = stateDir();
  while (!existsSync(nearest)) nearest = dirname(nearest);
  if (isWritable(nearest)) return { subject: 'State', level: 'ok', text: stateDir() };
  return {
    subject: 'State',
    level: 'problem',
    text: `${nearest} cannot be written`,
    fix: `chmod u+w ${quote([nearest])}`,
  };
}
