// Text from a user, an agent or a check stays text wherever it is shown.

/** One line with no control characters, cut to a length. */
export function oneLine(text: string, maxLength = 400): string {
  const line = escapeControls(text.replace(/\s+/g, (gap) => (gap.includes('\n') ? ' ' : gap)));
  return line.length > maxLength ? `${line.slice(0, maxLength)}…` : line;
}

/** Lines behind a margin, so that none can pass for a line of the gate's. */
export function quoteLines(lines: readonly string[], maxLength = 240): string[] {
  return lines.flatMap((text) => text.split(/\r?\n/)).map((line) => `  │ ${oneLine(line, maxLength)}`);
}

export function escapeControls(text: string): string {
  // Written here, because at the top of the file it would cost every hook a scan of Unicode.
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, (char) =>
    '\n\t'.includes(char) ? char : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
