// Processes and folders that last for a while, and never longer than this process.
// Descriptor 3 of each script is a socket to this process. It closes when this process ends, even by SIGKILL.
import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';

const KEEPER = `
{ trap '' HUP INT TERM; read -r _ <&3; kill -s TERM 0; sleep 1; kill -s KILL 0; } &
trap : TERM
/bin/sh -c "$1" 3<&-
status=$?
trap '' PIPE
echo $status >&3
`;

// It is nobody's child, so a host that ends a hook's whole tree misses it. After a crash it lets the keepers go first.
const JANITOR = `
{
  read -r _ <&3 || sleep 2
  trap '' PIPE
  { sleep 60; rm -rf "$1"; echo "it took over a minute" >&3; kill -s KILL 0; } &
  /bin/sh "$1/cleanup.sh" >"$1/cleanup.log" 2>&1 3<&- || { echo "it ended with $?"; tail -n 5 "$1/cleanup.log"; } >&3
  rm -rf "$1" 2>/dev/null || { sleep 1; chmod -R u+rwx "$1"; rm -rf "$1"; } 2>&3
  kill -s KILL 0
} &
`;

export interface Background {
  /** Undefined while the command runs. */
  exitCode: () => number | undefined;
  /** Ends its whole process group. */
  stop: () => Promise<void>;
}

export function startCommand(command: string, cwd: string, env: NodeJS.ProcessEnv, outputFile: string): Background {
  const output = openSync(outputFile, 'a', 0o600);
  const child = spawn('/bin/sh', ['-c', KEEPER, 'sh', command], {
    cwd,
    env,
    detached: true,
    stdio: ['ignore', output, output, 'pipe'],
  });
  closeSync(output);
  const { heard, letGo } = hold(child);
  return { exitCode: () => (heard() ? Number.parseInt(heard(), 10) : undefined), stop: letGo };
}

export interface Scratch {
  dir: string;
  /** Adds a shell command to run before the folder goes. The last to be added runs first. */
  defer: (command: string) => void;
  /** Runs those commands and removes the folder. Gives what went wrong, if anything did. */
  release: () => Promise<string>;
}

/** A private temporary folder that is cleaned up however this process ends. */
export function openScratch(): Scratch {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'donegate-drive-')));
  const commands: string[] = [];
  const save = (): void =>
    writeFileSync(join(dir, 'cleanup.sh'), ['status=0', ...commands, 'exit $status\n'].join('\n'));
  save();
  const { heard, letGo } = hold(
    spawn('/bin/sh', ['-c', JANITOR, 'sh', dir], { detached: true, stdio: ['ignore', 'ignore', 'ignore', 'pipe'] }),
  );
  return {
    dir,
    defer(command) {
      commands.unshift(`( ${command} ) || status=$?`);
      save();
    },
    release: () => letGo().then(heard),
  };
}

function hold(child: ChildProcess): { heard: () => string; letGo: () => Promise<void> } {
  const socket = child.stdio[3] as Duplex;
  let text = '';
  child.on('error', () => {
    text = '126';
  });
  socket.on('data', (chunk) => {
    text += chunk;
  });
  socket.on('error', () => {});
  const closed = new Promise<void>((resolve) => socket.once('close', () => resolve()));
  return {
    heard: () => text.trim(),
    letGo() {
      socket.write('\n');
      return closed;
    },
  };
}
