// Measures the final confirmation against one run of the check, through the real hooks.
// Usage: node bench/confirmation.mjs FOLDER CHECK BUG.patch
// FOLDER is a scratch checkout with its dependencies installed. The patch is applied to it, and reversed as the fix.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { HOSTS } from '../test/support/payloads.mjs';

const [folder, check, patch] = process.argv.slice(2);
if (!patch) {
  console.error('Usage: node bench/confirmation.mjs FOLDER CHECK BUG.patch');
  process.exit(64);
}

const plugin = fileURLToPath(new URL('..', import.meta.url));
const cwd = realpathSync(folder);
const state = mkdtempSync(join(tmpdir(), 'donegate-bench-'));
const host = HOSTS.claude;
const { hooks } = JSON.parse(readFileSync(join(plugin, host.hooksFile), 'utf8'));
const session = randomUUID();

function fire(event, fields) {
  return execFileSync('/bin/sh', ['-c', hooks[event][0].hooks[0].command], {
    cwd,
    env: { ...process.env, DONEGATE_HOME: state, CLAUDE_PLUGIN_ROOT: plugin, CLAUDE_PROJECT_DIR: cwd },
    input: JSON.stringify({ session_id: session, cwd, hook_event_name: event, ...host.common, ...fields }),
    encoding: 'utf8',
  });
}

const stop = () => fire('Stop', { ...host.stop, last_assistant_message: 'Done.' });
const apply = (...flags) => execFileSync('git', ['apply', ...flags, resolve(patch)], { cwd });

/** Each record with the time since the one before, which is all that the gate spent on it. */
function readLedger() {
  const file = readdirSync(state, { recursive: true }).find((path) => path.endsWith('ledger.jsonl'));
  const records = readFileSync(join(state, file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return records.map((record, at) => ({ ...record, spentMs: Date.parse(record.at) - Date.parse(records[at - 1]?.at) }));
}

try {
  apply();
  try {
    const started = fire(
      ...host.typed('loop', `fix it --name bench --assurance light --until ${JSON.stringify(check)}`),
    );
    if (!started.includes('additionalContext')) throw new Error(`The run did not start: ${started}`);
    const verdict = stop();
    if (readLedger().at(-1).type !== 'continued') throw new Error(`The patch must make the check fail: ${verdict}`);
  } finally {
    apply('--reverse');
  }
  const red = readLedger();
  const reply = stop();
  const green = readLedger().slice(red.length);
  if (green.at(-1)?.type !== 'finished') throw new Error(`The run is not done: ${reply}`);

  const spent = (isChosen) => green.filter(isChosen).reduce((sum, { spentMs }) => sum + spentMs, 0);
  const checkMs = green.find(({ run }) => run?.purpose === 'current').run.durationMs;
  const roomMs = green.find(({ run }) => run?.purpose === 'room').run.durationMs;
  const confirmationMs = spent(({ type, run }) => type === 'audited' || run?.purpose === 'room');
  const ratio = (ms) => (ms / checkMs).toFixed(2);
  const onRed = red.filter(({ type, run }) => type === 'audited' || (run && !/base|current/.test(run.purpose)));
  console.log(`one check          ${checkMs} ms`);
  console.log(`confirmation       ${ratio(confirmationMs)} checks`);
  console.log(`  audit            ${ratio(spent(({ type }) => type === 'audited'))}`);
  console.log(`  room, set-up     ${ratio(spent(({ run }) => run?.purpose === 'room') - roomMs)}`);
  console.log(`  room, the check  ${ratio(roomMs)}`);
  console.log(`calibration        ${ratio(spent(({ run }) => run?.purpose === 'calibration'))} checks, once a run`);
  console.log(`on a red pass      ${onRed.length} audits or rooms`);
  console.log(`load average       ${loadavg()[0].toFixed(1)}`);
} finally {
  rmSync(state, { recursive: true, force: true });
  rmSync(join(cwd, '.donegate/bench'), { recursive: true, force: true });
}
