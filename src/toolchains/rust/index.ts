import { byPattern, byTables } from '../packages.ts';
import type { Toolchain } from '../toolchain.ts';
import { FILES } from './files.ts';
import { FORMATS } from './test-names.ts';

const SWITCHES = '-q --quiet --workspace --all --lib --bins --tests --all-targets --all-features --locked --offline';

export const rust: Toolchain = {
  name: 'rust',
  ...FILES,
  checks: [{ file: 'Cargo.toml', command: 'cargo test' }],
  runners: [
    {
      starts: ['cargo test', 'cargo nextest run'],
      needs: { files: ['Cargo.toml'] },
      switches: `${SWITCHES} -- --doc --release --no-fail-fast --exact --nocapture`,
      valued: '-p --package --test --bin --features --test-threads',
    },
    {
      starts: ['cargo check', 'cargo build', 'cargo clippy', 'cargo fmt --check'],
      needs: { files: ['Cargo.toml'] },
      switches: `${SWITCHES} --`,
      valued: '-p --package --features -D',
      filter: /^$/,
    },
  ],
  versionFlags: { '--version': 'cargo rustc', '-V': 'cargo rustc' },
  offlineVariables: { RUSTUP_AUTO_INSTALL: '0' },

  variables: { CARGO_TERM_COLOR: 'never' },
  stopsEarly: (line) => /^cargo\b.* (?:test|t|nextest)\b/.test(line) && !line.includes(' --no-fail-fast'),
  shimmed: ['cargo'],

  formats: FORMATS,
  reportFolders: ['target/nextest'],
  errors: { missingTool: [/^error: (?:no such command: .*|could not find `Cargo\.toml`)/m] },

  // If it appears during a run. One that is there at the start may hold sources.
  ignoredIfNew: ['/target/'],
  packageLists: [
    { file: /\/Cargo\.toml$/, read: byTables('.toml', /^(?:dev-|build-)?dependencies$/) },
    {
      file: /\/Cargo\.lock$/,
      isLock: true,
      read: byPattern(/^name = "(?<name>.+)"\r?\nversion = "(?<version>.+)"\r?\nsource/gm),
    },
  ],
  vendoring: { folder: 'vendor', lockfile: 'Cargo.lock' },
  // A shared target would leave the project running the room's binaries.
  buildFolder: { name: 'target', manifest: 'Cargo.toml', variable: 'CARGO_TARGET_DIR' },
  roomVariables: ({ prefix }) => ({ CARGO_INSTALL_ROOT: prefix }),
};
