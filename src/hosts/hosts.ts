import type { HostFacts } from '../gate/policy.ts';
import { UsageError } from '../system/errors.ts';
import { claude } from './claude/host.ts';
import { codex } from './codex/host.ts';
import type { Host } from './host.ts';

const HOSTS: Host[] = [claude, codex];

export const HOST_IDS = HOSTS.map(({ id }) => id);

/** An agent on one host can reach the other, so the guard knows them all. */
export const hostFacts: HostFacts = {
  hostPrograms: HOSTS.flatMap(({ facts }) => facts.hostPrograms),
  hostSettings: HOSTS.flatMap(({ facts }) => facts.hostSettings),
  writableDirs: HOSTS.flatMap(({ facts }) => facts.writableDirs),
};

export function findHost(id: string | undefined): Host {
  const host = HOSTS.find((candidate) => candidate.id === id);
  if (!host) throw new UsageError(`Unknown host "${id}". The hosts are: ${HOST_IDS.join(', ')}.`);
  return host;
}

/** Whether an agent's shell started this process, however indirectly. */
export function isStartedByAgent(): boolean {
  return HOSTS.some(({ shellMarks }) => shellMarks.some((name) => process.env[name]));
}

/** Claude Code sets CLAUDECODE for its hooks as well, so it counts only for commands. */
export function isAgentShell(): boolean {
  return isStartedByAgent() || Boolean(process.env.CLAUDECODE);
}
