import { createHash, createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError, messageOf } from '../errors.ts';
import { decodeText } from '../text/decode.ts';
import { createDurably } from './durable.ts';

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

function createOnce(file: string, makeContent: () => string | Buffer): void {
  if (existsSync(file)) return;
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  createDurably(file, makeContent());
}
