// The terminal twins of the skills.
import { parseArgs } from 'node:util';
import { CONTROLS } from '../../engine/control.ts';
import { FLAGS, readFlags } from '../../engine/typed/flags.ts';
import type { Typed } from '../../engine/typed/line.ts';
import { isAgentShell } from '../../hosts/hosts.ts';
import { UsageError } from '../../run/errors.ts';
import { type Command, print, terminalCaller } from '../command.ts';

export const run: Command = async (args, name) => {
  const control = CONTROLS.get(name);
  if (!control) throw new Error(`${name} is no control`);
  const typed = control.flags.length > 0 ? splitArgs(args) : { text: args.join(' '), flags: [] };
  const flags = readFlags(typed, control.flags);
  if (isAgentShell() || !process.stdin.isTTY) {
    throw new UsageError(
      `Only the user can ${name}: it needs a terminal, outside any agent's shell. ` +
        `In a conversation, type /donegate:${name} (Claude Code) or $donegate:${name} (Codex).`,
    );
  }
  const { toUser = '', toAgent } = await control.carryOut(terminalCaller(), typed.text.trim(), flags);
  print(toUser);
  if (toAgent && name !== 'loop') print('The agent goes on at your next message in its conversation.');
  return 0;
};

function splitArgs(args: string[]): Typed {
  const options = Object.entries(FLAGS).map(
    ([flag, about]) => [flag, { type: 'example' in about ? 'string' : 'boolean' }] as const,
  );
  const { positionals, tokens } = parseArgs({
    args,
    options: Object.fromEntries(options),
    strict: false,
    tokens: true,
  });
  return { text: positionals.join(' '), flags: tokens.filter((token) => token.kind === 'option') };
}
