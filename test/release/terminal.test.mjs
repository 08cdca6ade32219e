// What the CLI looks like on a terminal and in a pipe, its help, and its completions.
import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { loadCommand, NAMES } from '../../src/cli/commands.ts';
import { renderHelp, renderOverview } from '../../src/cli/help.ts';
import { makeProject, PLUGIN, QUIZ } from '../support/project.mjs';
import { lacks } from '../support/tools.mjs';

const ESC = '\u001b';
const CLEAR = `\r${ESC}[K`;
const onTerminal = (project, args, env) =>
  project.terminal(args, { env: { ...project.env, TERM: 'xterm-256color', ...env } }).stdout;

test('marks and errors are coloured only on a terminal that wants it', () => {
  const project = makeProject();
  const chat = project.start();
  project.write('answer.md', '42\n');
  chat.stop();
  expect(onTerminal(project, ['status'])).toContain(`${ESC}[32m✔${ESC}[39m find-answer · done`);
  expect(onTerminal(project, ['status', 'typo'])).toContain(`${ESC}[31mdonegate:${ESC}[39m No run`);
  expect(onTerminal(project, ['diff'])).toContain(`${ESC}[31m-0${ESC}[39m\r\n${ESC}[32m+42${ESC}[39m`);
  for (const plain of [
    onTerminal(project, ['status'], { NO_COLOR: '1' }),
    onTerminal(project, ['status'], { TERM: 'dumb' }),
    onTerminal(project, ['status', 'typo', '--json']),
    project.cli(['status'], { env: { ...project.env, TERM: 'xterm-256color' } }).stdout,
  ]) {
    expect(plain).toContain('find-answer');
    expect(plain).not.toContain(ESC);
  }
});

test('a slow check shows a line of progress on stderr, which is gone before the result', () => {
  const project = makeProject({ ...QUIZ, 'check.sh': `sleep 1.2\n${QUIZ['check.sh']}` });
  const drawn = onTerminal(project, ['loop', 'find the answer', '--until', 'sh check.sh']).split(CLEAR);
  expect(drawn[1]).toMatch(/^The gate is at work… \d+s$/);
  expect(drawn.length).toBeGreaterThan(3);
  expect(stripVTControlCharacters(drawn.at(-1))).toMatch(/^. find-answer · /);

  expect(onTerminal(project, ['export'])).toContain(`${CLEAR}Writing the archive…`);
  expect(onTerminal(project, ['export', '-o', 'b.tar.gz'], { TERM: 'dumb' })).not.toContain('Writing');
  expect(project.cli(['export', '-o', 'c.tar.gz'], { env: { ...project.env, TERM: 'xterm' } }).stderr).toBe('');
});

test('a reader that leaves early never makes an unfinished run look done', () => {
  const project = makeProject();
  project.start();
  // The reader has closed the pipe before the writer starts.
  const exitOf = (command) =>
    project.sh(
      `rm -f ../gone; { until [ -e ../gone ]; do sleep 0.05; done; "${PLUGIN}/bin/donegate" ${command} || echo $? > ../code; } | { exec <&-; touch ../gone; }; cat ../code; rm ../code`,
    );
  expect([exitOf('status'), exitOf('watch')]).toEqual([expect.stringMatching(/^(1|141)\n/), '141\n']);
});

test.skipIf(!existsSync('/dev/full'))('output that does not fit the disk is an error', () => {
  const full = openSync('/dev/full', 'w');
  const { status, stderr } = makeProject().cli(['capabilities'], { stdio: ['ignore', full, 'pipe'] });
  closeSync(full);
  expect({ status, stderr }).toEqual({ status: 65, stderr: expect.stringMatching(/^donegate: .*ENOSPC.*\n$/) });
});

test('every help fits 24 lines of 80 columns, and every command has an example', async () => {
  const pages = [await renderOverview()];
  for (const name of NAMES) {
    pages.push(renderHelp(name, await loadCommand(name)));
    expect(pages.at(-1)).toContain(`For example:\n  donegate ${name}`);
  }
  for (const lines of pages.map((page) => page.split('\n')))
    expect([lines.slice(23), lines.filter((line) => line.length > 80)]).toEqual([[], []]);
});

const ZSHRC = `autoload -Uz compinit; compinit -u -D; source ./completion
show() { print -r -- $BUFFER >> lines; exit }
zle -N show; bindkey '^T' show; PS1=READY`;

/** Types each argument and a Tab into an interactive zsh. */
const ZSH = `zmodload zsh/zpty
for line; do
  zpty shell ZDOTDIR=. zsh -d -i
  zpty -r shell seen '*READY*'
  zpty -wn shell "$line"$'\\t\\C-t'
  zpty -r shell >/dev/null
  zpty -d shell
done
cat lines`;

const SHELLS = {
  bash: [
    `source ./completion
    for line; do
      COMP_WORDS=($line); COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _donegate; echo "\${line% *} \${COMPREPLY[*]}"
    done`,
    'bash',
  ],
  zsh: [ZSH, 'zsh'],
  fish: [
    `source ./completion
    for line in $argv; echo (string replace -r ' \\S*$' '' $line) (complete -C $line | cut -f1); end`,
  ],
};

test.for(Object.keys(SHELLS))('%s completes commands, flags and their choices', (shell, { skip }) => {
  skip(lacks(shell));
  const project = makeProject({ '.zshrc': ZSHRC });
  project.write('completion', project.cli(['completion', shell]).stdout);
  const typed = ['donegate harv', 'donegate loop fix --max-p', 'donegate run --level del'];
  const env = { ...project.env, TERM: 'xterm', PATH: `${join(PLUGIN, 'bin')}:${project.env.PATH}` };
  const { stdout } = spawnSync(shell, ['-c', ...SHELLS[shell], ...typed], {
    cwd: project.dir,
    env,
    encoding: 'utf8',
    timeout: 60_000,
  });
  expect(stdout.trim().split(/ *\n/)).toEqual([
    'donegate harvest',
    'donegate loop fix --max-passes',
    'donegate run --level deliver',
  ]);
});
