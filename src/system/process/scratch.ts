// Temporary folders, and how they go again.

import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';
import { messageOf } from '../errors.ts';
import { isWritable } from '../ledger/files.ts';

// Descriptor 3 is a socket to this process, and closes when this process ends, even by SIGKILL. The janitor is nobody's
// child, so a host that ends a hook's whole tree misses it. After a crash it lets the commands be ended first.
const JANITOR = `
{
  read -r _ <&3 || sleep 3
  trap '' PIPE
  { sleep 60; rm -rf "$1"; echo "it took over a minute" >&3; kill -s KILL 0; } &
  /bin/sh "$1/cleanup.sh" >"$1/cleanup.log" 2>&1 3<&- || { echo "it ended with $?"; tail -n 5 "$1/cleanup.log"; } >&3
  rm -rf "$1" 2>/dev/null || { sleep 1; chmod -R u+rwx "$1"; rm -rf "$1"; } 2>&3
  kill -s KILL 0
} &
`;

/** A Unix socket's path may have 103 bytes on macOS, whose own temporary folder takes 56 of them. */
const MAX_TEMP_LENGTH = 40;

export interface Scratch {
  dir: string;
  /** Adds a shell command to run before the folder goes. The last to be added runs first. */
  defer: (command: string) => void;
  /** Runs those commands and removes the folder. Gives what went wrong, if anything did. */
  release: () => Promise<string>;
}

/** Where to make a folder that becomes a command's TMPDIR. */
export function shortTempDir(): string {
  return tmpdir().length > MAX_TEMP_LENGTH && isWritable('/tmp') ? '/tmp' : tmpdir();
}

/** A private temporary folder that is cleaned up however this process ends. */
export function openScratch(): Scratch {
  const dir = realpathSync(mkdtempSync(join(shortTempDir(), 'donegate-drive-')));
  const commands: string[] = [];
  const save = (): void =>
    writeFileSync(join(dir, 'cleanup.sh'), ['status=0', ...commands, 'exit $status\n'].join('\n'));
  save();
  const janitor = spawn('/bin/sh', ['-c', JANITOR, 'sh', dir], {
    detached: true,
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  const socket = janitor.stdio[3] as Duplex;
  const complaint = text(socket).catch(messageOf);
  return {
    dir,
    defer(command) {
      commands.unshift(`( ${command} ) || status=$?`);
      save();
    },
    async release() {
      socket.write('\n');
      return (await complaint).trim();
    },
  };
}

/** A new folder whose name starts with `prefix`, for as long as `use` takes. `use` must not be async. */
export function withTempFolder<T>(prefix: string, use: (folder: string) => T): T {
  const folder = mkdtempSync(prefix);
  try {
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Removes large folders quickly, and those too that a tool has left read-only. Gives what went wrong, if anything. */
export function removeFolders(folders: string[]): string | undefined {
  const script = 'rm -rf "$@" 2>/dev/null || { chmod -R u+rwX "$@"; rm -rf "$@"; }';
  const { status, stderr } = spawnSync('/bin/sh', ['-c', script, 'sh', ...folders]);
  return status === 0 ? undefined : String(stderr).trim();
}
