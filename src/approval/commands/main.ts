// The approval gate's commands. They are bundled apart, so that hooks never load the MCP SDK.

import type { Finding } from '../../hosts/doctor/finding.ts';
import { listInstalled, locate } from '../hosts/routers.ts';
import { examineRoute, listFindings } from '../hosts/status.ts';

export { demo } from '../demo.ts';
export { protectCommand, unprotectCommand } from './protect.ts';
export { proxy } from './proxy.ts';
export { verify } from './verify.ts';

export async function examineProtection(cwd: string, env: NodeJS.ProcessEnv): Promise<Finding[]> {
  const context = locate({ cwd, env });
  return listInstalled(context).flatMap((installed) => listFindings(examineRoute(installed, context)));
}
