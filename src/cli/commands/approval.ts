// The approval gate is a bundle of its own, so that hooks never load the MCP SDK.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as Approval from '../../approval/commands/main.ts';
import { pluginDir } from '../../system/ledger/places.ts';
import { defineCommand } from '../command.ts';

const HOST = { host: { choices: ['claude', 'codex'] } } as const;
const GUARDS = {
  guard: { value: 'TOOL...', isRepeatable: true, about: "tools that wait: a name, a glob, or 'deploy?env=prod'" },
  'guard-writes': { about: 'every tool that is not marked read-only waits' },
  expires: { value: '2m', about: 'how long a prompt waits, from 5s to 1h' },
} as const;

export const commands = {
  protect: defineCommand({
    summary: "make a server's tools wait for your approval",
    usage: ['SERVER [FLAGS] [--host claude|codex] [--json]', '--status [SERVER] [--json]', '--pending'],
    flags: {
      ...GUARDS,
      ...HOST,
      status: { about: 'show what is gated, and what is not' },
      pending: { about: 'print each waiting call in full' },
      json: {},
    },
    maxWords: 1,
    examples: ['notes --guard delete_all_notes', '--status'],
    run: ({ flags, words }) => loadApproval().protectCommand(flags, words[0]),
  }),

  unprotect: defineCommand({
    summary: 'take a server out from behind the approval gate',
    usage: ['SERVER'],
    flags: HOST,
    maxWords: 1,
    examples: ['notes'],
    run: ({ flags, words }) => loadApproval().unprotectCommand(flags, words[0]),
  }),

  proxy: defineCommand({
    summary: 'run the approval gate in front of one server',
    usage: ['FLAGS -- COMMAND...', 'FLAGS --url URL [--header HEADER]...'],
    flags: {
      ...GUARDS,
      url: { value: 'URL' },
      header: { value: 'HEADER', isRepeatable: true },
      name: { value: 'NAME', about: "the server's name in prompts and receipts" },
      receipts: { value: 'DIR', about: 'where receipts go' },
      // The launcher that `protect` writes gives this.
      route: { value: 'DIR', isHidden: true },
    },
    maxWords: Infinity,
    examples: ['--guard write_file -- node server.js'],
    run: ({ flags, words }) => loadApproval().proxy(flags, words),
  }),

  verify: defineCommand({
    summary: 'check a signed receipt',
    usage: ['PATH --key PUBLIC_KEY'],
    flags: { key: { value: 'PUBLIC_KEY' }, json: {} },
    maxWords: 1,
    examples: ['receipt.json --key public.pem'],
    run: ({ flags, words }) => loadApproval().verify(flags, words[0]),
  }),
};

export function loadApproval(): typeof Approval {
  const bundle = join(pluginDir(), 'dist', 'approval.cjs');
  return createRequire(bundle)(bundle);
}
