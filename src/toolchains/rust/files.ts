import type { View } from '../../system/text/data.ts';
import { at, entriesAt, listAt, narrowing, parseData, parseLoosely, pick } from '../../system/text/data.ts';
import type { FileKnowledge, Subject } from '../files.ts';
import { keysInUse } from '../files.ts';
import { DIALECT } from './dialect.ts';

const TARGET_SWITCHES = ['test', 'doctest', 'harness', 'required-features'];
const TEST_TARGET = /^\[\[test\]\]\n(?:(?!\[).*\n?)*/gm;

export const FILES: FileKnowledge = {
  sources: 'rs',
  projectFiles: ['Cargo.toml'],
  testFiles: { sign: /#\[test\]/ },
  settings: [
    {
      name: 'cargo',
      tools: 'cargo',
      globs: ['.cargo/config{,.toml}', '.config/nextest.toml', 'rust-toolchain{,.toml}'],
    },
    { name: 'the linter', tools: 'clippy|fmt|rustfmt', globs: ['{,.}{clippy,rustfmt}.toml'] },
  ],
  manifests: [{ file: /^Cargo\.toml$/, tools: 'cargo', view: viewCargoToml, withoutTests }],
  programs: { linters: 'cargo:clippy cargo:fmt cargo:check', builders: 'cargo rustc' },
  marks: [
    ['clippy|-Dwarnings|warnings', /(?<=#!?\[)(?:allow|expect)(?=\()/g],
    ['fmt|rustfmt', /\brustfmt::skip/g],
  ],
  dialects: [DIALECT],
  quirks: {
    alwaysCollected: /^tests?\.rs$/,
    holdsOwnTests: (path) => path.endsWith('.rs'),
    inSource: { program: 'cargo', test: String.raw`#\[(\w+::)*test\]`, section: String.raw`#\[cfg\(test\)\]` },
    implied: /\.rs$/,
  },
};

function viewCargoToml(subject: Subject): View {
  const { path, reach } = subject;
  const [data, base] = [parseData(path, subject.text), parseLoosely(path, subject.baseText)];
  const isSwitch = (key: string): boolean => TARGET_SWITCHES.includes(key);
  const targets = ['bin', 'test'].flatMap((kind) =>
    listAt(data, kind)
      .filter(
        (target) =>
          !subject.isNew(
            String(at(target, 'path') ?? `${kind === 'bin' ? 'src/bin' : 'tests'}/${at(target, 'name')}.rs`),
          ) || isIn(base, kind, target),
      )
      .map((target) =>
        entriesAt(
          { [`${kind} ${at(target, 'name')}`]: target },
          `${kind} ${at(target, 'name')}`,
          (key) => isSwitch(key) || (kind === 'test' && key === 'path'),
        ),
      ),
  );
  const profiles = ['dev', 'test', ...(reach.words.has('--release') ? ['release', 'bench'] : [])];
  const isChecking = (key: string): boolean =>
    /^(?:debug-assertions|overflow-checks|panic|inherits|package|rustflags)$/.test(key);
  return Object.assign(
    pick(data, ['package.autotests', 'package.autolib', 'package.autobins', 'patch', 'replace', 'workspace.exclude']),
    pick(data, keysInUse(subject, { lints: 'clippy', 'workspace.lints': 'clippy' })),
    entriesAt(data, 'lib', isSwitch),
    entriesAt(
      data,
      'dev-dependencies',
      (name, source) =>
        !!(at(source, 'git') ?? at(source, 'package') ?? (at(base, `dev-dependencies.${name}`) && at(source, 'path'))),
    ),
    narrowing(data, base, 'workspace.members'),
    narrowing(data, base, 'features.default'),
    at(base, 'workspace.default-members')
      ? narrowing(data, base, 'workspace.default-members')
      : pick(data, ['workspace.default-members']),
    ...profiles.map((profile) => entriesAt(data, `profile.${profile}`, isChecking)),
    ...targets,
  );
}

function isIn(manifest: unknown, kind: string, target: unknown): boolean {
  return listAt(manifest, kind).some((other) => at(other, 'name') === at(target, 'name'));
}

function withoutTests(text: string, isDropped: (path: string) => boolean): string {
  const fileOf = (target: string): string =>
    /^path *= *"(.*)"/m.exec(target)?.[1] ?? `tests/${/^name *= *"(.*)"/m.exec(target)?.[1]}.rs`;
  return text.replace(TEST_TARGET, (target) => (isDropped(fileOf(target)) ? '' : target));
}
