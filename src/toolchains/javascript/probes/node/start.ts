// Logs which tests run in this process, whatever the runner.
import { realpathSync } from 'node:fs';
import { probeAva } from './ava.ts';
import { probeEarlyExit } from './early-exit.ts';
import { keepGlobalInstalls } from './global-installs.ts';
import { probeJest } from './jest.ts';
import { quietly } from './log.ts';
import { probeMocha } from './mocha.ts';
import { probeNodeTest } from './node-test.ts';
import { probePlaywright } from './playwright.ts';
import { probeTape } from './tape.ts';
import { probeUvu } from './uvu.ts';
import { probeVitest } from './vitest.ts';
import { hideWorktrees } from './worktrees.ts';

const { env } = process;
const RUNNERS = [probeVitest, probeAva, probePlaywright, probeMocha, probeNodeTest, probeJest, probeTape, probeUvu];
const PACKAGE_MANAGER = /\/(?:npm-cli|pnpm|yarn[\w.-]*)(?:\.[cm]?js)?$/;

quietly(keepGlobalInstalls);

if (env.DONEGATE_TEST_LOG || env.DONEGATE_TEST_HANDOVER) {
  let entry = process.argv[1] ?? '';
  quietly(() => {
    entry &&= realpathSync.native(require.resolve(entry));
  });
  for (const probe of [...RUNNERS, probeEarlyExit]) quietly(() => probe(entry));
  quietly(hideWorktrees);
  // In a file of its own, since no other process should have to load a parser of shell.
  if (env.DONEGATE_TEST_LOG && PACKAGE_MANAGER.test(entry)) quietly(() => require(`${__dirname}/strict-pipes.cjs`));

  // The shim that started this process left the PATH, and a package script may need it again.
  const shims = env.DONEGATE_SHIMS;
  if (env.DONEGATE_TEST_LOG && shims && !env.PATH?.includes(shims)) env.PATH = `${shims}:${env.PATH}`;
}
