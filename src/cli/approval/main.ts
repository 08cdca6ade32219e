// The approval gate's commands. They are bundled apart, so that hooks never load the MCP SDK.
import type { Finding } from '../../hosts/doctor/finding.ts';
import { UsageError } from '../../run/errors.ts';
import type { Command } from '../command.ts';

const COMMANDS: Record<string, Command> = {};

export const run: Command = (args, name) => {
  const command = COMMANDS[name];
  if (!command) throw new UsageError(`Unknown command '${name}'`);
  return command(args, name);
};

export async function examineProtection(_cwd: string, _env: NodeJS.ProcessEnv): Promise<Finding[]> {
  return [];
}
