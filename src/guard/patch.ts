import type { Inspection } from './inspection.ts';
import type { Access } from './places.ts';

/** The files that an `apply_patch` text adds, changes, moves or deletes. */
export function patchedFiles(text: string): { access: Access; path: string }[] {
  const files: ReturnType<typeof patchedFiles> = [];
  let isInUpdate = false;
  for (const line of text.split('\n')) {
    // Headers may be indented, but within an update a leading space marks a line of context.
    const header: string = isInUpdate ? line : line.trimStart();
    const [, verb, path] = /^\*\*\* (Add File|Update File|Delete File|Move to):(.*)/s.exec(header) ?? [];
    if (!path) continue;
    isInUpdate = verb === 'Update File' || verb === 'Move to';
    files.push({ access: verb === 'Delete File' ? 'remove' : 'write', path: path.trim() });
  }
  return files;
}

export function inspectPatch(text: string, cwd: string, inspection: Inspection): void {
  for (const { access, path } of patchedFiles(text)) inspection.touch(access, path, cwd);
}

/** Judges the files that a unified diff changes, with `strip` leading folders taken off their names. */
export function inspectDiff(text: string, cwd: string, strip: number, inspection: Inspection): void {
  const touch = (name: string, count: number) => {
    const names = name.replace(/^"|"$/g, '').split('/');
    if (name !== '/dev/null') inspection.touch('write', names.slice(Math.min(count, names.length - 1)).join('/'), cwd);
  };
  for (const [, before = '', after = ''] of text.matchAll(/^--- ([^\t\r\n]+)(?:\t.*)?\r?\n\+\+\+ ([^\t\r\n]+)/gm)) {
    for (const name of [before, after]) touch(name.trim(), strip);
  }
  for (const [, name = ''] of text.matchAll(/^diff --git \S+ (\S+)/gm)) touch(name, strip);
  for (const [, name = ''] of text.matchAll(/^(?:rename from|rename to|copy to) (.+)/gm)) touch(name, 0);
}
