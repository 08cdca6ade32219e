// The index and the Feature Maps: one line for each entry. The gate adds and removes lines, and leaves the rest alone.
import { posix } from 'node:path';
import * as v from 'valibot';
import { oneLine } from '../../system/text/plain.ts';
import { linksIn, readPage } from './page.ts';
import { checkApp, loadScenario } from './scenario.ts';
import {
  appPath,
  entryPath,
  featureMapPath,
  INDEX,
  JOURNEYS,
  listApps,
  listScenarios,
  type Verifier,
} from './verifier-files.ts';

const PLAIN_PAGE = { schema: v.unknown(), sections: [] };

/** The page that lists this one. */
export function listingOf(path: string): string {
  const [top = ''] = path.split('/');
  return top === JOURNEYS || path === appPath(top) ? INDEX : featureMapPath(top);
}

/** A listing's text with a line for this page. */
export function withLine(before: string | undefined, path: string, summary: string): string {
  const listing = listingOf(path);
  const title = listing === INDEX ? 'Apps and journeys' : `Feature Map of ${path.split('/')[0]}`;
  const text = before ?? `# ${title}\n\n`;
  if (isListed(text, path)) return text;
  const end = text.includes('\r\n') ? '\r\n' : '\n';
  const name = path.replace(/\/README\.md$|\.md$/, '').replace('/features/', '/');
  const line = `- [${name}](${posix.relative(posix.dirname(`/${listing}`), `/${path}`)}): ${oneLine(summary)}`;
  return `${text}${text.endsWith('\n') ? '' : end}${line}${end}`;
}

export function withoutLine(text: string, path: string): string {
  return text
    .split(/(?<=\n)/)
    .filter((line) => !isListed(line, path))
    .join('');
}

function isListed(text: string, path: string): boolean {
  return linksIn(text, listingOf(path)).includes(path);
}

/** Everything that is wrong anywhere in a verifier. */
export function checkVerifier(verifier: Verifier): string[] {
  const [apps, ids] = [listApps(verifier), listScenarios(verifier)];
  const listings = [INDEX, ...apps.map(featureMapPath)].filter((path) => verifier.files.has(path));
  const placeOf = (path: string): string => verifier.files.get(path)?.place ?? path;
  const links = new Map(
    listings.map((path) => [path, new Set(linksIn(verifier.files.get(path)?.read().toString() ?? '', path))]),
  );
  const unlisted = [...apps.map(appPath), ...ids.map(entryPath)].filter(
    (path) => !verifier.files.get(path)?.isDraft && !links.get(listingOf(path))?.has(path),
  );
  const problems = [
    ...listings.flatMap((path) => readPage(verifier, path, PLAIN_PAGE).problems),
    ...unlisted.map((path) => `${placeOf(path)}:1: ${listingOf(path)} does not link to this page`),
    ...apps.flatMap((app) => checkApp(verifier, app)),
    ...ids.flatMap((id) => {
      const loaded = loadScenario(verifier, id);
      if (loaded.problems.length > 0) return loaded.problems;
      return loaded.gaps.map(({ name }) => `${placeOf(entryPath(id))}:1: the app ${name} has no reference`);
    }),
  ];
  return [...new Set(problems)];
}
