import { findHostProcess } from '../process/liveness.ts';
import type { Owner } from '../run/records.ts';
import type { Sandbox } from '../run/sandbox.ts';
import type { Host } from './host.ts';
import type { Payload } from './payload.ts';
import { readClaudeSandbox } from './sandbox/claude.ts';
import { readCodexSandbox } from './sandbox/codex.ts';

const SANDBOXES: Record<string, (payload: Payload) => Sandbox | undefined> = {
  claude: ({ cwd }) => readClaudeSandbox(process.env.CLAUDE_PROJECT_DIR || cwd),
  codex: readCodexSandbox,
};

/** All that a run keeps about the conversation that takes it up. */
export function describeOwner(host: Host, payload: Payload): Owner {
  return {
    host: host.id,
    session: payload.session_id,
    transcript: payload.transcript_path || undefined,
    process: findHostProcess(),
    sandbox: SANDBOXES[host.id]?.(payload),
  };
}
