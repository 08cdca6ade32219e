import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder } from '../system/disk.ts';
import type { TestCommand, Toolchain } from './toolchain.ts';

/** Where projects keep bats as a submodule. */
const OWN_BATS = ['test/bats', 'tests/bats', 'test/libs/bats', 'tests/libs/bats'].map((folder) => `${folder}/bin/bats`);

export const shell: Toolchain = {
  name: 'shell',
  checks: [findCheck],
  runners: [{ starts: ['bats', ...OWN_BATS], switches: '--tap -r --recursive', valued: '-f --filter' }],
  versionFlags: { '--version': 'bats' },
  reporters: [{ starts: ['bats'], prints: 'tap' }],

  sources: 'sh bash',
  testFiles: { certain: ['*.bats'], support: ['{setup_suite,test_helper}.bash'] },
  settings: [{ name: 'shellcheck', tools: 'shellcheck', globs: ['.shellcheckrc'] }],
  programs: { runners: 'bats', linters: 'shellcheck' },
  marks: [['shellcheck', /(?<=# ?)shellcheck disable/g]],
};

function findCheck(dir: string): TestCommand | undefined {
  const folder = ['test', 'tests', '.'].find((each) =>
    listFolder(join(dir, each)).some(({ name }) => name.endsWith('.bats')),
  );
  const program = OWN_BATS.find((path) => existsSync(join(dir, path))) ?? 'bats';
  return folder ? { command: `${program} ${folder}`, source: `the .bats files in ${folder}` } : undefined;
}
