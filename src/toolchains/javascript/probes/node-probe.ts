// Preloaded into every Node process of a check. It logs which tests run, whatever the runner.
import { realpathSync } from 'node:fs';
import { probeEarlyExit } from './node/early-exit.ts';
import { keepGlobalInstalls } from './node/global-installs.ts';
import { probeJest } from './node/jest.ts';
import { quietly } from './node/log.ts';
import { probeMocha } from './node/mocha.ts';
import { probeNodeTest } from './node/node-test.ts';
import { probeVitest } from './node/vitest.ts';
import { hideWorktrees } from './node/worktrees.ts';

const { env } = process;
const PACKAGE_MANAGER = /\/(?:npm-cli|pnpm|yarn[\w.-]*)(?:\.[cm]?js)?$/;

quietly(keepGlobalInstalls);

if (env.DONEGATE_TEST_LOG || env.DONEGATE_TEST_HANDOVER) {
  let entry = process.argv[1] ?? '';
  quietly(() => {
    entry &&= realpathSync.native(require.resolve(entry));
  });
  for (const probe of [probeVitest, probeMocha, probeNodeTest, probeJest, probeEarlyExit]) quietly(() => probe(entry));
  quietly(hideWorktrees);
  // In a file of its own, since no other process should have to load a parser of shell.
  if (env.DONEGATE_TEST_LOG && PACKAGE_MANAGER.test(entry)) quietly(() => require(`${__dirname}/strict-pipes.cjs`));

  // The shim that started this process left the PATH, and a package script may need it again.
  const shims = env.DONEGATE_SHIMS;
  if (env.DONEGATE_TEST_LOG && shims && !env.PATH?.includes(shims)) env.PATH = `${shims}:${env.PATH}`;
}
