const compiled = new Map<string, (path: string) => boolean>();

/** Whether the path, or a folder above it, matches a glob from the policy, in any letter case. */
export function matchesGlob(path: string, glob: string): boolean {
  // Compiling costs more than the rest of a verdict, and most paths lack the glob's first plain name.
  const plainName = /^(?:\*\*\/)?([\w./-]*)/.exec(glob)?.[1]?.replace(/\/$/, '') ?? '';
  if (!path.toLowerCase().includes(plainName.toLowerCase())) return false;
  let matches = compiled.get(glob);
  if (!matches) {
    // Loaded late for the same reason.
    const picomatch: typeof import('picomatch') = require('picomatch');
    matches = picomatch([glob, `${glob}/**`], { dot: true, nocase: true, nonegate: true });
    compiled.set(glob, matches);
  }
  return matches(path);
}
