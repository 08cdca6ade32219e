import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../system/text/decode.ts';
import type { App } from './format.ts';

const ENV_FILES = ['.env', '.env.local', '.env.development', '.env.development.local', '.env.test', '.env.test.local'];
const ASSIGNMENT = /^[ \t]*(?:export[ \t]+)?([\w.]+)[ \t]*=[ \t]*(?:"([^"]*)"|'([^']*)'|(.*?)(?:[ \t]#.*)?$)/gm;
/** Shorter values in a .env file are settings such as `3000` and `true`, and masking them would garble the evidence. */
const MIN_SECRET_LENGTH = 6;

export interface Secrets {
  /** The credentials that the apps name, from the environment or else a .env file. */
  credentials: Record<string, string>;
  /** Every known secret, in each form in which it may be written. The longest comes first. */
  values: string[];
}

export function envFilesOf(workdir: string, apps: App[]): string[] {
  const folders = new Set([workdir, ...apps.map(({ dir }) => join(workdir, dir))]);
  return [...folders]
    .flatMap((folder) => ENV_FILES.map((name) => join(folder, name)))
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
}

export function findSecrets(workdir: string, apps: App[]): Secrets {
  const assigned = envFilesOf(workdir, apps).flatMap((file) =>
    [...decodeText(readFileSync(file)).matchAll(ASSIGNMENT)].map(([, name = '', double, single, bare = '']) => ({
      name,
      value: double ?? single ?? bare.trim(),
    })),
  );
  const credentials = Object.fromEntries(
    apps
      .flatMap((app) => app.credentials)
      .map((name) => [name, process.env[name] || assigned.findLast((each) => each.name === name)?.value || '']),
  );
  const plain = [
    ...Object.values(credentials).filter(Boolean),
    ...assigned.map(({ value }) => value).filter(({ length }) => length >= MIN_SECRET_LENGTH),
  ];
  const forms = plain.flatMap((value) => [
    value,
    // A key of several lines may be quoted one line at a time.
    ...value.split(/\n|\\n/).filter(({ length }) => length >= MIN_SECRET_LENGTH),
    encodeURIComponent(value),
    JSON.stringify(value).slice(1, -1),
    Buffer.from(value).toString('base64').replace(/=+$/, ''),
  ]);
  return { credentials, values: [...new Set(forms)].sort((a, b) => b.length - a.length) };
}

export function hideValues(text: string, values: string[]): string {
  return values.reduce((masked, value) => masked.replaceAll(value, '***'), text);
}
