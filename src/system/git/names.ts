// A file name is bytes, and need not be UTF-8. Each byte of one that is not becomes a private-use character, so that
// the name reaches git again as it came, and can stand in JSON.
const ESCAPE_BASE = 0xf700;
const ESCAPED = /([\uF780-\uF7FF])/;
const UNFIT = /[\uF780-\uF7FF\uFFFD]/;

export function namesFrom(bytes: Buffer): string {
  const whole = bytes.toString();
  if (!UNFIT.test(whole)) return whole;
  return bytes.toString('latin1').replace(/[\x80-\xff]+/g, (run) => {
    const own = Buffer.from(run, 'latin1');
    return UNFIT.test(own.toString())
      ? String.fromCharCode(...Array.from(own, (byte) => ESCAPE_BASE + byte))
      : own.toString();
  });
}

export function bytesOf(names: string): Buffer {
  if (!ESCAPED.test(names)) return Buffer.from(names);
  const parts = names.split(ESCAPED);
  return Buffer.concat(
    parts.map((part, at) => (at % 2 === 0 ? Buffer.from(part) : Buffer.of(part.charCodeAt(0) - ESCAPE_BASE))),
  );
}
