// Follows a spec's links to the Markdown files inside its folder.
import { dirname, isAbsolute, relative, resolve } from 'node:path';
import { InputError } from '../run/errors.ts';
import { isPlan, MARKDOWN, readDocument, statOf } from './locate.ts';
import { linksOf, parseMarkdown } from './markdown.ts';
import { type SpecProblem, warningAt } from './spec.ts';

const MAX_DOCUMENTS = 200;

/** The text of each document by its path, starting from those given. */
export function gatherDocuments(
  starts: string[],
  folder: string,
  planFile: string,
): { texts: Map<string, string>; problems: SpecProblem[] } {
  const texts = new Map<string, string>();
  const problems: SpecProblem[] = [];
  // A set's iterator also visits what is added on the way.
  const files = new Set(starts);
  for (const file of files) {
    if (files.size > MAX_DOCUMENTS) {
      throw new InputError(`The spec reaches more than ${MAX_DOCUMENTS} documents. Move it to a folder of its own.`);
    }
    const text = readDocument(file);
    if (text.includes('\0')) throw new InputError(`${file} is not UTF-8 text. Save it as UTF-8.`);
    if (!starts.includes(file) && isPlan(text)) continue;
    texts.set(file, text);
    for (const { href, line } of /\.json$/i.test(file) ? [] : linksOf(parseMarkdown(text))) {
      const path = href.replace(/[#?].*/, '').replaceAll('\\', '/');
      if (!MARKDOWN.test(path) || isAbsolute(path) || /^[a-z][a-z\d+.-]*:/i.test(path)) continue;
      const target = resolve(dirname(file), path);
      if (target === planFile || relative(folder, target).startsWith('../')) continue;
      if (statOf(target)?.isFile()) files.add(target);
      else problems.push({ ...warningAt(line, `the link to ${path} leads nowhere`), file });
    }
  }
  return { texts, problems };
}
