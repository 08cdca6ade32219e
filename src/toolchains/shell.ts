import type { Toolchain } from './toolchain.ts';
export const shell: Toolchain = {
  name: 'shell',
  sources: 'sh bash',
  testFiles: { certain: ['*.bats'] },
  settings: [{ name: 'shellcheck', tools: 'shellcheck', globs: ['.shellcheckrc'] }],
  programs: { runners: 'bats', linters: 'shellcheck' },
  marks: [['shellcheck', /(?<=# ?)shellcheck disable/g]],
  quirks: { entries: [[/\.bats$/, /^(?=@test )|(?<=^\}\n)/m, /^@test .*/]] },
};
