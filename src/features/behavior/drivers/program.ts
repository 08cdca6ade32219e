import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import type { Step } from '../steps.ts';
import type { Surface } from './surface.ts';

const MAX_SHOWN_CHARACTERS = 2 ** 22;
const DRAIN_MS = 200;

const SIZED = 'stty cols 200 rows 50; eval "$DONEGATE_COMMAND"';
const SCRIPT =
  process.platform === 'darwin' ? `script -q /dev/null /bin/sh -c '${SIZED}'` : `script -qefc '${SIZED}' /dev/null`;
// Node's pipes are sockets, which macOS's `script` and `> /dev/stderr` refuse, so `cat` stands between.
const WRAPPERS = {
  run: '{ /bin/sh -c "$DONEGATE_COMMAND" </dev/null 3>&-; echo $? >&3; } 2>&1 | cat',
  terminal: `cat | { SHELL=/bin/sh ${SCRIPT} 3>&-; echo $? >&3; } 2>&1`,
};

/** `run` waits for the command's end. `terminal` gives it a pseudo-terminal, and goes on while it runs. */
export async function startProgram({ verb, text }: Step): Promise<Surface> {
  const child = spawn('/bin/sh', ['-c', verb === 'run' ? WRAPPERS.run : WRAPPERS.terminal], {
    env: { ...process.env, DONEGATE_COMMAND: text },
    stdio: ['pipe', 'pipe', 'inherit', 'pipe'],
  });
  const { stdin, stdout } = child;
  const status = child.stdio[3];
  if (!stdin || !stdout || !status) throw new Error('the shell did not start');
  let shown = '';
  let code: number | undefined;
  stdin.on('error', () => {});
  stdout.setEncoding('utf8').on('data', (chunk: string) => {
    process.stdout.write(stripVTControlCharacters(chunk));
    if (shown.length < MAX_SHOWN_CHARACTERS) shown += chunk;
  });
  const drained = once(stdout, 'close');
  const ended = once(status, 'data').then(async ([data]) => {
    stdin.end();
    // A daemon that the command left may hold the output open.
    await Promise.race([drained, sleep(DRAIN_MS * 10, undefined, { ref: false })]);
    code = Number(String(data));
  });
  if (verb === 'run') await ended;
  return {
    async read() {
      if (shown.length >= MAX_SHOWN_CHARACTERS) throw new Error('the program printed over 4 MB, too much to search');
      return stripVTControlCharacters(shown);
    },
    isLive: () => code === undefined,
    code: () => code,
    settle: () => Promise.race([ended, sleep(DRAIN_MS * 5)]),
    deeds: {
      async type(step) {
        // What follows is judged by the answer to this line, and not by what stood there before.
        shown = '';
        stdin.write(`${step.text}\n`);
      },
    },
  };
}
