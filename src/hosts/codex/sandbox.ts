// Codex writes the agent's rights into the transcript before the prompt hook runs, and `codex sandbox` takes them back.
import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as v from 'valibot';
import { type Sandbox, SLOTS } from '../../core/sandbox.ts';
import type { Payload } from '../payload.ts';
import { findLauncher, twinsIn } from '../sandbox.ts';
import { readEdge, rowsIn } from '../transcript.ts';
import { codexProgram } from './program.ts';

const NAME = "Codex's sandbox";
const TAIL_BYTES = 16 * 2 ** 20;

const Entry = v.looseObject({ path: v.looseObject({ path: v.optional(v.string()) }), access: v.string() });

const Row = v.object({ type: v.string(), payload: v.optional(v.unknown()) });

const TurnContext = v.object({
  cwd: v.string(),
  permission_profile: v.looseObject({
    type: v.string(),
    file_system: v.optional(v.looseObject({ entries: v.optional(v.array(Entry)) })),
    network: v.optional(v.unknown()),
  }),
});

export function readSandbox({ transcript_path }: Payload): Sandbox | undefined {
  // On Linux this link leads to the very program that runs the conversation, even if that is not on PATH.
  const program = findLauncher('codex-linux-sandbox') ?? findLauncher('codex') ?? [codexProgram()].find(isAbsolute);
  if (!transcript_path) {
    // There Codex has no sandbox without that link.
    if (!program && process.platform === 'linux') return undefined;
    return { name: NAME, remedy: 'its limits are unknown, as Codex keeps no transcript here' };
  }
  const rows = rowsIn(
    readEdge(transcript_path, -TAIL_BYTES).filter((line) => /"(turn_context|session_meta)"/.test(line.slice(0, 200))),
    Row,
  );
  if (rows.length === 0) return undefined;
  const context = v.safeParse(TurnContext, rows.findLast(({ type }) => type === 'turn_context')?.payload);
  if (!context.success)
    return { name: NAME, remedy: "its limits are unknown, as Codex's transcript does not give them" };
  const { cwd, permission_profile: profile } = context.output;
  // An external sandbox holds Codex as a whole, hooks included.
  if (profile.type === 'disabled' || profile.type === 'external') return undefined;

  const entries = profile.file_system?.entries;
  const files = entries && { file_system: { ...profile.file_system, entries: extend(entries, cwd) } };
  return {
    name: NAME,
    launcher: [program ?? 'codex', 'sandbox', '--sandbox-state-json', SLOTS.policy, '--'],
    policy: { permissionProfile: { ...profile, ...files }, sandboxCwd: pathToFileURL(cwd).href },
    remedy: '`codex sandbox` did not start; put `codex` on PATH, and resume',
    isReadOnly: entries?.every(({ access }) => access !== 'write'),
    isOnline: profile.network === 'enabled',
  };
}

function extend(entries: v.InferOutput<typeof Entry>[], cwd: string): object[] {
  const twinsOf = twinsIn(cwd);
  const twins = entries
    .filter(({ access }) => access !== 'write')
    .flatMap((entry) => twinsOf(entry.path.path ?? '').map((path) => ({ ...entry, path: { ...entry.path, path } })));
  return [...entries, { path: { type: 'path', path: SLOTS.writable }, access: 'write' }, ...twins];
}
