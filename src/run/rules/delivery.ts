import type { Rule } from '../rule.ts';

export const workIsDelivered: Rule = ({ settings, delivery, tree, round }) => {
  if (settings.level !== 'deliver') return [];
  if (delivery?.tree !== tree || (delivery.outcome === 'failed' && delivery.round !== round))
    return { need: 'delivery' };
  return delivery.outcome === 'failed'
    ? [{ code: 'delivery_failed', detail: `the work is proved, but not delivered: ${delivery.detail}` }]
    : [];
};
