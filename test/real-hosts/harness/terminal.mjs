import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from './script.mjs';

let count = 0;

/** Runs a host's terminal UI under a tmux server of its own. */
export async function openTerminal(machine, { command, busy }) {
  machine.need('tmux');
  const socket = join(machine.root, `tmux-${++count}`);
  const tmux = (...args) => machine.must(['tmux', '-u', '-f', '/dev/null', '-S', socket, ...args]);
  await tmux('new-session', '-d', '-x', '120', '-y', '150', '-c', machine.project, ...command);

  /** The screen, with what has scrolled off it. */
  const capture = async () => (await tmux('capture-pane', '-p', '-J', '-S', '-')).replace(/ +$/gm, '').trimEnd();
  const waitUntil = (test, what) =>
    until(
      async () => {
        const screen = await capture();
        return test(screen) && screen;
      },
      async () => `${what} on this screen:\n${await capture()}`,
    );
  const squeeze = (text) => text.replace(/\s+/g, '');
  const countOf = (text, screen) => squeeze(screen).split(squeeze(text)).length;

  return {
    capture,
    /** Sends keys by their tmux names, such as `Escape`. */
    press: (...keys) => tmux('send-keys', ...keys),
    /** Types a line and sends it. */
    async type(line) {
      const before = countOf(line, await capture());
      // The space closes the list of completions, which would take the Enter.
      await tmux('send-keys', '-l', '--', `${line} `);
      await waitUntil((screen) => countOf(line, screen) > before, `the typed line ${line}`);
      // An Enter straight after fast typing counts as part of a paste.
      await sleep(300);
      await tmux('send-keys', 'Enter');
    },
    /** Waits for a pattern, or for text however it is wrapped, and returns the screen. */
    waitFor: (text) =>
      waitUntil((screen) => (text instanceof RegExp ? text.test(screen) : countOf(text, screen) > 1), text),
    waitUntilIdle: () => waitUntil((screen) => !busy.test(screen), 'the turn to end'),
  };
}
