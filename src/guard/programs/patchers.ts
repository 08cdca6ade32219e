import { Options } from '../../shell/options.ts';
import { isKnown, joinPath, resolvePath, UNKNOWN } from '../../shell/text.ts';
import { readSmallFile } from '../disk.ts';
import { inspectDiff, inspectPatch } from '../patch.ts';
import type { Invocation, Programs } from './program.ts';

/** Judges the diffs in these files, or else the one on standard input. */
export function inspectDiffs(files: string[], folder: string, strip: number, invocation: Invocation): void {
  const { shell, scope, stdin, inspection, touch } = invocation;
  touch('read', files);
  for (const file of files.length > 0 ? files : ['-']) {
    const text = file === '-' ? stdin : (shell.contentOf(file, scope) ?? readSmallFile(joinPath(scope.cwd, file)));
    if (!isKnown(text ?? UNKNOWN)) inspection.noteUnknown(`applies a diff that cannot be read: ${file}`);
    inspectDiff(shell.budget.spendOn(text ?? ''), folder, strip, inspection);
  }
}

export const PATCHERS: Programs = {
  'apply_patch applypatch': ({ args, stdin, scope, inspection }) =>
    inspectPatch(args[0] ?? stdin, scope.cwd, inspection),
  patch(invocation) {
    const options = new Options(invocation.args, { values: '-p --strip -i --input -d --directory -o --output -F -r' });
    if (options.has('--dry-run --check -C')) return;
    const folder = resolvePath(invocation.scope.cwd, options.value('-d --directory') ?? '.');
    const [original, diff] = options.operands;
    const target = options.value('-o --output') ?? original;
    invocation.touch('write', [target ?? '.'], folder);
    const files = diff ? [diff] : options.values('-i --input');
    if (!target) inspectDiffs(files, folder, Number(options.value('-p --strip') ?? 1), invocation);
  },
};
