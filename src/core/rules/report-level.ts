// At level `report` the agent only looks, and what it owes is a report.
import { levelOf } from '../levels.ts';
import type { Rule } from '../rule.ts';

export const nothingWasEdited: Rule = ({ settings, untouchedTrees, tree, head, startHead }) => {
  if (levelOf(settings).mayEdit) return [];
  if (!untouchedTrees.has(tree))
    return [
      {
        code: 'source_changed',
        detail: 'files changed, and this run may only report',
        ask: { id: 'edits', binding: tree },
      },
    ];
  return head === startHead
    ? []
    : [
        {
          code: 'source_changed',
          detail: 'HEAD moved, and this run may only report',
          ask: { id: 'edits', binding: `${head}` },
        },
      ];
};

export const findingsAreReported: Rule = ({ settings, findingsReport, findings }) => {
  if (levelOf(settings).mayEdit) return [];
  if (!findingsReport) return [{ code: 'report_missing', detail: 'there is no report.md in your folder yet' }];
  const left = findings.filter(
    ({ id, status }) => status === 'on the backlog' && !new RegExp(`\\b${id}\\b`).test(findingsReport),
  );
  return left.map(({ id, claim }) => ({
    code: 'report_missing',
    detail: `report.md does not mention ${id}: ${claim}`,
  }));
};
