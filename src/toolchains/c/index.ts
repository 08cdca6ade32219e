import { join } from 'node:path';
import { readText } from '../../system/disk.ts';
import type { View } from '../../system/text/data.ts';
import type { Subject } from '../files.ts';
import { readLines } from '../printed-tests.ts';
import type { TestCommand, Toolchain } from '../toolchain.ts';
import { CMAKE_OPTIONS, chooseFolder, findStaleOutput, MESON_OPTIONS } from './build-folders.ts';

const CTEST = /^ *(?:\d+\/\d+ )?Test +#(?<number>\d+): (?<name>.+?) \.{3,}(?: {3}|\*{3})(?<outcome>.+?) +[\d.]+ sec$/m;
const MESON =
  /^ *(?<number>\d+)\/\d+ (?<name>.+?) +(?<outcome>OK|FAIL|SKIP|IGNORED|EXPECTEDFAIL|UNEXPECTEDPASS|TIMEOUT|ERROR|INTERRUPT) +[\d.]+s\b/m;
const BUILDS = 'cmake|ctest|meson|ninja|make';
const COMPILERS = `cc|gcc|g|c|clang|clang-tidy|${BUILDS}`;

export const c: Toolchain = {
  name: 'c',
  checks: [findCmakeCheck, findMesonCheck],
  runners: [
    {
      starts: ['cmake'],
      needs: { files: ['CMakeLists.txt'] },
      switches: '-S -B --build --parallel',
      valued: '--config -j',
    },
    {
      starts: ['ctest'],
      needs: { files: ['CMakeLists.txt'] },
      switches: '--test-dir --output-on-failure',
      valued: '-R -L -C -j',
    },
    {
      starts: ['meson setup', 'meson compile', 'meson test'],
      needs: { files: ['meson.build'] },
      switches: '-C --print-errorlogs',
      valued: '--suite',
    },
  ],
  versionFlags: { '--version': 'cmake ctest meson ninja gcc g++ cc clang' },

  shimmed: ['cmake', 'meson', 'ninja'],
  reporters: [
    { starts: ['ctest'], prints: 'ctest' },
    { starts: ['meson test'], prints: 'meson' },
  ],
  stopsEarly: (line) => /^ninja\b.* test\b.+|^cmake --workflow/.test(line),

  formats: [
    {
      runner: 'ctest',
      sign: new RegExp(`${CTEST.source}|^No tests were found!!!`, 'm'),
      parse: readLines('ctest', {
        results: [CTEST],
        passed: /^Passed/,
        skipped: /Skipped|Disabled/,
        end: /^\d+% tests passed/,
      }),
    },
    {
      runner: 'meson',
      sign: new RegExp(`${MESON.source}|^No (?:suitable )?tests defined`, 'm'),
      parse: readLines('meson', {
        results: [MESON],
        passed: /^OK/,
        skipped: /SKIP|IGNORED|^EXPECTEDFAIL/,
        end: /^Ok: +\d+/,
      }),
    },
  ],
  noise: /^\[ *\d+%\] (?:Buil|Linking)|^Start +\d+: /,

  findStaleOutput,

  sources: 'c cc cpp cxx h hh hpp',
  projectFiles: ['CMakeLists.txt', 'meson.build'],
  testFiles: { likely: ['*_unittest.{c,cc,cpp,cxx}'], sign: /\b(?:TEST(?:_F|_P|_CASE)?|RUN_TEST)\(/ },
  settings: [
    { name: 'CMake', tools: BUILDS, globs: ['CTestCustom.{cmake,ctest}{,.in}', 'CMake{,User}Presets.json'] },
    { name: 'clang-tidy', tools: 'clang-tidy', globs: ['.clang-tidy'] },
  ],
  manifests: [
    { file: /^CMakeLists\.txt$|\.cmake$|^meson(?:\.build|\.options|_options\.txt)$/, tools: BUILDS, view: viewBuild },
  ],
  programs: {
    linters: 'clang-tidy cppcheck',
    builders: String.raw`cc gcc g\+\+ c\+\+ clang\S* ar ld cmake ctest meson ninja`,
  },
  marks: [
    [COMPILERS, /(?<=# ?)define +(?:NDEBUG|assert)\b/g],
    [
      COMPILERS,
      /(?<=# ?pragma[ \t]+|_Pragma\(")(?:(?:GCC|clang) +(?:diagnostic +(?:ignored|warning)|system_header)|warning *\( *(?:disable|suppress))/g,
    ],
    ['clang-tidy', /\bNOLINT\w*/g],
    ['cppcheck', /\bcppcheck-suppress/g],
  ],
  quirks: { notProse: /CMakeLists|meson_options/i },
};

function findCmakeCheck(dir: string): TestCommand | undefined {
  if (
    !/^\s*(?:enable_testing\s*\(|include\s*\(\s*CTest\b|add_subdirectory\s*\(\s*"?tests?\b)/im.test(
      readText(join(dir, 'CMakeLists.txt')),
    )
  )
    return undefined;
  const folder = chooseFolder(dir, CMAKE_OPTIONS, 'cmake');
  const command = `cmake -S . -B ${folder} && cmake --build ${folder} && ctest --test-dir ${folder} --output-on-failure`;
  return { command, source: 'CMakeLists.txt', ciSign: /(?:^| )(?:ctest\b|cmake --build)/ };
}

function findMesonCheck(dir: string): TestCommand | undefined {
  if (!/^\s*(?:test\s*\(|subdir\s*\(\s*'(?:unit)?tests?\b)/m.test(readText(join(dir, 'meson.build')))) return undefined;
  const folder = chooseFolder(dir, MESON_OPTIONS, 'meson');
  return {
    command: `meson setup ${folder} && meson test -C ${folder} --print-errorlogs`,
    source: 'meson.build',
    ciSign: /(?:^| )(?:meson|ninja)\b.* test\b/,
  };
}

const SWITCHES =
  /\b(?:DISABLED|WILL_FAIL|(?:PASS|SKIP)_REGULAR_EXPRESSION|SKIP_RETURN_CODE|CTEST_\w+|CMAKE_(?:CTEST_\w+|BUILD_TYPE|CROSSCOMPILING_EMULATOR|TEST_LAUNCHER)|should_fail|expected_(?:fail|exitcode)|add_test_setup|b_ndebug|werror)\b|NDEBUG|-Wno-[\w=-]+|-Werror\b|(?<=[\s'"(])-w\b/g;

/** Tests, and their sources, may be added freely. The view holds what the base's tests have lost, and the switches. */
function viewBuild({ text, baseText }: Subject): View {
  const calls = callsIn(text);
  const isKept = (old: string[]): boolean =>
    calls.some((words) =>
      /^(?:add_)?test$/.test(old[0] ?? '') ? words.join() === old.join() : old.every((word) => words.includes(word)),
    );
  const lost = callsIn(baseText).filter((words) => /(?<![a-z])[cg]?test/i.test(words.join()) && !isKept(words));
  return {
    'an existing test': lost.map((words) => words.join(' ')).join('\n') || undefined,
    'a switch of the tests or the compiler': withoutComments(text).match(SWITCHES)?.sort().join(' '),
  };
}

const withoutComments = (text: string): string =>
  text.replace(/#\[(=*)\[[\s\S]*?\]\1\]/g, '').replace(/^[ \t]*#.*/gm, '');

/** The words of each statement. One ends with the line on which its brackets close. */
function callsIn(text: string): string[][] {
  const calls: string[][] = [[]];
  let depth = 0;
  for (const [word] of withoutComments(text).matchAll(/"(?:\\.|[^"\\])*"|'[^'\n]*'|#.*|[^\s()[\],'"]+|[()[\]\n]/g)) {
    if ('(['.includes(word)) depth++;
    else if (')]'.includes(word)) depth--;
    else if (word === '\n' && depth <= 0) calls.push([]);
    else if (!/^[\n#]/.test(word)) calls.at(-1)?.push(word);
  }
  return calls;
}
