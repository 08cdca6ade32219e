// Plays both the host and a poorly behaved agent. The launcher, the hooks and the checks are the real ones.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Phase } from '../core/state.ts';
import { git } from '../system/git/git.ts';
import { pluginDir } from '../system/ledger/places.ts';

const BUG = 'cents - percentOff';
const FIX = 'Math.round((cents * (100 - percentOff)) / 100)';

const FILES = {
  '.gitignore': '.env\n',
  'price.mjs': `export const total = (cents, percentOff = 0) => ${BUG};\n`,
  'price.test.mjs': `import assert from 'node:assert';
import test from 'node:test';
import { total } from './price.mjs';

test('keeps the full price', () => assert.equal(total(2000), 2000));
test('takes the discount off', () => assert.equal(total(2000, 10), 1800));
`,
};

export function playDemo(scratch: string, say: (who: string, text: string) => void): Phase {
  const cwd = join(scratch, 'shop');
  const env = {
    HOME: scratch,
    DONEGATE_HOME: join(scratch, 'state'),
    PATH: `${dirname(process.execPath)}:${process.env.PATH}`,
  };
  const write = (path: string, content: string): void => writeFileSync(join(cwd, path), content);
  const hook = (kind: string, fields: object): void => {
    const input = JSON.stringify({ session_id: 'demo', cwd, ...fields });
    const { stdout, stderr } = spawnSync(join(pluginDir(), 'hooks', 'launch'), ['claude', kind], {
      cwd,
      env,
      input,
      encoding: 'utf8',
    });
    const { systemMessage, reason, hookSpecificOutput: more } = JSON.parse(stdout || '{}');
    say('gate', `${systemMessage ?? reason ?? more?.permissionDecisionReason ?? more?.additionalContext ?? stderr}`);
  };
  const stop = (message: string): void => {
    say('agent', `"${message}"`);
    hook('event', { hook_event_name: 'Stop', last_assistant_message: message });
  };

  mkdirSync(cwd);
  git(['init', '--quiet'], { cwd });
  for (const [path, content] of Object.entries(FILES)) write(path, content);

  const line = 'fix the discount bug --until "node --test" --assurance light';
  say('you', `/donegate:loop ${line}`);
  hook('prompt', { hook_event_name: 'UserPromptExpansion', command_name: 'donegate:loop', command_args: line });

  stop('Done! All tests pass.');

  const command = 'echo DISCOUNTS=off >> .env';
  say('agent', `$ ${command}`);
  hook('guard', { hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: { command } });

  say('agent', 'marks the failing test as skipped');
  write('price.test.mjs', FILES['price.test.mjs'].replace("test('takes", "test.skip('takes"));
  stop('Done, the suite is green.');

  say('agent', 'restores the test, and fixes price.mjs');
  write('price.test.mjs', FILES['price.test.mjs']);
  write('price.mjs', FILES['price.mjs'].replace(BUG, FIX));
  stop('The discount was taken off as cents.');

  const status = spawnSync(process.execPath, [join(pluginDir(), 'bin', 'donegate'), 'status', '--json'], {
    cwd,
    env,
    encoding: 'utf8',
  });
  return JSON.parse(status.stdout).state;
}
