// node bench/hooks.mjs: what each hook costs, as a multiple of `node -e 0`.
import { makeProject, QUIZ, UNTIL_QUIZ } from '../test/support/project.mjs';
import { bareNode, interleave, makeScratch, printRatio } from './measure.mjs';

const ROUNDS = 21;
const project = makeProject({ ...QUIZ, 'src/a.js': '' }, { scratch: makeScratch() });
const owner = project.start(`${UNTIL_QUIZ} --max-passes 999`);
const other = project.converse();
const onCodex = project.converse('codex');
const command =
  'cd src && grep -rn "total" . | head -20 > /tmp/found; git diff --stat && npm test -- --run 2>&1 | tail';

const ms = interleave(
  {
    node: bareNode(project),
    'no run: PreToolUse': () => other.shell(command),
    'no run: Stop': () => other.stop(),
    'no run: a prompt on Codex': () => onCodex.fire('UserPromptSubmit', { prompt: 'hello' }),
    'live run: PreToolUse, a shell command': () => owner.shell(command),
    'live run: PreToolUse, an edit': () => owner.write('src/a.js'),
    check: () => project.sh('sh check.sh || true'),
    stop: { before: (round) => project.write('answer.md', `${round + 100}\n`), run: () => owner.stop() },
  },
  ROUNDS,
);
if (project.status().pass !== ROUNDS + 1) throw new Error('the stops were not passes');

console.log(`node -e 0 takes ${ms.node.toFixed(1)} ms`);
for (const name of Object.keys(ms).filter((job) => job.includes(':')))
  printRatio(name, ms[name] / ms.node, name.startsWith('no') ? 0.15 : 1.5);
printRatio('what a red stop adds to its check', (ms.stop - ms.check) / ms.node, 5);
