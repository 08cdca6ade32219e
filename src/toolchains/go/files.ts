import type { View } from '../../system/text/data.ts';
import type { Dialect } from '../code/dialect.ts';
import { DEEDS, QUOTED, SLASH_COMMENT, sticky } from '../code/dialect.ts';
import type { ChangedFile, FileKnowledge, Subject } from '../files.ts';

const DIALECT: Dialect = {
  layout: 'newline',
  comment: SLASH_COMMENT,
  string: sticky('`[^`]*`', QUOTED),
  file: /^\.go$/,
  directive: /^\W*(?:go:|\+build|(?:unordered )?output:)/i,
  // As the expected output of an example does.
  hasLongDirectives: true,
  signs: [[DEEDS.notices, /\b(testing)\.Testing\(|"(test)\.(?:v|run)"/g]],
};

export const FILES: FileKnowledge = {
  sources: 'go',
  projectFiles: ['go.mod'],
  testFiles: { certain: ['*_test.go'], sign: /\bt\.(?:Error|Fatal)/ },
  settings: [
    { name: 'go', tools: 'go|gotestsum', globs: ['go.work'] },
    { name: 'the linter', tools: 'golangci-lint|staticcheck', globs: ['.golangci.*', 'staticcheck.conf'] },
  ],
  manifests: [{ file: /^go\.mod$/, tools: 'go|gotestsum', view: viewGoMod }],
  programs: { linters: 'gofmt golangci-lint staticcheck go:vet', builders: 'go gotestsum' },
  marks: [['golangci-lint|staticcheck', /(?<=\/\/ ?)(?:nolint|lint:(?:file-)?ignore)/g]],
  dialects: [DIALECT],
  quirks: { runnerImport: /^(?:import |\t)"testing"$/m, interferes, implied: /\.go$/, isImportedByFolder: true },
};

function interferes({ name, folder, base, text, isAboveTests }: ChangedFile): string | undefined {
  if (name === 'go.mod') return folder !== '' && isAboveTests() ? 'takes tests out of the module' : undefined;
  const isTest = (file: string): boolean => file.endsWith('_test.go');
  const isRunFirst = isTest(name) && /^func (?:TestMain|init) *\(/m.test(text()) && base.names(folder).some(isTest);
  return isRunFirst ? 'runs before the tests of its package' : undefined;
}

function viewGoMod({ text }: Subject): View {
  const lines = text.split('\n').map((line) =>
    line
      .replace(/\/\/.*|^\s*replace\b/g, '')
      .trim()
      .replace(/\s+/g, ' '),
  );
  return {
    replace:
      lines
        .filter((line) => line.includes('=>'))
        .sort()
        .join('\n') || undefined,
    ignore: text.match(/^ignore\b(?: *\([^)]*\)|.*)/gm)?.join('\n'),
  };
}
