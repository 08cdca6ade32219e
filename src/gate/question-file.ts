import { patchesOf } from '../features/review/doubts.ts';
import { groupChanges, whatWasSaid } from '../report/question.ts';
import { maskerOf } from '../system/secrets/known.ts';
import { escapeControls, oneLine } from '../system/text/plain.ts';
import { readablePatches } from './gather/patches.ts';
import type { Run } from './run.ts';

/** Every change that the user is asked about, in the order of the question, with its whole diff. */
export function questionDiff(run: Run): string | undefined {
  const { state } = run;
  const groups = groupChanges(state.reasons);
  if (state.phase !== 'waiting' || groups.length === 0) return undefined;
  const { patches } = readablePatches(run, state.base);
  const mask = maskerOf(run);
  const comments = (lines: string[]): string => lines.map((line) => `# ${oneLine(mask(line), 4096)}\n`).join('');
  const sections = groups.flatMap(({ title, changes }) => [
    comments([`==== ${title} ====`]),
    ...changes.map((reasons) => {
      const paths = reasons.flatMap(({ ask, paths = [] }) => [ask?.id ?? [], paths].flat());
      const facts = reasons.flatMap(({ code, detail, lines = [] }) => [
        detail,
        ...(code === 'oracle_changed' ? [] : lines),
      ]);
      const diff = patchesOf(paths, patches).map(({ patch }) => patch.replaceAll('\r\n', '\n'));
      return comments([...facts, ...whatWasSaid(state, reasons)]) + escapeControls(mask(diff.join('')));
    }),
  ]);
  return sections.join('\n');
}
