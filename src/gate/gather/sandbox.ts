// Gives a check the limits of the agent's own commands, so that a test is no way out of the host's sandbox.

import { join } from 'node:path';
import { unsandboxedAsk } from '../../core/rules/checks.ts';
import { type Sandbox, SLOTS } from '../../core/sandbox.ts';
import { isAccepted } from '../../core/state.ts';
import { type Enclose, NOT_ENTERED } from '../../evidence/checks/enclosure.ts';
import type { Refusal } from '../../evidence/checks/refusals.ts';
import type { CheckOutcome } from '../../evidence/checks/run-check.ts';
import { groundsOf } from '../../evidence/room/clear.ts';
import { makePrivateDir, replaceFile } from '../../system/ledger/files.ts';
import { roomDirOf, sandboxCacheDir } from '../../system/ledger/places.ts';
import { fromAll } from '../../toolchains/lookup.ts';
import type { Run } from '../run.ts';

/** Fixed words, since the check may have seen hold-out files. */
const NEEDS: Record<Refusal, string> = {
  socket: 'it needs a port or a socket',
  program: 'it starts a program in a way that is refused there',
  file: 'it writes a file that is read-only there',
  network: 'it needs the network',
};

export function sandboxFor({ state }: Run, command: string): Sandbox | undefined {
  return isAccepted(state, unsandboxedAsk(command)) ? undefined : state.owner?.sandbox;
}

/** What `runCheck` needs in order to run a check on the tree at `root` in the sandbox. */
export function confine(run: Run, sandbox: Sandbox, root: string): { enclose: Enclose; env: Record<string, string> } {
  const cache = makePrivateDir(sandboxCacheDir(run));
  const enclose = (scratch: string): string[] => {
    const policy = JSON.stringify(fill(sandbox.policy ?? {}, root, [scratch, cache, ...groundsFor(run, root)]));
    // Not in the scratch folder, which the agent may be able to write.
    const file = join(run.dir, 'sandbox.json');
    replaceFile(file, policy);
    const values = { [SLOTS.policy]: policy, [SLOTS.policyFile]: file };
    return (sandbox.launcher ?? ['false']).map((word) => (Object.hasOwn(values, word) ? String(values[word]) : word));
  };
  return {
    enclose,
    env: Object.fromEntries(fromAll('homeCaches').map((name) => [name, join(cache, name.toLowerCase())])),
  };
}

/** Why the sandbox, and not the code, seems to have failed a check. */
export function blameSandbox(sandbox: Sandbox, { problem, refusals = [] }: CheckOutcome): string | undefined {
  if (problem?.includes(NOT_ENTERED)) return sandbox.remedy;
  const refusal = refusals.find((kind) => kind !== 'network' || !sandbox.isOnline);
  return refusal && NEEDS[refusal];
}

/** The clean room is the gate's own. In place, a check may write no more than the agent. */
function groundsFor(run: Run, root: string): string[] {
  if (root === run.workdir) return [];
  const { scratch, cache } = groundsOf(roomDirOf(run));
  return [scratch, cache].map(makePrivateDir);
}

function fill(value: unknown, root: string, writable: string[]): unknown {
  if (typeof value === 'string') {
    return value === SLOTS.writable ? writable[0] : value.replace(SLOTS.root, () => root);
  }
  if (Array.isArray(value)) {
    return value.flatMap((item) =>
      JSON.stringify(item).includes(SLOTS.writable)
        ? writable.map((folder) => fill(item, root, [folder]))
        : [fill(item, root, writable)],
    );
  }
  if (!value || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fill(item, root, writable)]));
}
