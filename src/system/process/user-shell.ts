// The shell in which a command that the user typed means what it does in their terminal.
import { basename, isAbsolute } from 'node:path';
import { findProgram, isProgram } from './find-program.ts';

/** Neither reads a start-up file. zsh passes on a pattern that matches nothing, as commands written for sh expect. */
const OPTIONS = new Map([
  ['bash', ['--norc']],
  ['zsh', ['-f', '+o', 'nomatch', '+o', 'equals']],
]);

/** The words that go before `-c`: the user's own bash or zsh, else bash, else sh. */
export function userShell({ SHELL: own = '' }: NodeJS.ProcessEnv): string[] {
  const isUsable = OPTIONS.has(basename(own)) && isAbsolute(own) && isProgram(own);
  const shell = isUsable ? own : (['/bin/bash'].find(isProgram) ?? findProgram('bash') ?? '/bin/sh');
  return [shell, ...(OPTIONS.get(basename(shell)) ?? [])];
}
