import { createHash, createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError, messageOf } from '../run/errors.ts';
import { decodeText } from '../text/decode.ts';

export interface Signer {
  privateKey: KeyObject;
  keyId: string;
}

export function publicKeyFile(keysDir: string): string {
  return join(keysDir, 'ed25519-v1.pub.pem');
}

/** The machine's own key, which is made on first use. */
export function loadSigner(keysDir: string): Signer {
  const file = join(keysDir, 'ed25519-v1.key.pem');
  createOnce(file, () => generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }));
  const privateKey = parseKey(file, createPrivateKey);
  const publicKey = createPublicKey(privateKey);
  createOnce(publicKeyFile(keysDir), () => publicKey.export({ type: 'spki', format: 'pem' }));
  return { privateKey, keyId: keyIdOf(publicKey) };
}

export function readPublicKey(file: string): KeyObject {
  return parseKey(file, createPublicKey);
}

function keyIdOf(publicKey: KeyObject): string {
  return createHash('sha256')
    .update(publicKey.export({ type: 'spki', format: 'der' }))
    .digest('hex');
}

function parseKey(file: string, parse: (pem: string) => KeyObject): KeyObject {
  try {
    const key = parse(decodeText(readFileSync(file)));
    if (key.asymmetricKeyType === 'ed25519') return key;
    throw new Error(`its type is ${key.asymmetricKeyType}`);
  } catch (error) {
    throw new InputError(`Expected an Ed25519 key in PEM form in ${file}, and could not use it: ${messageOf(error)}`);
  }
}

/** A link fails where the name is taken, so of several first users one wins, and none sees half a file. */
function createOnce(file: string, makeContent: () => string | Buffer): void {
  if (existsSync(file)) return;
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const scratch = mkdtempSync(`${file}.`);
  try {
    writeFileSync(join(scratch, 'draft'), makeContent(), { mode: 0o600, flush: true });
    linkSync(join(scratch, 'draft'), file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
