// The flags of the skills, as a terminal takes and explains them.

import { ASSURANCES, LEVELS, SWEEPS } from '../core/records.ts';
import { FLAGS } from '../gate/typed/flags.ts';

export const SKILL_OPTIONS = Object.fromEntries(
  Object.entries(FLAGS).map(([flag, about]) => [flag, { type: 'example' in about ? 'string' : 'boolean' }] as const),
);

export const RESUME_FLAGS = {
  '--until CMD': 'a check that must pass; may be repeated',
  '--max-passes N': 'the most turns of the agent',
  '--max-checks N': 'the most baselines and attempts to finish',
  '--for 2h': 'the most running time',
};

export const START_FLAGS = {
  ...RESUME_FLAGS,
  '--name NAME': "the run's name",
  [`--assurance ${ASSURANCES.join('|')}`]: 'how much review the work gets',
  [`--sweep ${SWEEPS.join('|')}`]: 'bug hunts by fresh subagents',
  '--worktree': 'work on a branch of its own',
  [`--level ${LEVELS.join('|')}`]: 'only report, edit, or open a pull request',
  '--holdout DIR': 'tests that the agent never sees',
  '--may-edit-tests': 'editing tests is the job',
  '--strict-shell': 'allow only listed commands',
};
