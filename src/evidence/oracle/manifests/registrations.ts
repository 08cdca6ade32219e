// A recipe that lists its files has to grow when one is added. These edits are taken back out before comparing.
import { posix } from 'node:path';

const FILE = String.raw`[\w./-]+\.\w+`;
const GAP = String.raw`(?:[ \t]|\\\n)+`;
const LIST = new RegExp(`(?<![\\w./-])${FILE}(?:${GAP}${FILE})+`, 'g');
const RUN = String.raw`(?:[\w./-]+ ){0,3}(${FILE})`;
/** A further `&&` step or recipe line can only add a way to fail. */
const STEP = new RegExp(`(?: && ${RUN}(?= &&|"|$))|(?:\\n\\t@?${RUN}$)`, 'gm');
const CARGO_TEST = /^\[\[test\]\]\n(?:(?!\[).*\n?)*/gm;

type IsDropped = (path: string) => boolean;

export function withoutListed(text: string, isDropped: IsDropped): string {
  return text.replace(LIST, (list) => {
    const kinds = new Set<string>();
    // Naming a first file where none was named narrows a runner, so only a later one of its kind may go.
    return list.replace(new RegExp(`(?:${GAP})?(${FILE})`, 'g'), (whole, file: string) => {
      if (kinds.has(posix.extname(file)) && isDropped(file)) return '';
      kinds.add(posix.extname(file));
      return whole;
    });
  });
}

export function withoutRunsOf(text: string, isDropped: IsDropped): string {
  const fileOf = (target: string): string =>
    /^path *= *"(.*)"/m.exec(target)?.[1] ?? `tests/${/^name *= *"(.*)"/m.exec(target)?.[1]}.rs`;
  return withoutListed(text, isDropped)
    .replace(STEP, (whole, chained?: string, alone?: string) => (isDropped(chained ?? alone ?? '') ? '' : whole))
    .replace(CARGO_TEST, (target) => (isDropped(fileOf(target)) ? '' : target));
}
