// The terminal twins of the skills.
import { TWINS, type Twin } from '../../gate/control.ts';
import { optionsOf, readFlags } from '../../gate/typed/flags.ts';
import { isAgentShell } from '../../hosts/hosts.ts';
import { UsageError } from '../../system/errors.ts';
import { print, withProgress } from '../../system/terminal.ts';
import { type Command, type Input, terminalCaller } from '../command.ts';

export const commands = Object.fromEntries(
  [...TWINS].map(([name, twin]): [string, Command] => [
    name,
    { ...twin, flags: optionsOf(twin.flags), maxWords: Infinity, run: (input) => carryOut(name, twin, input) },
  ]),
);

async function carryOut(name: string, twin: Twin, { words, given }: Input): Promise<number> {
  const text = words.join(' ').trim();
  const flags = readFlags({ text, flags: given }, twin.flags);
  if (isAgentShell() || !process.stdin.isTTY) {
    throw new UsageError(
      `Only the user can ${name}: it needs a terminal, outside any agent's shell. ` +
        `In a conversation, type /donegate:${name} (Claude Code) or $donegate:${name} (Codex).`,
    );
  }
  const { toUser = '', toAgent } = await withProgress('The gate is at work', () =>
    twin.carryOut(terminalCaller(), text, flags),
  );
  print(toUser);
  // A run that was started here has no conversation yet.
  const isStart = twin.flags.includes('name');
  if (toAgent && !isStart) print('The agent goes on at your next message in its conversation.');
  return 0;
}
