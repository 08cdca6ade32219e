import type { View } from '../system/text/data.ts';
import { shows } from '../system/text/long-text.ts';
import type { Subject } from './files.ts';
import { byPattern } from './packages.ts';
import { readLines } from './printed-tests.ts';
import type { Toolchain } from './toolchain.ts';

// What a test prints may stand before XCTest's words. Swift Testing starts with a symbol that differs by system.
const XCTEST = /Test Case '(?:-\[)?(?<name>[^'\]]+)\]?' (?<outcome>passed|failed|skipped) \([\d.]+ seconds\)/;
const TESTING =
  /^\S{1,2} +Test (?<name>".*?"|\S+\(\S*\))(?: with \d+ test cases?)? (?<outcome>passed(?= after)|failed(?= after)|skipped(?=[.:]))/m;

export const swift: Toolchain = {
  name: 'swift',
  checks: [{ file: 'Package.swift', holds: /\.testTarget\b/, command: 'swift test' }],
  runners: [
    {
      starts: ['swift test', 'swift build'],
      needs: { files: ['Package.swift'] },
      switches: '--parallel',
      valued: '--filter',
    },
  ],
  versionFlags: { '--version': 'swift' },

  reporters: [{ starts: ['swift test'], prints: 'swift' }],
  formats: [
    {
      runner: 'swift',
      sign: /^Test Suite '.*' started|^\S{1,2} +Test run started/m,
      // With --parallel, XCTest gives the outcomes of failures only.
      isPartial: (output) => shows(output, /^\[\d+\/\d+\] Testing /m),
      parse: readLines('swift', { results: [XCTEST, TESTING], passed: /passed/, skipped: /skipped/ }),
    },
  ],

  // What is compiled names the project's path. The downloads beside it, in `.build/checkouts`, are fetched again.
  buildFolder: { name: '.build', manifest: 'Package.swift' },
  ignoredIfNew: ['/.build/'],
  packageLists: [
    {
      file: /\/Package\.resolved$/,
      isLock: true,
      read: byPattern(/"(?:identity|package)" ?: "(?<name>[^"]+)"[^}]*"version" ?: "(?<version>[^"]+)"/g),
    },
  ],
  lockfiles: ['Package.resolved'],

  sources: 'swift',
  projectFiles: ['Package.swift'],
  testFiles: { likely: ['*{Test,Tests,Spec}.swift'], sign: /\bXCTestCase\b|@Test\b/, support: ['Tests/*Tests/**'] },
  settings: [
    { name: 'SwiftLint', tools: 'swiftlint', globs: ['.swiftlint.yml'] },
    { name: 'the test plan', tools: 'xcodebuild', globs: ['*.{xctestplan,xcscheme}'] },
  ],
  manifests: [{ file: /^Package(?:@swift-[\d.]+)?\.swift$/, tools: 'swift', view: viewPackage }],
  programs: { linters: 'swiftlint', builders: 'swift swiftc xcodebuild' },
  marks: [['swiftlint', /(?<=\/\/ ?)swiftlint:disable/g]],
  quirks: { productPlaces: /(?:^|\/)Sources\// },
};

/** The test targets that are gone, and what narrows the files of the others. */
function viewPackage({ text, baseText }: Subject): View {
  const targetsIn = (source: string): string[] =>
    source
      .replace(/^\s*\/\/.*/gm, '')
      .split(/(?=\.\w*[tT]arget\s*\(\s*name:\s*"[^"]*"\s*[,)]\s*(?![\]\s.]))|(?=\.testTarget\b)/)
      .filter((part) => part.startsWith('.testTarget'));
  const describe = (target: string): string =>
    (target.match(/^[^"]*"[^"]*"|\b(?:path:\s*"[^"]*"|(?:exclude|sources):\s*\[[^\]]*\])/g) ?? [])
      .join()
      .replace(/\s/g, '');
  const now = targetsIn(text).map(describe);
  const changed = targetsIn(baseText)
    .map(describe)
    .filter((target) => !now.includes(target));
  return { 'a test target': changed.join(' ') || undefined };
}
