import { inStore, type Store } from '../../system/git/store.ts';
import { decodeText } from '../../system/text/decode.ts';

const BATCH_SIZE = 40;

/** Reads blobs as text, each once. Those in `expected` come in batches, since a git process for each would be slow. */
export function createBlobReader(store: Store, expected: string[]): (oid: string) => string {
  const texts = new Map<string, string>();
  return (oid) => {
    if (!texts.has(oid)) {
      const at = expected.indexOf(oid);
      const oids = at < 0 ? [oid] : expected.slice(at, at + BATCH_SIZE);
      let rest = inStore(store, ['cat-file', '--batch'], { input: `${oids.join('\n')}\n` });
      // Each comes as a line "OID blob SIZE", its content and a line feed.
      for (const each of oids) {
        const start = rest.indexOf('\n') + 1;
        const size = Number(rest.toString('latin1', 0, start).split(' ')[2]);
        if (Number.isNaN(size)) throw new Error(`the snapshot has lost its object ${each}`);
        texts.set(each, decodeText(rest.subarray(start, start + size)));
        rest = rest.subarray(start + size + 1);
      }
    }
    return texts.get(oid) ?? '';
  };
}
