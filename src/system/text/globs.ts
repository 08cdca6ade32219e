/**
 * The source of a regular expression for a glob that someone typed, and for all that is under what it matches. Records
 * hold this, so that the fold needs no library. A glob with no slash, such as `*.snap`, matches at any depth.
 */
export function patternOf(glob: string): string | undefined {
  if (!/[*?{[]/.test(glob)) return undefined;
  // Loaded late, since most stops have no glob.
  const picomatch: typeof import('picomatch') = require('picomatch');
  const anchored = glob.includes('/') ? glob.replace(/\/$/, '') : `**/${glob}`;
  return [anchored, `${anchored}/**`]
    .map((each) => picomatch.makeRe(each, { dot: true, nonegate: true }).source)
    .join('|');
}
