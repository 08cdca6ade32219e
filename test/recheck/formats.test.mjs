import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { renderRecheck } from '../../src/report/recheck.ts';
import { renderAnnotations, renderJunit, renderMarkdown } from '../../src/report/recheck-formats.ts';

const PIECES = ['`', '```', '\n', '\r', '<b>', '[a](b)', '# ', '::error::', '##[error]', '%0A', ',', '&', '"', ']]>'];
const hostile = fc.string({
  unit: fc.constantFrom(...PIECES, '\0', '\x1b', '\ud800', '\uffff', ' ', 'a'),
  minLength: 1,
});
const holdsFor = (check) => fc.assert(fc.property(hostile, check), { seed: 1, numRuns: 300 });

function recheckWith(text) {
  const reason = { code: 'oracle_changed', detail: text, lines: [text], file: text, flag: ['--accept', text] };
  const tests = [{ file: text, name: text, status: 'failed', message: text }];
  return {
    state: 'waiting',
    base: 'b'.repeat(40),
    head: 'a'.repeat(40),
    checks: [{ command: text, result: 'fail', head: text, base: text, tests }],
    reasons: [reason],
    accepted: [reason],
    papers: [{ file: text, detail: text, lines: [text] }],
    proof: { lines: [text] },
    notObserved: [text],
    notes: [text],
  };
}

test('no text changes the structure of the Markdown', () => {
  const parser = new MarkdownIt({ html: true, linkify: true });
  const tagsOf = (text) => parser.render(renderMarkdown(recheckWith(`x${text}`))).match(/<[^>]*>/g);
  holdsFor((text) => void expect(tagsOf(text)).toEqual(tagsOf('')));
});

test('no text changes the structure of the JUnit report', () => {
  holdsFor((text) => {
    const tags = [];
    const parser = new SaxesParser();
    parser.on('opentag', ({ name }) => tags.push(name));
    parser.write(renderJunit(recheckWith(text))).close();
    expect(tags.join(' ')).toBe('testsuites testsuite testcase failure testcase skipped testsuite testcase failure');
  });
});

test('no text starts a workflow command', () => {
  holdsFor((text) => {
    expect(renderRecheck(recheckWith(text))).not.toMatch(/^\s*::|##\[/m);
    for (const line of renderAnnotations(recheckWith(text)))
      expect(line).toMatch(/^::\w+ file=[^:,\r\n]+,title=[\w ]+::[^\r\n]*$/);
  });
});

test('an annotation names the file, the reason and the flag', () => {
  const reason = { code: 'oracle_changed', detail: '100%', lines: ['-a'], file: 'a,b:c', flag: ['--accept', 'a'] };
  expect(renderAnnotations({ reasons: [reason], accepted: [], papers: [] })).toEqual([
    '::error file=a%2Cb%3Ac,title=donegate oracle_changed::100%25%0A-a%0ATo consent, add: --accept a',
  ]);
});
