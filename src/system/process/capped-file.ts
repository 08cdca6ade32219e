import { closeSync, fchmodSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

const HEAD_BYTES = 15 * 2 ** 20;
const TAIL_BYTES = 2 ** 20;

interface CappedFile {
  /** It never throws, since a stream calls it. A write that failed makes `close` throw. */
  write: (chunk: Buffer) => void;
  close: () => { isCut: boolean };
}

/** A private file that keeps the start and the end of whatever is written to it. */
export function openCappedFile(path: string): CappedFile {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const fd = openSync(path, 'w', 0o600);
  fchmodSync(fd, 0o600);
  const ring = Buffer.allocUnsafe(TAIL_BYTES);
  let headBytes = 0;
  let laterBytes = 0;
  let failure: unknown;
  const put = (content: string | Buffer): void => {
    try {
      writeFileSync(fd, content);
    } catch (error) {
      failure ??= error;
    }
  };

  return {
    write(chunk) {
      let offset = Math.min(chunk.length, HEAD_BYTES - headBytes);
      if (offset > 0) put(chunk.subarray(0, offset));
      headBytes += offset;
      while (offset < chunk.length) {
        const copied = chunk.copy(ring, laterBytes % TAIL_BYTES, offset);
        offset += copied;
        laterBytes += copied;
      }
    },
    close() {
      const isCut = laterBytes > TAIL_BYTES;
      const end = isCut ? laterBytes % TAIL_BYTES : laterBytes;
      if (isCut) {
        put(`\n[${laterBytes - TAIL_BYTES} bytes of output left out]\n`);
        put(ring.subarray(end));
      }
      put(ring.subarray(0, end));
      closeSync(fd);
      if (failure) throw failure;
      return { isCut };
    },
  };
}
