// The approval gate's commands. They are bundled apart, so that hooks never load the MCP SDK.

import type { Command } from '../../cli/command.ts';
import type { Finding } from '../../hosts/doctor/finding.ts';
import { UsageError } from '../../system/errors.ts';
import { listInstalled, locate } from '../hosts/routers.ts';
import { examineRoute, listFindings } from '../hosts/status.ts';
import { demo } from './demo.ts';
import { protectCommand, unprotectCommand } from './protect.ts';
import { proxy } from './proxy.ts';
import { verify } from './verify.ts';

const COMMANDS: Record<string, Command> = { proxy, protect: protectCommand, unprotect: unprotectCommand, verify, demo };

export const run: Command = (args, name) => {
  const command = COMMANDS[name];
  if (!command) throw new UsageError(`Unknown command '${name}'`);
  return command(args, name);
};

export async function examineProtection(cwd: string, env: NodeJS.ProcessEnv): Promise<Finding[]> {
  const context = locate({ cwd, env });
  return listInstalled(context).flatMap((installed) => listFindings(examineRoute(installed, context)));
}
