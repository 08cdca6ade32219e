// The part of each host that the guard does not need. It is kept apart from hosts.ts, which is in the guard's bundle.

import type { Sandbox } from '../core/sandbox.ts';
import type { HostServices } from '../gate/caller.ts';
import { services as claude } from './claude/services.ts';
import { services as codex } from './codex/services.ts';
import type { Examiner } from './doctor/finding.ts';
import type { Driver } from './headless/driver.ts';
import type { HostId } from './host.ts';
import type { Payload } from './payload.ts';

/** What few hooks need is loaded when it is asked for. */
interface Adapter {
  services: HostServices;
  /** The sandbox in which this conversation's agent works, if it is on. */
  readSandbox: (payload: Payload) => Promise<Sandbox | undefined>;
  /** For `donegate doctor`. */
  loadExaminer: () => Promise<Examiner>;
  /** For `donegate run`. */
  loadDriver: () => Promise<Driver>;
}

export const ADAPTERS: Record<HostId, Adapter> = {
  claude: {
    services: claude,
    readSandbox: async (payload) => (await import('./claude/sandbox.ts')).readSandbox(payload),
    loadExaminer: async () => (await import('./claude/doctor.ts')).examiner,
    loadDriver: async () => (await import('./claude/driver.ts')).driver,
  },
  codex: {
    services: codex,
    readSandbox: async (payload) => (await import('./codex/sandbox.ts')).readSandbox(payload),
    loadExaminer: async () => (await import('./codex/doctor.ts')).examiner,
    loadDriver: async () => (await import('./codex/driver.ts')).driver,
  },
};

export function hostServices(): Record<string, HostServices> {
  return Object.fromEntries(Object.entries(ADAPTERS).map(([id, { services }]) => [id, services]));
}
