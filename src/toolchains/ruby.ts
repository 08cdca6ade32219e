import type { Toolchain } from './toolchain.ts';

export const ruby: Toolchain = {
  name: 'ruby',
  runners: [{ starts: ['rspec', 'bundle exec rspec'], needs: { files: ['Gemfile'] }, valued: '-e --example' }],
  versionFlags: { '--version': 'ruby gem bundle', '-v': 'ruby' },
  vendoring: { folder: 'vendor/bundle', lockfile: 'Gemfile.lock' },
};
