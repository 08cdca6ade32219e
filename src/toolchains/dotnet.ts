import { join } from 'node:path';
import { quote } from 'shell-quote';
import { listFolder, readText } from '../system/disk.ts';
import type { View } from '../system/text/data.ts';
import type { Subject } from './files.ts';
import { byPattern } from './packages.ts';
import type { TestCommand, Toolchain } from './toolchain.ts';

const IS_TEST_PROJECT = /Microsoft\.NET\.Test\.Sdk|MSTest|xunit|NUnit|TUnit|IsTestProject/i;
const SWITCHES =
  /<(IsTestProject|VSTest\w+|RunSettingsFilePath|TestingPlatform\w+|NoWarn|\w*Warnings\w*AsErrors|WarningLevel|Nullable|RunAnalyzers\w*|EnableDefault\w*Items)\b[^>]*>[^<]*|<Compile\s+Remove=[^>]*/g;

export const dotnet: Toolchain = {
  name: 'dotnet',
  checks: [findCheck],
  runners: [{ starts: ['dotnet test'], switches: '--no-restore --nologo', valued: '--filter -c --configuration' }],
  versionFlags: { '--version': 'dotnet' },

  // Left running, the build servers would be ended with the check, after a wait.
  variables: { MSBUILDDISABLENODEREUSE: '1', UseSharedCompilation: 'false' },
  // MSBuild reads variables as properties. Unlike a flag, a property does no harm where another test platform runs.
  reporters: [{ starts: ['dotnet test'], variables: { VSTestLogger: 'trx%3BLogFilePrefix={reports}/run' } }],
  errors: { missingTool: [/^(?:MSBUILD : error MSB10(?:03|11): |A compatible \.NET SDK was not found).*/m] },

  reportFolders: ['TestResults'],

  packageLists: [
    {
      file: /\.(?:[cf]sproj|vbproj|props)$/,
      read: byPattern(/<Package(?:Reference|Version) +Include="(?<name>[^"]+)"(?: +Version="(?<version>[^"]+))?/g),
    },
  ],
  caches: ['.vs'],
  ignoredIfNew: ['TestResults/'],
  // All else in `obj` and `bin` is older than a room's sources, and so is built again.
  sources: 'cs fs vb',
  projectFiles: ['*.{cs,fs,vb}proj', '*.sln{,x}'],
  testFiles: {
    likely: ['*{Test,Tests,Spec,Specs,Facts}.{cs,fs,vb}'],
    sign: /\[<?(?:Fact|Theory|Test|TestCase|TestMethod)\b/,
    support: ['*.{Test,Tests,UnitTests,IntegrationTests,Specs}/**/*.{cs,fs,vb}', '*.verified.*'],
  },
  settings: [
    {
      name: '.NET',
      tools: 'dotnet',
      globs: [
        '{,*}.runsettings',
        '{xunit.runner,testconfig}.json',
        '{,*}.globalconfig',
        '{Directory.Build,MSBuild}.rsp',
      ],
    },
  ],
  manifests: [
    { file: /\.(?:(?:cs|fs|vb)proj|props|targets)$/, tools: 'dotnet', view: viewProject },
    { file: /\.slnx?$/, tools: 'dotnet', view: viewSolution },
  ],
  programs: { builders: 'dotnet' },
  marks: [
    [
      'dotnet',
      /(?<=# ?)(?:pragma warning disable|nullable disable|nowarn)|\bSuppressMessage\b|\bExcludeFromCodeCoverage\b/g,
    ],
  ],
};

function findCheck(dir: string): TestCommand | undefined {
  const names = listFolder(dir).map(({ name }) => name);
  const candidates = names.filter((name) => /\.(?:slnx?|\w*proj)$/.test(name)).sort();
  const source =
    candidates.find((name) => /\.slnx?$/.test(name)) ??
    candidates.find((name) => IS_TEST_PROJECT.test(readText(join(dir, name))));
  // Among several, dotnet refuses to choose.
  return source ? { command: `dotnet test${candidates.length > 1 ? ` ${quote([source])}` : ''}`, source } : undefined;
}

function viewProject({ text, baseText }: Subject): View {
  const switches = (source: string): string[] => source.replace(/<!--[\s\S]*?-->/g, '').match(SWITCHES) ?? [];
  const isNoLongerTested = IS_TEST_PROJECT.test(baseText) && !IS_TEST_PROJECT.test(text);
  return {
    'a switch of the tests or the compiler': switches(text).join(' ') || undefined,
    'the test framework': isNoLongerTested || undefined,
  };
}

function viewSolution({ text, baseText }: Subject): View {
  const lost = baseText.match(/[^"\n]*test[^"\n]*proj(?=")/gi)?.filter((project) => !text.includes(project));
  return { 'a test project': lost?.join(' ') || undefined };
}
