import { extraCommandsOf } from '../criteria.ts';
import type { Rule } from '../rule.ts';
import { checksOf, isAboutNow } from '../state.ts';
import { mayRun } from './plan.ts';

/** Optional criteria and extra checks are run for the report. They hold nothing up, not even for approval. */
export const extrasAreReported: Rule = (state) => {
  const command = extraCommandsOf(state).find((extra) => {
    const last = checksOf(state, extra, 'extra').at(-1);
    return mayRun(state, extra) && !isAboutNow(state, last);
  });
  return command ? { need: 'extra', command } : [];
};
