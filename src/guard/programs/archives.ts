import { Options } from '../../shell/options.ts';
import { resolvePath } from '../../shell/text.ts';
import type { Invocation, Programs } from './program.ts';

function tar({ args: [first = '', ...rest], scope, inspection, touch }: Invocation): void {
  // The first argument may be a cluster of options with no dash.
  const options = new Options([first.replace(/^(?!-)/, '-'), ...rest], {
    values: '-f --file -C --directory --exclude -X -T --strip-components --transform',
  });
  const folder = resolvePath(scope.cwd, options.value('-C --directory') ?? '.');
  const isPacking = options.has('-c -r -u --create --append --update');
  touch(isPacking ? 'write' : 'read', options.values('-f --file'));
  if (isPacking) for (const path of options.operands) inspection.search(path, folder, options.values('--exclude'));
  if (!options.has('-x --extract --get')) return;
  if (options.has('-O --to-stdout')) touch('read', options.operands, folder);
  else touch('write', ['.', ...options.operands], folder);
}

/** zip and unzip take any number of patterns after `-x`. */
function splitExcluded(args: string[]): [string[], string[]] {
  const start = args.indexOf('-x');
  if (start === -1) return [args, []];
  const next = args.findIndex((arg, index) => index > start && arg.startsWith('-'));
  const end = next === -1 ? args.length : next;
  return [[...args.slice(0, start), ...args.slice(end)], args.slice(start + 1, end)];
}

export const ARCHIVERS: Programs = {
  'tar gtar bsdtar': tar,
  '7z 7za'({ args, touch }) {
    const options = new Options(args, { attached: '-o -p -x -t' });
    const [command, archive, ...paths] = options.operands;
    if (command === 'x' || command === 'e') touch('write', [options.value('-o') ?? '.']);
    if (command !== 'a') return;
    touch('write', [archive]);
    touch('search', paths);
  },
  zip({ args, scope, inspection, touch }) {
    const [kept, excluded] = splitExcluded(args);
    const [archive, ...paths] = new Options(kept, { values: '-x -P' }).operands;
    touch('write', [archive]);
    for (const path of paths) inspection.search(path, scope.cwd, excluded);
  },
  unzip({ args, scope, touch }) {
    const options = new Options(splitExcluded(args)[0], { values: '-d -P' });
    const [archive, ...members] = options.operands;
    touch('read', [archive]);
    if (options.has('-p -c')) touch('read', members);
    else if (!options.has('-l -t -v -Z')) {
      touch('write', ['.', ...members], resolvePath(scope.cwd, options.value('-d') ?? '.'));
    }
  },
};
