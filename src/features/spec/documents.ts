// Follows a spec's links to the Markdown files inside its folder.

import { dirname, isAbsolute, resolve } from 'node:path';
import { InputError } from '../../system/errors.ts';
import { isWithin } from '../../system/text/paths.ts';
import { isFile, isPlan, MARKDOWN, readDocument } from './locate.ts';
import { linksOf, parseMarkdown } from './markdown.ts';
import { type SpecProblem, warningAt } from './spec.ts';
import { tidyMarkdown } from './tidy.ts';

const MAX_DOCUMENTS = 200;
/** For all the documents together. */
const MAX_SIZE = { lines: 50_000, characters: 4 * 2 ** 20 };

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
  const size = { lines: 0, characters: 0 };
  for (const file of files) {
    if (files.size > MAX_DOCUMENTS) {
      throw new InputError(`The spec reaches more than ${MAX_DOCUMENTS} documents. Move it to a folder of its own.`);
    }
    const text = readDocument(file);
    if (!starts.includes(file) && isPlan(text)) continue;
    size.lines += text.split('\n').length;
    size.characters += text.length;
    if (size.lines > MAX_SIZE.lines || size.characters > MAX_SIZE.characters)
      throw new InputError(`With ${file}, the spec's documents have over 50,000 lines or 4 MiB. Split the spec.`);
    texts.set(file, text);
    // Every stop comes here, and parsing is most of its cost.
    const mayLink = !/\.json$/i.test(file) && /\.(?:md|markdown)/i.test(text);
    for (const { href, line } of mayLink ? linksOf(parseMarkdown(tidyMarkdown(text))) : []) {
      const path = href.replace(/[#?].*/, '').replaceAll('\\', '/');
      if (!MARKDOWN.test(path) || isAbsolute(path) || /^[a-z][a-z\d+.-]*:/i.test(path)) continue;
      const target = resolve(dirname(file), path);
      if (target === planFile || !isWithin(target, folder)) continue;
      if (isFile(target)) files.add(target);
      else problems.push({ ...warningAt(line, `the link to ${path} leads nowhere`), file });
    }
  }
  return { texts, problems };
}
