import type { Rule } from '../rule.ts';

export const behaviorIsProved: Rule = () => [];
