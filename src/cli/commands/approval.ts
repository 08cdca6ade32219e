// The approval gate is a bundle of its own, so that hooks never load the MCP SDK.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as Approval from '../../approval/commands/main.ts';
import { pluginDir } from '../../system/ledger/places.ts';
import type { Command, Help } from '../command.ts';

const GUARD_FLAGS = {
  '--guard TOOL...': "tools that wait: a name, a glob, or 'deploy?env=prod'",
  '--guard-writes': 'every tool that is not marked read-only waits',
};

export const helps: Record<string, Help> = {
  protect: {
    summary: "make a server's tools wait for your approval",
    usage: ['SERVER [FLAGS] [--host claude|codex] [--json]', '--status [SERVER] [--json]', '--pending'],
    flags: {
      ...GUARD_FLAGS,
      '--status': 'show what is gated, and what is not',
      '--pending': 'print each waiting call in full',
    },
    examples: ['notes --guard delete_all_notes', '--status'],
  },
  unprotect: {
    summary: 'take a server out from behind the approval gate',
    usage: ['SERVER [--host claude|codex]'],
    examples: ['notes'],
  },
  proxy: {
    summary: 'the approval gate itself, in front of one server',
    usage: ['FLAGS -- COMMAND...', 'FLAGS --url URL [--header HEADER]...'],
    flags: {
      ...GUARD_FLAGS,
      '--name NAME': "the server's name in prompts and receipts",
      '--receipts DIR': 'where receipts go',
    },
    examples: ['--guard write_file -- node server.js'],
  },
  verify: {
    summary: 'check a signed receipt',
    usage: ['PATH --key PUBLIC_KEY [--json]'],
    examples: ['receipt.json --key public.pem'],
  },
};

export function loadApproval(): typeof Approval {
  const bundle = join(pluginDir(), 'dist', 'approval.cjs');
  return createRequire(bundle)(bundle);
}

export const run: Command = (args, name) => loadApproval().run(args, name);
