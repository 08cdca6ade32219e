import { closeSync, fchmodSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

const HEAD_BYTES = 15 * 2 ** 20;
const TAIL_BYTES = 2 ** 20;

/** A private file that keeps the start and the end of whatever is written to it. */
export function openCappedFile(path: string) {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const fd = openSync(path, 'w', 0o600);
  fchmodSync(fd, 0o600);
  const ring = Buffer.allocUnsafe(TAIL_BYTES);
  let headBytes = 0;
  let laterBytes = 0;

  return {
    write(chunk: Buffer): void {
      let offset = Math.min(chunk.length, HEAD_BYTES - headBytes);
      if (offset > 0) writeFileSync(fd, chunk.subarray(0, offset));
      headBytes += offset;
      while (offset < chunk.length) {
        const copied = chunk.copy(ring, laterBytes % TAIL_BYTES, offset);
        offset += copied;
        laterBytes += copied;
      }
    },
    close(): { isCut: boolean } {
      const isCut = laterBytes > TAIL_BYTES;
      const end = isCut ? laterBytes % TAIL_BYTES : laterBytes;
      if (isCut) {
        writeFileSync(fd, `\n[${laterBytes - TAIL_BYTES} bytes of output left out]\n`);
        writeFileSync(fd, ring.subarray(end));
      }
      writeFileSync(fd, ring.subarray(0, end));
      closeSync(fd);
      return { isCut };
    },
  };
}
