import { test as base } from 'vitest';
import { lacks } from '../../support/tools.mjs';
import { claudeCode } from './claude-code.mjs';
import { codex, codexDirect } from './codex.mjs';
import { createMachine } from './machine.mjs';

export { trustHooks } from './codex.mjs';
export { writeFiles } from './repository.mjs';
export * from './script.mjs';
export { claudeCode, codex, codexDirect };
export const HOSTS = [claudeCode, codex];

const extended = base.extend({
  async setUp({ skip, task, onTestFailed }, use) {
    const need = (...tools) => skip(lacks(...tools));
    need('namespaces', 'ip');
    // Vitest says nothing of a failure that a retry makes good.
    onTestFailed(() => {
      process.stderr.write(`Flaky? ${task.name}: ${task.result.errors.at(-1).message}\n`);
    });
    const machines = [];
    await use(async (options) => {
      machines.push(await createMachine({ ...options, need }));
      return machines.at(-1);
    });
    for (const machine of machines) await machine.close();
  },
});

/** `test`, with `setUp(options)` in its context to make a machine. These tests mostly wait, so they overlap. */
export const test = extended.concurrent;
