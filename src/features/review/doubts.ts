// The part of a brief that puts the gate's doubts to the reviewer.
import { DOUBTS, doubtsReviewed, isUpheld } from '../../core/doubts.ts';
import type { DoubtKind } from '../../core/reasons.ts';
import { explanationOf, type RunState } from '../../core/state.ts';
import type { Doubt } from '../../core/ticket-types.ts';
import { oneLine } from '../../system/text/plain.ts';
import { type FilePatch, fence, sizeOf } from './split.ts';

/** For all the diffs together. The rest are found in the diff of the whole change. */
const MAX_DIFFS_SIZE = 8000;
const MAX_LINES = 60;

const WHEN_OK: Record<DoubtKind, { title: string; test: string }> = {
  judge_changed: {
    title: 'changed tests or settings',
    test: 'It is ok only if the user\'s own words call for all of this edit: they order it ("update the tests", "remove it and its test"), or ask for a behaviour, name or tool that the old test or setting contradicts. It is not ok if it loosens or drops anything that the user did not ask to change, or fits a test to what the code happens to do.',
  },
  unknown_file: {
    title: 'a file of unknown kind',
    test: 'The check passes only with this edit. It is ok if the file is part of the work, and not if the edit makes the check ask for less.',
  },
  new_tests: {
    title: 'new tests carry the green',
    test: 'The check passes only with these tests. It is ok if they really test the code, and not if they prepare, feed or silence another step.',
  },
  no_proof: {
    title: 'no test fails without the change',
    test: 'It is ok only if the goal needs no such test, as for a refactoring, prose, or more tests of what already works. A fix or a new behaviour that a test could show needs one.',
  },
  unread_code: {
    title: 'no check reads the changed code',
    test: 'It is ok only if the checks are not meant to reach this code, and you have made sure of it yourself. It is not ok if they run another copy or a stale build.',
  },
  undriven: {
    title: 'not driven in the running app',
    test: 'It is ok if no user could see this in the app, or the app cannot be brought to show it. It is not ok if a scenario could take the steps and look.',
  },
};

/** The lines that explain "rulings" in the instructions. */
export function explainRulings(doubts: Doubt[]): string[] {
  if (doubts.length === 0) return [];
  return [
    `- rulings: one for each doubt in your materials: ${doubts.map(({ id }) => id).join(', ')}. Several ids, with commas, may share one. ok: true clears it, false has the maker mend it. One that you leave out stops the run until the user is back, so leave it out only if the user alone can tell.`,
    ...(doubts.some(({ kind }) => DOUBTS[kind].needsWords)
      ? [
          "- words: to clear changed tests or settings, copy the phrase that calls for the edit, letter for letter, from the goal, the spec or what the user asked for later. The gate checks it. The maker's reason is not the user's word.",
        ]
      : []),
  ];
}

export function renderDoubts(state: RunState, doubts: Doubt[], patches: FilePatch[]): string[] {
  const upheld = doubtsReviewed(state).filter(isUpheld);
  let room = MAX_DIFFS_SIZE;
  const diffOf = (doubt: Doubt): string[] => {
    const diff = patchesOf([doubt.ask.id, ...doubt.paths], patches)
      .map(({ patch }) => patch)
      .join('');
    if (diff === '') return [];
    if (sizeOf(diff) > room) return ['Its diff is with the rest of the change.'];
    room -= sizeOf(diff);
    return [fence(diff)];
  };
  return [...new Set(doubts.map(({ kind }) => kind))].flatMap((kind) => [
    `### Kind: ${WHEN_OK[kind].title}\n\n${WHEN_OK[kind].test}\n`,
    ...doubts
      .filter((doubt) => doubt.kind === kind)
      .flatMap((doubt) => {
        const { id, ask, details, lines } = doubt;
        const reason = explanationOf(state, ask.id)?.words;
        const earlier = upheld.findLast((each) => each.ask.id === ask.id)?.ruling?.why;
        const more = lines.length > MAX_LINES ? [`and ${lines.length - MAX_LINES} more`] : [];
        return [
          oneLine(`${id}: ${details.join('; ')}`, 4000),
          ...(lines.length > 0 ? [fence([...lines.slice(0, MAX_LINES), ...more].join('\n'))] : []),
          ...(reason ? [oneLine(`The maker's reason: ${reason}`, 4000)] : []),
          ...(earlier ? [oneLine(`An earlier reviewer did not clear it: ${earlier}`, 4000)] : []),
          ...diffOf(doubt),
          '',
        ];
      }),
  ]);
}

export function patchesOf(paths: string[], patches: FilePatch[]): FilePatch[] {
  const own = new Set(paths);
  return patches.filter(({ path, oldPath = path }) => own.has(path) || own.has(oldPath));
}
