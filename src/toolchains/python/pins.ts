// What Python's lockfiles, manifests and requirements files ask to have installed.
import { fieldsOf, parseData, textOf } from '../../system/text/data.ts';
import { type Pin, type PinReader, pin } from '../installs.ts';
import { lockLists, type Package, type PackageList } from '../packages.ts';

export const PIN_READERS: PinReader[] = [
  { file: /\/((uv|poetry|pdm)\.lock|pylock\.toml)$/, role: 'lock', read: readPythonLock },
  { file: /\/(pyproject\.toml|Pipfile)$/, role: 'manifest', read: readPythonManifest },
  { file: /(requirements[^/]*|\/requirements\/[^/]+)\.(txt|in)$/, role: 'list', read: readLines },
  { file: /\/setup\.(cfg|py)$/, role: 'manifest', read: readSetup },
];

export const PACKAGE_LISTS: PackageList[] = [
  ...lockLists(PIN_READERS),
  // The first pin of a manifest is the project itself.
  { file: /\/(pyproject\.toml|Pipfile)$/, read: (text) => readPythonManifest(text).slice(1).map(asPackage) },
  { file: /(requirements[^/]*|\/requirements\/[^/]+)\.(txt|in)$/, read: (text) => readLines(text).map(asPackage) },
  {
    file: /\/setup\.(cfg|py)$/,
    read: (text) =>
      readSetup(text)
        .map(asPackage)
        .filter(({ version }) => /^[<>=~!]=?\d/.test(version)),
  },
];

function asPackage({ name, source }: Pin): Package {
  const [wish] = JSON.parse(source);
  const range = textOf(wish) || textOf(fieldsOf(wish).version);
  return { name, version: range.replace(/^[a-z][\w.-]*(?:\[.*?\])?|;.*/gi, '') };
}

/** The name that a Python requirement starts with, in the form in which names are compared. */
export function pythonNameOf(requirement: string): string {
  return (/^\s*([a-z\d][\w.-]*)/i.exec(requirement)?.[1] ?? '').toLowerCase().replace(/[-_.]+/g, '-');
}

function readPythonLock(text: string): Pin[] {
  const lock = fieldsOf(parseData('.toml', text));
  return Object.values(fieldsOf(lock.package ?? lock.packages)).map((entry) => {
    const { name, version, source } = fieldsOf(entry);
    return pin(pythonNameOf(textOf(name)), version, source);
  });
}

/** Tools each have their own table for dependencies, as a list of requirements or a table of ranges. */
function readPythonManifest(text: string): Pin[] {
  const search = (value: unknown, isInside: boolean): Pin[] =>
    Object.entries(fieldsOf(value)).flatMap(([key, inner]) => {
      if (isInside && Array.isArray(value)) return readLines(textOf(inner));
      if (isInside && !Array.isArray(inner)) return pin(pythonNameOf(key), '', inner);
      return search(inner, isInside || /dependenc|^(dev-)?packages$/.test(key));
    });
  const manifest = fieldsOf(parseData('.toml', text));
  const { name, version } = fieldsOf(manifest.project ?? fieldsOf(manifest.tool).poetry);
  return [pin(pythonNameOf(textOf(name)), '', version), ...search(manifest, false)];
}

function readLines(text: string): Pin[] {
  return text.split('\n').flatMap((line) => {
    const name = pythonNameOf(/#egg=(.*)/.exec(line)?.[1] ?? line);
    return name ? pin(name, '', line.replace(/\s#.*|\s|\\$/g, '')) : [];
  });
}

/** setup.py is a program, so any string in it, and any value in setup.cfg, may be a requirement. */
function readSetup(text: string): Pin[] {
  return readLines((text.match(/(?<=["'])[^"'\n]+(?=["'])|(?<=^[ \t]+|^name *= *)\w.*/gm) ?? []).join('\n'));
}
