// Entries of node_modules/.bin: links from npm, yarn and bun, and small shell scripts from pnpm.
import { readlinkSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { readText, unlessAbsent } from '../../system/disk.ts';
import { fieldsOf, parseManifest, textOf } from '../../system/text/data.ts';

const SEARCH_PATH = /^\s*export NODE_PATH="[^"`;(]*"$/gm;
const LAUNCH = /^(?:exec +)?(?:"?(?:\$basedir\/)?(?:\/bin\/)?(?:node|sh|bash)"? +)?"\$basedir\/([^"$`]+)" +"\$@"$/;
const SCAFFOLD =
  /^(|#.*|basedir\w*=[^;&]*|case .* in|\*[\w*|]+\)( basedir=`cygpath -w "\$basedir"`;;)?|;;|esac|(el)?if (\[ [^;]* \]|command -v [^;]*); then|else|fi|exit \$\?)$/;

/** pnpm rewrites the search path in every script when any package is added. */
export function withoutSearchPath(script: string): string {
  return script.replace(SEARCH_PATH, '');
}

/** Whether the shim does nothing but start the file that some package offers under the shim's name. */
export function isGenuineShim(shim: string): boolean {
  const targets = listTargets(shim);
  return targets.length > 0 && targets.every((target) => isOffered(basename(shim), resolve(dirname(shim), target)));
}

function listTargets(shim: string): string[] {
  const link = unlessAbsent(() => readlinkSync(shim));
  if (link) return [link];
  const lines = withoutSearchPath(readText(shim)).split('\n');
  const launches = lines.filter((line) => !SCAFFOLD.test(line.trim())).map((line) => LAUNCH.exec(line.trim())?.[1]);
  return launches.every((target) => target !== undefined) ? launches : [];
}

function isOffered(command: string, file: string): boolean {
  for (let folder = dirname(file); folder !== dirname(folder); folder = dirname(folder)) {
    const { name, bin, directories } = parseManifest(readText(`${folder}/package.json`));
    const named = typeof bin === 'string' ? { [textOf(name)]: bin } : fieldsOf(bin);
    const offers = Object.entries(named).filter(([each]) => basename(each) === command);
    const binFolder = textOf(fieldsOf(directories).bin);
    const paths = [...offers.map(([, path]) => textOf(path)), ...(binFolder ? [`${binFolder}/${command}`] : [])];
    if (paths.some((path) => resolve(folder, path) === file)) return true;
  }
  return false;
}
