// The XML reports of .NET: TRX, NUnit and xUnit.
import { resultOf } from '../../../toolchains/report.ts';
import { brokenFile, isFailing, type TestResult } from '../../../toolchains/test-result.ts';
import { type Dialect, type Element, textAt } from './xml.ts';

/** Any other outcome, such as Timeout or Aborted, is an error. */
const OUTCOMES: [RegExp, TestResult['status']][] = [
  [/^(?:pass(?:ed)?|success|warning|passedButRunAborted)$/i, 'passed'],
  [/^fail(?:ed|ure)?$/i, 'failed'],
  [/^(?:skip(?:ped)?|ignored|inconclusive|notExecuted|notRun|pending)$/i, 'skipped'],
];

const statusOf = (outcome = ''): TestResult['status'] =>
  OUTCOMES.find(([word]) => word.test(outcome))?.[1] ?? 'errored';

const trx: Dialect = {
  roots: ['TestRun'],
  handlers(add, tests) {
    // MSTest names a result by its method alone. The class is in a definition, which may come later.
    const classes = new Map<string | undefined, string>();
    const results: [string | undefined, TestResult][] = [];
    return {
      TestMethod({ attributes, parent }) {
        classes.set(parent?.attributes.id, attributes.className?.split(',')[0] ?? '');
      },
      UnitTestResult(element) {
        const { testId, testName: name = '', outcome } = element.attributes;
        const status = statusOf(outcome);
        const hasRows = element.children.get('InnerResults')?.children.has('UnitTestResult');
        // A data-driven test only sums up its rows, unless it failed by itself.
        if (hasRows && (status === 'passed' || results.some(([id, row]) => id === testId && row.status === status)))
          return;
        const message = textAt(element, 'Output/ErrorInfo/Message');
        results.push([testId, resultOf({ runner: 'trx', file: '', name, status }, message)]);
      },
      TestRun(element) {
        for (const [id, test] of results) {
          const owner = classes.get(id) ?? '';
          add(owner && !test.name.startsWith(owner) ? { ...test, name: `${owner}.${test.name}` } : test);
        }
        // When the test host crashes, the tests that it had not finished are in no list.
        const outcome = element.children.get('ResultSummary')?.attributes.outcome ?? '';
        const message = textAt(element, 'ResultSummary/RunInfos/RunInfo/Text') || `the run ended as ${outcome}`;
        if (/^(?:failed|error|aborted|timeout)$/i.test(outcome) && !tests.some(isFailing))
          add(brokenFile('trx', '', message));
      },
    };
  },
};

/** Before version 2.5, NUnit wrote no `result`. */
function oldResultOf({ attributes: { executed, success } }: Element): string {
  if (executed === 'False') return 'Skipped';
  return success === 'True' ? 'Success' : 'Failure';
}

const nunit: Dialect = {
  roots: ['test-run', 'test-results', 'test-suite'],
  handlers(add) {
    const explained = new WeakSet<Element>();
    const explain = ({ parent }: Element): void => {
      for (let suite = parent; suite; suite = suite.parent) explained.add(suite);
    };
    return {
      'test-case'(element) {
        const { name = '', fullname = name, result = oldResultOf(element), label = '' } = element.attributes;
        const status =
          result === 'Failed' && /^(?:Error|Invalid|Cancelled)$/.test(label) ? 'errored' : statusOf(result);
        const test = resultOf(
          { runner: 'nunit', file: '', name: fullname, status },
          textAt(element, 'failure/message'),
        );
        if (isFailing(test)) explain(element);
        // NUnit labels every failure that is no assertion.
        add(status === 'failed' && result === 'Failed' ? { ...test, isAssertion: true } : test);
      },
      // A suite can fail with no test of its own, as in its tear-down or when its assembly does not load.
      'test-suite'(element) {
        const { name = '', result = '' } = element.attributes;
        if (!/^(?:Fail|Error)/.test(result) || explained.has(element)) return;
        explain(element);
        add({
          ...brokenFile('nunit', '', textAt(element, 'failure/message') || textAt(element, 'reason/message')),
          name,
        });
      },
    };
  },
};

const xunit: Dialect = {
  roots: ['assemblies', 'assembly'],
  handlers: (add) => ({
    test(element) {
      const { name = '', result } = element.attributes;
      const type = element.children.get('failure')?.attributes['exception-type'];
      const message = [type, textAt(element, 'failure/message')].filter(Boolean).join(': ');
      add(resultOf({ runner: 'xunit', file: '', name, status: statusOf(result) }, message));
    },
    error(element) {
      const { type = 'xunit', name = type } = element.attributes;
      add({ ...brokenFile('xunit', '', textAt(element, 'failure/message')), name });
    },
  }),
};

export const DIALECTS = [trx, nunit, xunit];
