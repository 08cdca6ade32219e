import { levelOf } from '../levels.ts';
import type { Rule } from '../rule.ts';

export const workIsDelivered: Rule = ({ settings, delivery, tree, look }) => {
  if (!levelOf(settings).isDelivered) return [];
  if (delivery?.tree !== tree || (delivery.outcome === 'failed' && delivery.look !== look)) return { need: 'delivery' };
  return delivery.outcome === 'failed'
    ? [{ code: 'delivery_failed', detail: `the work is proved, but not delivered: ${delivery.detail}` }]
    : [];
};
