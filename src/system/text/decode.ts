/** Text as editors save it, read as if it were clean: no byte order mark, and line feeds only. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
}
