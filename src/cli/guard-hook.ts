// The PreToolUse hook. It runs before every tool call, so it is bundled alone and opens no stream.
// If it dies, hooks/launch denies the call.
import { readFileSync, writeSync } from 'node:fs';
import { findHost } from '../hosts/hosts.ts';
import { onToolCall } from '../hosts/on-tool-call.ts';
import { parsePayload } from '../hosts/payload.ts';

export { warmUp } from '../guard/warm-up.ts';

const output = onToolCall(findHost(process.argv[2]), parsePayload(readFileSync(0, 'utf8')));
if (output) writeSync(1, JSON.stringify(output));
// Skips the teardown of the heap.
process.exit();
