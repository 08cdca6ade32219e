import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readReport } from '../../src/evidence/checks/read-report.ts';
import { countTests } from '../../src/toolchains/test-result.ts';
import { createProject, listTests } from './project.mjs';

const project = createProject();
const path = join(project.root, 'report');
function read(content) {
  project.write({ report: content });
  return readReport(path);
}

const JUNIT = `<?xml version="1.0"?>
<testsuites tests="99">
  <testcase name="café"/>
  <testsuite name="Cart" file="cart.rb">
    <testcase name="rounds"><failure type="AssertionError" message="1 is not 2"/></testcase>
    <testcase name="throws"><failure><![CDATA[TypeError: no length]]></failure></testcase>
    <testcase name="connects"><skipped/><failure/><error message="down"/></testcase>
    <testcase name="waits"><skipped/></testcase>
    <testcase name="retries"><flakyFailure><failure/></flakyFailure></testcase>
  </testsuite>
  <testsuite name="b"><testcase classname="" name="b.test.js"><error/></testcase></testsuite>
</testsuites>
`;
const TAP = `TAP version 14
ok 1 - café
# Subtest: cart
    not ok 1 - rounds
      ---
      name: AssertionError
      error: 1 is not 2
      ...
    not ok 2 - later # todo
    ok 3 - waits # SKIP
    1..3
not ok 2 - cart
1..2
`;
const goEvent = (Action, Test) => JSON.stringify({ Action, Package: 'shop', Test });
const GO = [
  '# a compiler warning',
  ...[['run', 'TestA'], ['run', 'TestB'], ['pass', 'TestA'], ['run', 'TestC'], ['skip', 'TestC'], ['fail']].map(
    (event) => goEvent(...event),
  ),
].join('\n');

const TRX = `<TestRun><Results>
<UnitTestResult testId="1" testName="Adds" outcome="Failed"><InnerResults>
  <UnitTestResult testId="1" testName="Adds (1)" outcome="Passed"/>
  <UnitTestResult testId="1" testName="Adds (2)" outcome="Failed">
    <Output><ErrorInfo><Message>Assert.AreEqual failed.</Message></ErrorInfo></Output>
  </UnitTestResult>
</InnerResults></UnitTestResult>
<UnitTestResult testId="2" testName="Adds" outcome="NotExecuted"/>
<UnitTestResult testId="3" testName="Till.Opens" outcome="Timeout"/>
</Results><TestDefinitions>
<UnitTest id="1"><TestMethod className="Cart, Tests, Version=1.0"/></UnitTest>
<UnitTest id="2"><TestMethod className="Till"/></UnitTest><UnitTest id="3"><TestMethod className="Till"/></UnitTest>
</TestDefinitions><ResultSummary outcome="Failed"/></TestRun>`;
const NUNIT = `<test-run><test-suite name="All" result="Failed"><test-suite name="Cart" result="Failed">
<test-case fullname="Cart.Adds" result="Failed"><failure><message>no</message></failure></test-case>
<test-case fullname="Cart.Throws" result="Failed" label="Error"/><test-case fullname="Cart.Waits" result="Inconclusive"/>
</test-suite>
<test-suite name="Till" result="Failed" site="TearDown"><test-case fullname="Till.Opens" result="Passed"/></test-suite>
</test-suite></test-run>`;
const XUNIT = `<assemblies><assembly><errors><error type="fixture-cleanup" name="Db"/></errors><collection>
<test name="Cart.Adds" result="Fail"><failure><message>Assert.Equal() Failure</message></failure></test>
<test name="Cart.Opens" result="Pass"/><test name="Cart.Waits" result="NotRun"/>
</collection></assembly></assemblies>`;
const ctrf = (...tests) => JSON.stringify({ results: { tool: { name: 'any' }, tests } }, null, 1);

describe.each([
  [
    'TRX',
    TRX,
    ['errored : Till.Opens', 'failed : Cart.Adds (2) [assertion]', 'passed : Cart.Adds (1)', 'skipped : Till.Adds'],
  ],
  [
    'TRX of a host that crashed',
    '<TestRun><Results><UnitTestResult testName="A" outcome="Passed"/></Results><ResultSummary outcome="Failed"/></TestRun>',
    ['errored : trx [whole]', 'passed : A'],
  ],
  [
    'NUnit',
    NUNIT,
    [
      'errored : Cart.Throws',
      'errored : Till [whole]',
      'failed : Cart.Adds [assertion]',
      'passed : Till.Opens',
      'skipped : Cart.Waits',
    ],
  ],
  [
    'xUnit',
    XUNIT,
    ['errored : Db [whole]', 'failed : Cart.Adds [assertion]', 'passed : Cart.Opens', 'skipped : Cart.Waits'],
  ],
  [
    'CTRF',
    ctrf(
      { name: 'adds', status: 'failed', suite: ['cart'], filePath: 'cart.js', message: 'expected 2' },
      { name: 'opens', status: 'passed', suite: '/tmp/a/till.js > till', filePath: '/tmp/a/till.js' },
      { name: 'waits', status: 'pending' },
    ),
    ['failed cart.js: cart > adds [assertion]', 'passed : till > opens', 'skipped : waits'],
  ],
  [
    'JUnit XML with results in attributes',
    '<testsuite><testcase name="a" status="disabled"/><testcase name="b" status="run" result="skipped"/><testcase name="c" status="fail"/><testcase name="d" status="run"/></testsuite>',
    ['failed : c', 'passed : d', 'skipped : a', 'skipped : b'],
  ],
  [
    'JUnit XML',
    JUNIT,
    [
      'errored : b.test.js [whole]',
      'errored cart.rb: Cart > connects',
      'failed cart.rb: Cart > rounds [assertion]',
      'failed cart.rb: Cart > throws',
      'passed : café',
      'passed cart.rb: Cart > retries',
      'skipped cart.rb: Cart > waits',
    ],
  ],
  [
    'TAP',
    TAP,
    ['failed : cart > rounds [assertion]', 'passed : café', 'skipped : cart > later', 'skipped : cart > waits'],
  ],
  ['go test -json', GO, ['errored shop: TestB', 'passed shop: TestA', 'skipped shop: TestC']],
])('%s', (_, text, expected) => {
  test.each([
    ['as it is', text],
    ['with CRLF and a BOM', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['among blank lines', `\n\n${text}\n\n`],
  ])('%s', (_, content) => expect(listTests(read(content))).toEqual(expected));

  test('as UTF-16 it is refused by that name', () => {
    const bytes = Buffer.from(`\uFEFF${text}`, 'utf16le');
    expect(read(bytes).unknown).toMatch(/UTF-16.*save it as UTF-8/);
    expect(read(bytes.swap16()).unknown).toMatch(/UTF-16.*save it as UTF-8/);
  });
});

test('a report reads the same wherever its blocks are cut', () => {
  const names = Array.from({ length: 3000 }, (_, n) => `prüft ${'€'.repeat(n % 40)}${n}`);
  for (const text of [
    `<testsuite>${names.map((name) => `<testcase name="${name}"/>`).join('')}</testsuite>`,
    `1..3000\r\n${'é'.repeat(100_000)}ok\r\n${names.map((name) => `ok - ${name}\r\n`).join('')}`,
    names.map((name) => goEvent('pass', name)).join('\r'),
  ])
    expect(read(text).tests.map(({ name }) => name)).toEqual(names);
});

test.each([
  [
    'JUnit XML',
    (rows) =>
      `<testsuite>${rows.map(([name, mark]) => `<testcase name="${name}">${{ fail: '<failure/>', skip: '<skipped/>' }[mark] ?? ''}</testcase>`).join('')}</testsuite>`,
  ],
  [
    'TAP',
    (rows) =>
      `1..${rows.length}\n${rows.map(([name, mark]) => `${mark === 'fail' ? 'not ' : ''}ok - ${name}${mark === 'skip' ? ' # SKIP' : ''}\n`).join('')}`,
  ],
])('past 40,000 tests in %s, those that pass are counted and the others keep their names', (_, write) => {
  const marks = { 40500: 'fail', 40600: 'skip' };
  const { tests } = read(write(Array.from({ length: 41_000 }, (_, at) => [`case ${at}`, marks[at]])));
  expect(tests.slice(40_000)).toMatchObject([
    { status: 'passed', count: 998 },
    { status: 'failed', name: 'case 40500' },
    { status: 'skipped', name: 'case 40600' },
  ]);
});

test.each([
  ['<testsuite><testcase name="a"/>', /not well-formed XML/],
  ['<!DOCTYPE a [<!ENTITY b "c">]><testsuite/>', /has a DTD/],
  ['<coverage/>', /root element is <coverage>/],
  ['<testsuite>'.repeat(200), /more than 100 elements deep/],
  ['1..3\nok 1\n', /plans 3 tests and has 1/],
  ['ok 1\nok 2\n', /has no plan/],
  ['1..2\nok 1\nBail out! no disk\n', /bailed out: no disk/],
  [`${goEvent('pass', 'TestA')}\n{"Action":"fa`, /line 2 is not valid JSON/],
  [ctrf({ name: 'a', status: 'fine' }), /test 1 needs a name, and a status/],
  [ctrf().slice(0, -1), /not valid JSON/],
  ['all good', /not JUnit XML, TAP or/],
  ['', /is empty/],
])('is unknown: %.40j', (content, message) => {
  expect(read(content)).toEqual({ unknown: expect.stringMatching(message) });
});

test('a file that is too big, missing or a folder is unknown', () => {
  read('');
  truncateSync(path, 33 * 2 ** 20);
  expect(readReport(path).unknown).toMatch(/over the limit of 32 MB/);
  expect(readReport(`${path}.gone`).unknown).toMatch(/no such file/);
  expect(readReport(project.root).unknown).toMatch(/not a regular file/);
});

test('the three formats agree on any run', () => {
  const words = {
    passed: ['', 'ok', 'pass'],
    failed: ['<failure/>', 'not ok', 'fail'],
    skipped: ['<skipped/>', 'ok', 'skip'],
  };
  const runs = fc.array(fc.constantFrom(...Object.keys(words)), { minLength: 1 });
  const agree = (run) => {
    const lines = (render) => run.map((status, index) => render(words[status], index + 1, status)).join('\n');
    const expected = { passed: 0, failed: 0, errored: 0, skipped: 0 };
    for (const status of run) expected[status]++;
    for (const text of [
      `<testsuite>${lines(([child], n) => `<testcase name="t${n}">${child}</testcase>`)}</testsuite>`,
      `1..${run.length}\n${lines(([, word], n, status) => `${word} ${n} t${status === 'skipped' ? ' # SKIP' : ''}`)}`,
      lines(([, , action], n) => goEvent(action, `Test${n}`)),
    ])
      expect(countTests(read(text).tests)).toEqual(expected);
  };
  fc.assert(fc.property(runs, agree), { seed: 1 });
});

test('JUnit XML that is cut anywhere is unknown', () => {
  const isUnknown = (length) => 'unknown' in read(JUNIT.slice(0, length));
  fc.assert(fc.property(fc.nat(JUNIT.length - 2), isUnknown), { seed: 1 });
});
