import { readFileSync } from 'node:fs';
import { findHost } from '../../hosts/hosts.ts';
import { onEvent } from '../../hosts/on-event.ts';
import { parsePayload } from '../../hosts/payload.ts';
import { printJson } from '../../system/terminal.ts';
import { defineCommand } from '../command.ts';

export const commands = {
  hook: defineCommand({
    summary: 'answer a hook event',
    usage: ['HOST'],
    maxWords: Infinity,
    examples: ['claude < payload.json'],
    async run({ words: [host] }) {
      const output = await onEvent(findHost(host), parsePayload(readFileSync(0, 'utf8')));
      if (output) printJson(output);
      return 0;
    },
  }),
};
