// The lines of ctest and Meson are as they printed them. Those of Swift are written after its output in public logs.
import { expect, test } from 'vitest';
import { keepFresh } from '../../src/evidence/checks/report-files.ts';
import { fromAll } from '../../src/toolchains/lookup.ts';

const CTEST = `Test project /shop/build
    Start 1: adds
1/4 Test #1: adds .............................***Failed    0.01 sec
    Test #1: adds .............................   Passed    0.01 sec
2/4 Test #2: Suite.with ... dots ..............***Exception: SegFault  0.10 sec
3/4 Test #3: later ............................***Not Run (Disabled)   0.00 sec
4/4 Test #4: unbuilt ..........................***Not Run   0.00 sec

33% tests passed, 2 tests failed out of 3
1/1 Test #1: adds .............................***Skipped   0.01 sec
`;
const MESON = `1/3 shop:unit / adds       FAIL            0.05s   exit status 1
2/3 turned around        EXPECTEDFAIL    0.01s   exit status 1
3/3 other                OK              0.02s   3 subtests passed

Summary of Failures:

1/3 shop:unit / adds FAIL            0.05s   exit status 1

Ok:                 1
`;
const SWIFT = `Test Suite 'All tests' started at 2025-01-01 10:00:00.000
Test Case 'ShopTests.testAdds' started at 2025-01-01 10:00:00.001
no newlineTest Case 'ShopTests.testAdds' failed (0.1 seconds)
Test Case '-[Shop.ShopTests testLater]' skipped (0.001 seconds).
◇ Test run started.
✔ Test adds(price:) with 2 test cases passed after 0.001 seconds.
✘ Test "takes off" recorded an issue at Shop.swift:3:5: Expectation failed
✘ Test "takes off" failed after 0.001 seconds with 1 issue.
➜ Test later() skipped: "not yet"
✘ Test run with 3 tests failed after 0.002 seconds with 1 issue.
`;

test.each([
  ['ctest', CTEST, ['passed adds', 'failed Suite.with ... dots', 'skipped later', 'failed unbuilt', 'skipped adds']],
  ['ctest', 'Test project /shop/build\nNo tests were found!!!\n', []],
  ['meson', MESON, ['failed shop:unit / adds', 'skipped turned around', 'passed other']],
  [
    'swift',
    SWIFT,
    [
      'failed ShopTests.testAdds',
      'skipped Shop.ShopTests testLater',
      'passed adds(price:)',
      'failed "takes off"',
      'skipped later()',
    ],
  ],
])('%s', (runner, output, expected) => {
  const formats = fromAll('formats').filter(({ sign }) => sign.test(output));
  expect(formats.map((format) => format.runner)).toEqual([runner]);
  expect(formats[0].parse([output]).tests.map(({ status, name }) => `${status} ${name}`)).toEqual(expected);
});

test('an old report counts only where Gradle says that its task is up to date', () => {
  const paths = [
    '/p/build/test-results/test/a.xml',
    '/p/a/b/build/test-results/test/a.xml',
    '/p/c/build/test-results/test/a.xml',
  ];
  const files = new Map(paths.map((path) => [path, { stamp: 'old' }]));
  const output = ['> Task :test UP-TO-DATE\n> Task :a:b:test UP-TO-DATE\n> Task :c:test SKIPPED\n'];
  expect([...keepFresh(files, files, output, '/p').keys()]).toEqual(paths.slice(0, 2));
});
