import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Place } from '../../hosts/doctor/finding.ts';
import { UsageError } from '../../system/errors.ts';
import { stateDir } from '../../system/ledger/places.ts';
import { findProject } from '../places.ts';
import { listRoutes } from '../routes/store.ts';
import { claudeCode } from './claude-code.ts';
import { codex } from './codex.ts';
import { listAncestors } from './config.ts';
import type { RouteContext, Router } from './router.ts';

export const ROUTERS: Router[] = [claudeCode, codex];

/** With nobody to ask, Claude Code cancels a prompt at once, and Codex cancels or declines it. */
export const SELF_ANSWERING_CLIENTS = ROUTERS.map(({ clientName }) => clientName);

export interface Installed {
  dir: string;
  router: Router;
  server: string;
}

export function chooseRouters(host: string | undefined): Router[] {
  const chosen = ROUTERS.filter(({ program }) => host === undefined || host === program);
  if (chosen.length > 0) return chosen;
  throw new UsageError(`Expected --host ${ROUTERS.map(({ program }) => program).join(' or ')}, and found ${host}`);
}

/** Outside git nothing marks the top of a project, so it is the nearest folder in which something is protected. */
export function locate({ cwd, env }: Place): RouteContext {
  const project = findProject(cwd);
  if (existsSync(join(project, '.git'))) return { cwd: realpathSync(cwd), env, project };
  const top = listAncestors(project).find((dir) => listRoutes(stateDir(), dir).length > 0) ?? project;
  return { cwd: top, env, project: top };
}

export function listInstalled({ project }: RouteContext): Installed[] {
  return [project, null]
    .flatMap((scope) => listRoutes(stateDir(), scope))
    .flatMap(({ dir, host, server }) =>
      ROUTERS.filter(({ program }) => program === host).map((router) => ({ dir, router, server })),
    );
}
