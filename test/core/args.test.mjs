// A command line, read by its command's declaration.
import { expect, test } from 'vitest';
import { readArgs } from '../../src/cli/args.ts';
import { loadCommand } from '../../src/cli/commands.ts';

const read = async (name, ...args) => readArgs(await loadCommand(name), args);

test.each([
  [['status', 'shop'], { runName: 'shop', words: [] }],
  [['status', '--run', 'shop', '--json'], { runName: 'shop', flags: { json: true } }],
  [['log', 'shop', '12'], { runName: 'shop', words: ['12'] }],
  [['log', '12', '--run=shop'], { runName: 'shop', words: ['12'] }],
  [['log', '12'], { runName: undefined, words: ['12'] }],
  [['export', '-o', 'a.tgz'], { flags: { output: 'a.tgz' } }],
  [['protect', 'notes', '--guard', 'a', 'b', '--json'], { words: ['notes'], flags: { guard: ['a', 'b'] } }],
  [['proxy', '--guard', 'a', '--', 'node', '--name', 'x'], { words: ['node', '--name', 'x'], flags: { guard: ['a'] } }],
  [['run', 'fix', '--host', 'codex', '--', '-m', 'x'], { words: ['fix'], passedOn: ['-m', 'x'] }],
  [['add', 'drop', '--force'], { words: ['drop', '--force'] }],
  [['loop', '修复--until', 'npm test'], { words: ['修复'], flags: { until: ['npm test'] } }],
  [['loop', 'fix', '—until=npm test'], { words: ['fix'], flags: { until: ['npm test'] } }],
  [['loop', 'fix', '--until', '“make”'], { flags: { until: ['make'] } }],
  [['loop', '--until', 'make', 'fix', 'it'], { words: ['fix', 'it'], flags: { until: ['make'] } }],
  [['loop', 'drop the —until flag'], { words: ['drop the —until flag'], given: [] }],
])('%j', async (args, expected) => {
  expect(await read(...args)).toMatchObject(expected);
});

test.each([
  [['status', 'a', '--run', 'b'], "Unexpected argument 'a'"],
  [['status', '--jsn'], 'Unknown flag --jsn. The flags here are: --json, --line, --run.'],
  [['recheck', '--until', '--json'], '--until needs a value'],
  [['recheck', '--base', 'a', '--base', 'b'], '--base is given twice'],
  [['loop', 'fix', '--until', 'npm', 'test'], '--until "npm test"'],
  [['loop', 'fix', '--until', '“npm', 'test”'], 'Type straight ones'],
])('%j is refused', async (args, message) => {
  await expect(read(...args)).rejects.toThrow(message);
});
