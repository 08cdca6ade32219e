// Finds a project's .env files, and tells the secrets in them from the settings.
import { join } from 'node:path';
import { unescape as unescapeUrl } from 'node:querystring';
import { listFolder, readText, statThroughLinks } from '../disk.ts';
import { looksRandom } from './mask.ts';

export interface Variable {
  name: string;
  value: string;
}

/** What matters of a folder's entries. It holds until the folder's change time moves. */
interface Listing {
  changedAt: number;
  size: number;
  folders: string[];
  envFiles: string[];
}

export type Listings = Map<string, Listing>;

const ENV_FILE = /^\.env(?:rc$|[._-]|$)|\.env$/i;
const TEMPLATE = /\b(?:example|sample|template|dist)\b/i;
const NOT_THE_PROJECTS = new Set(['.git', '.donegate', 'node_modules']);
/** The search goes level by level, so a huge tree loses only its depths. */
const MAX_ENTRIES = 50_000;
/** Where a file system counts seconds, a folder that changed so lately may change again and keep its time. */
const RECENT_MS = 2000;
const ASSIGNMENT =
  /^[ \t]*(?:export[ \t]+)?([\w.-]+)[ \t]*=[ \t]*(?:"((?:\\.|[^"\\])*)"|'([^']*)'|(.*?)(?:[ \t]#.*)?$)/gm;

const SECRET_NAME =
  /(?:secret|token|passw(?:or)?d|passphrase|credentials?|apikey|(?:^|_)(?:key|pass|salt)|_pwd?|_pin)$/i;
const SETTING_NAME =
  /(?:^|_)(?:env|mode|level|host(?:name)?|domain|port|region|zone|tz|timezone|lang|locale|name|title|user(?:name)?|database|db|dir|path|file|version|model|driver|bucket|prefix|from|e?mail|origins?|options|opts|flags|debug)$/i;
/** A word, a number or an address, or a path. */
const PLAIN_VALUE = /^(?:[A-Z]?[a-z]{1,14}|[A-Z]{1,14}|v?[\d.:,]{1,15}[a-z]{0,3}|localhost:\d+|[.~]*\/[\w./-]*)$/;
/** Everyone knows these, and masking them would garble ordinary text. */
const STAND_IN =
  /^(?:true|false|null|none|test(?:ing)?|development|local|root|admin|user|pass(?:word)?|secret|token|example|postgres|mysql|redis|guest|\$\{?[A-Z_]+\}?)$/i;

export function isEnvFile(name: string): boolean {
  return ENV_FILE.test(name) && !TEMPLATE.test(name);
}

/**
 * Lists only the folders that have changed since `earlier`, and returns the listings for the next search. git cannot
 * stand in for this: most .env files are ignored, and some lie in ignored folders.
 */
export function findEnvFiles(root: string, earlier: Listings = new Map()): { files: string[]; listings: Listings } {
  const [folders, files]: [string[], string[]] = [[root], []];
  const listings: Listings = new Map();
  const settledAt = Date.now() - RECENT_MS;
  let seen = 0;
  for (const folder of folders) {
    if (seen > MAX_ENTRIES) break;
    const changedAt = statThroughLinks(folder)?.ctimeMs ?? Number.NaN;
    const known = earlier.get(folder);
    const listing = known?.changedAt === changedAt ? known : readListing(folder, changedAt);
    if (changedAt < settledAt) listings.set(folder, listing);
    seen += listing.size;
    for (const name of listing.folders) folders.push(join(folder, name));
    for (const name of listing.envFiles) files.push(join(folder, name));
  }
  return { files, listings };
}

function readListing(folder: string, changedAt: number): Listing {
  const entries = listFolder(folder);
  const listing: Listing = { changedAt, size: entries.length, folders: [], envFiles: [] };
  for (const entry of entries) {
    if (entry.isDirectory() && !NOT_THE_PROJECTS.has(entry.name)) listing.folders.push(entry.name);
    else if (isEnvFile(entry.name)) listing.envFiles.push(entry.name);
  }
  return listing;
}

export function readVariables(file: string): Variable[] {
  return [...readText(file).matchAll(ASSIGNMENT)].map(([, name = '', double, single, bare = '']) => ({
    name,
    value: double?.replace(/\\(["\\])/g, '$1') ?? single ?? bare.trim(),
  }));
}

/** What must be hidden of a variable in a .env file. A value that is not plainly a setting counts as a secret. */
export function secretsIn({ name, value }: Variable): string[] {
  const isUrl = /^[\w+.:-]+:\/\/\S*$/.test(value);
  const isSetting = isUrl || SETTING_NAME.test(name) || PLAIN_VALUE.test(value) || value.length < 6;
  const isSecret = SECRET_NAME.test(name) || !isSetting || (!isUrl && value.length >= 20 && looksRandom(value));
  return [...(isSecret ? [value] : []), ...secretsInside(value, isUrl)].filter((each) => !STAND_IN.test(each));
}

/** In the environment, only the name or a password in a URL tells a secret. */
export function secretsInEnvironment(env: NodeJS.ProcessEnv): string[] {
  return Object.entries(env)
    .flatMap(([name, value = '']) => [...(SECRET_NAME.test(name) ? [value] : []), ...secretsInside(value, false)])
    .filter((value) => value.length >= 8 && !STAND_IN.test(value) && !value.startsWith('/'));
}

/** The password of a URL or a connection string, and the keys in the path of a webhook. */
function secretsInside(value: string, isUrl: boolean): string[] {
  const parts = [
    ...(/:\/\/[^\s:/@]*:(\S+)@/.exec(value)?.slice(1) ?? []),
    ...(value.match(/(?<=(?:password|pwd|secret|token|key|sig)=)[^&;\s]+/gi) ?? []),
    ...(isUrl ? (value.match(/[\w-]{16,}/g) ?? []).filter(looksRandom) : []),
  ];
  return parts.flatMap((part) => [part, unescapeUrl(part)]);
}
