import { spawnSync } from 'node:child_process';

/** Removes large folders quickly, and those too that a tool has left read-only. Gives what went wrong, if anything. */
export function removeFolders(folders: string[]): string | undefined {
  const script = 'rm -rf "$@" 2>/dev/null || { chmod -R u+rwX "$@"; rm -rf "$@"; }';
  const { status, stderr } = spawnSync('/bin/sh', ['-c', script, 'sh', ...folders]);
  return status === 0 ? undefined : String(stderr).trim();
}
