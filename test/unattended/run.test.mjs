// `donegate run` against a stand-in for Claude Code, for failures that the real one cannot be made to show quickly.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeProject } from '../support/project.mjs';

const JOB = ['run', 'find the answer', '--until', 'sh check.sh', '--assurance', 'light', '--host', 'claude', '--json'];

/** The stand-in fires the prompt hook as the host would, and then goes on with `rest`. */
function withHost(rest) {
  const project = makeProject();
  const bin = join(project.scratch, 'bin');
  mkdirSync(bin);
  const script = `#!/bin/sh
[ "$1" = plugin ] && echo '[]' && exit
echo "$*" >> "$HOME/starts"
printf '{"hook_event_name":"UserPromptExpansion","session_id":"one","command_name":"%s"}' "$(cut -c2-)" |
  "$2/hooks/launch" claude prompt >/dev/null
echo '{"type":"assistant","session_id":"one"}'
${rest}
`;
  writeFileSync(join(bin, 'claude'), script, { mode: 0o755 });
  project.env.PATH = `${bin}:${project.env.PATH}`;
  return (...args) => {
    const { status, stdout, stderr } = project.cli([...JOB, ...args]);
    const starts = readFileSync(join(project.env.HOME, 'starts'), 'utf8').trim().split('\n');
    return { status, stderr, reasons: JSON.parse(stdout).reasons, starts };
  };
}

const failWith = (result) => `echo '${JSON.stringify({ type: 'result', is_error: true, result })}'; exit 1`;

test.for([
  [['run', '--host', 'claude'], 'Give a goal'],
  [['run', 'fix it'], '--host claude or --host codex'],
  [['run', 'fix it', '--host', 'gemini'], 'Unknown host'],
  [['run', 'fix it', '--host', 'codex', '--for', '2'], 'needs a length of time'],
  [['run', 'fix it', '--host', 'codex', '--abandon'], 'Unknown flag --abandon'],
])('%j is wrong usage', ([args, words]) => {
  expect(makeProject().cli(args)).toMatchObject({ status: 64, stderr: expect.stringContaining(words) });
});

test('an agent cannot start a run', () => {
  const project = makeProject();
  const { status, stderr } = project.cli(JOB, { env: { ...project.env, CODEX_THREAD_ID: 'one' } });
  expect({ status, stderr }).toEqual({ status: 64, stderr: expect.stringContaining('Only the user can') });
});

test('a Stop hook that never fires is named after three starts, none with a right that was not asked for', () => {
  const { status, reasons, starts } = withHost('exit 0')('--', '--model', 'small');
  expect(status).toBe(2);
  expect(reasons).toMatchObject([{ detail: expect.stringContaining('Stop hook does not fire') }]);
  const plain = '--model small --print --output-format stream-json --verbose';
  expect(starts.map((line) => line.replace(/^--plugin-dir .+? (?=--model)/, ''))).toEqual([
    plain,
    `${plain} --resume one`,
    plain,
  ]);
});

test('a run that the user takes over in a conversation is left there', () => {
  const typed = '{"hook_event_name":"UserPromptExpansion","session_id":"two","command_name":"donegate:resume"}';
  const { status, starts } = withHost(`echo '${typed}' | "$2/hooks/launch" claude prompt >/dev/null`)();
  expect({ status, starts }).toMatchObject({ status: 1, starts: { length: 1 } });
});

test('a host that hangs is ended after the time limit', () => {
  const { status, reasons } = withHost('[ -e "$HOME/hung" ] || { touch "$HOME/hung"; sleep 600; }')('--for', '1s');
  expect(status).toBe(2);
  expect(reasons.map(({ code }) => code)).toEqual(['time_limit', 'check_failed']);
});

test('waiting for a usage limit does not use up the time limit', () => {
  const stop = `echo '{"hook_event_name":"Stop","session_id":"one"}' | "$2/hooks/launch" claude event >/dev/null`;
  const { status, stderr } = withHost(`case $(wc -l < "$HOME/starts") in
  *1) ${failWith('You have hit your Opus limit')} ;;
  *2) ${failWith('You are out of extra usage · resets 11:30am')} ;;
  *) echo 42 > answer.md; ${stop} ;;
esac`)('--for', '6s');
  expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringMatching(/again in 2s.*again in 4s/s) });
});

test('an outage is not waited out past the time limit', () => {
  const { status, reasons } = withHost(failWith('API Error: 529 Overloaded'))('--for', '5s');
  expect({ status, reasons }).toMatchObject({
    status: 2,
    reasons: [{ code: 'api_error', detail: expect.stringMatching(/Overloaded.*time limit/) }],
  });
});

test('a failure that will not pass is not waited out', () => {
  const { stderr, reasons } = withHost(failWith('Invalid API key'))();
  expect(reasons).toMatchObject([{ code: 'api_error', detail: expect.stringContaining('Invalid API key') }]);
  expect(stderr).not.toContain('trying again in');
});
