import { expect, test } from 'vitest';
import { makeProject, QUIZ } from '../support/project.mjs';
import { defect, summon } from './readers.mjs';

function startSweep(flags) {
  const project = makeProject({ ...QUIZ, 'answer.md': '42\n' });
  return { project, chat: project.start(`find the bugs --name hunt --until "sh check.sh" ${flags}`) };
}

test('an until-dry sweep finds bugs, runs dry twice in a row, and ends as done', () => {
  const { project, chat } = startSweep('--sweep until-dry');
  expect(chat.stop('I found nothing.').toAgent).toContain('pass 1/200 · 0/2 dry sweeps in a row');
  summon(chat, 'hunter').answer();
  expect(chat.stop().toAgent).toContain('1/2 dry sweeps');
  summon(chat, 'hunter').answer({ findings: [1, 2, 3, 4, 5, 6].map((n) => defect(`bug ${n} \u001b[2J`)) });
  const { toAgent } = chat.stop();
  expect(toAgent).toContain('5 backlog items open');
  expect(toAgent).not.toContain('\u001b');

  project.write('fixed.txt', '');
  project.write('.donegate/hunt/backlog.md', project.read('.donegate/hunt/backlog.md').replaceAll('[ ]', '[x]'));
  expect(chat.stop().toAgent).toContain('0/2 dry sweeps');
  const fixed = { F1: 'fixed', F2: 'fixed', F3: 'fixed', F4: 'fixed' };
  summon(chat, 'hunter').answer({ earlier: { ...fixed, F5: 'open' } });
  expect(chat.stop().toAgent).toContain('1 backlog item open\n  │ F5');
  expect(chat.type('accept', 'F5').toUser).toContain('needs your answer');
  chat.type('accept', 'F5 that is intended');
  chat.stop();
  for (const _ of [1, 2]) {
    summon(chat, 'hunter').answer();
    chat.stop();
  }
  const { state, rounds } = project.status();
  expect([state, new Set(rounds.map(({ lens }) => lens)).size]).toEqual(['done', 5]);
});

test('a sweep that a limit ends says what was and was not covered', () => {
  const { project, chat } = startSweep('--sweep exhaustive --max-passes 2');
  expect(chat.stop().toAgent).toContain('depth 1/3 (module logic), 0/16 lenses dry');
  summon(chat, 'hunter').answer();
  expect(chat.stop().toUser).toMatch(
    /covered boundaries\. Topics not covered: error handling, .* Not looked at: flow across modules, hostile input/,
  );
  expect(project.verdict()).toEqual(['waiting', 'pass_limit', 'sweep_pending']);
});
