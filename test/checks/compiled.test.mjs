import { describe, expect, test } from 'vitest';
import { findLostTests } from '../../src/evidence/checks/compare-tests.ts';
import { lacks } from '../support/tools.mjs';
import { createProject, listTests } from './project.mjs';

describe.skipIf(lacks('go'))('go', () => {
  const module = { 'go.mod': 'module shop\n\ngo 1.19\n' };
  const testFile = (body, imports = '') => `package shop\nimport ("testing"; ${imports})\n${body}\n`;

  test.each(['go test $(go list ./...)', 'go test -json ./...'])('%s', async (command) => {
    const project = createProject({
      ...module,
      'a_test.go': testFile(`func TestAdds(t *testing.T) { t.Parallel() }
func TestCart(t *testing.T) {
  t.Run("rounds up", func(t *testing.T) { t.Errorf("got 1, want 2") })
  t.Run("waits", func(t *testing.T) { t.Skip() })
}`),
      'bad/b_test.go': testFile('func TestB(t *testing.T) { missing() }'),
      'none/c.go': 'package none\n',
    });
    const outcome = await project.run(command);
    expect(listTests(outcome)).toEqual([
      'errored shop/bad: shop/bad [whole]',
      'failed shop: TestCart [assertion]',
      'failed shop: TestCart/rounds_up [assertion]',
      'passed shop: TestAdds',
      'skipped shop: TestCart/waits',
    ]);
    expect(outcome.excerpt).toContain('  a_test.go:5: got 1, want 2');
  });

  test('hides a go test that a test starts, and a filter that matches nothing is no pass', async () => {
    const project = createProject({
      ...module,
      'a_test.go': testFile(
        `func TestFirst(t *testing.T) {}
func TestOuter(t *testing.T) { c := exec.Command("go", "test", "-v", "./testdata"); c.Stdout = os.Stdout; c.Run() }`,
        '"os"; "os/exec"',
      ),
      'testdata/b_test.go': testFile('func TestInner(t *testing.T) { t.Fail() }'),
    });
    const outcome = await project.run('go test ./...');
    expect([outcome.result, listTests(outcome)]).toEqual([
      'pass',
      ['passed shop: TestFirst', 'passed shop: TestOuter'],
    ]);
    expect(await project.run('go test | tail -n 1')).toMatchObject({ result: 'pass', tests: undefined });
    expect((await project.run('go test -run Nothing')).problem).toBe('exited with 0, but no test ran');
  });
});

test.skipIf(lacks('cargo'))('cargo gives names when quiet, and notices an early exit', async () => {
  const library = (body) => `/// \`\`\`
/// shop::total();
/// \`\`\`
pub fn total() -> u8 { ${body} }
#[test] fn adds() {}
#[test] fn rounds() { assert_eq!(total(), 2); }
#[test] #[ignore] fn waits() {}
`;
  const project = createProject({
    'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
    'src/lib.rs': library('1'),
  });
  const base = await project.run('cargo test -q --offline --no-fail-fast');
  expect(listTests(base)).toEqual([
    'failed shop (src/lib.rs): rounds [assertion]',
    'passed shop (doc): src/lib.rs - total',
    'passed shop (src/lib.rs): adds',
    'skipped shop (src/lib.rs): waits',
  ]);
  expect(base.excerpt.join('\n')).toMatch(/src\/lib.rs:6:\d+.*left: 1/s);

  project.write({ 'src/lib.rs': `\n${library('2')}` });
  const fixed = await project.run('cargo test --offline');
  expect([fixed.result, findLostTests(base.tests, fixed.tests)]).toEqual(['pass', []]);

  project.write({ 'src/lib.rs': library('std::process::exit(0)') });
  expect(await project.run('cargo test --offline')).toMatchObject({ result: 'fail', exitCode: 0 });
});
