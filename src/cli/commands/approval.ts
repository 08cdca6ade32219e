// The approval gate is a bundle of its own, so that hooks never load the MCP SDK.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pluginDir } from '../../ledger/places.ts';
import type * as Approval from '../approval/main.ts';
import type { Command } from '../command.ts';

export function loadApproval(): typeof Approval {
  const bundle = join(pluginDir(), 'dist', 'approval.cjs');
  return createRequire(bundle)(bundle);
}

export const run: Command = (args, name) => loadApproval().run(args, name);
