import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { listFolder, readText, statOf } from '../../system/disk.ts';
import { type Layout, type Owner, type Part, typeOf } from '../installs.ts';
import { PIN_READERS, pythonNameOf } from './pins.ts';

/** Stands for the files that come with an empty environment. */
const ENVIRONMENT = 'the environment';

const MARKS = ['pyvenv.cfg', 'conda-meta'];
const CONTAINER = /^(bin|lib(64)?(\/(python|pypy)[^/]*(\/site-packages)?)?)$/;
const BOOKKEEPING = /(^|\/)(__pycache__|\.DS_Store)$|^(\.lock|\.gitignore|CACHEDIR\.TAG)$/;
const SCAFFOLD = /^(?!bin\/|lib(64)?\/)|^bin\/((de)?activate|python|pypy|pydoc|𝜋thon)[^/]*$|\/_virtualenv\.(py|pth)$/i;

export const pythonLayout: Layout = {
  kind: 'python',
  isInstall: (folder) => MARKS.some((mark) => existsSync(`${folder}/${mark}`)),
  folder: /^(?:.*?\/)??(?:site-packages(?:\/[^/]+)?|\.venv)(?=\/|$)/i,
  isWhole: true,
  marks: MARKS,
  activate(folders, env) {
    const { VIRTUAL_ENV, CONDA_DEFAULT_ENV = 'base', PATH } = env;
    // conda activates its base in every terminal, so that is no choice.
    if (VIRTUAL_ENV || CONDA_DEFAULT_ENV !== 'base') return undefined;
    const root = usualRoots(folders).find(isEnvironment) ?? askPoetry(folders, env);
    return root ? { root, variables: { VIRTUAL_ENV: root, PATH: `${root}/bin:${PATH}` } } : undefined;
  },
  listActive: (env) => [env.VIRTUAL_ENV, env.UV_PROJECT_ENVIRONMENT].flatMap((folder) => folder ?? []),
  listParts: (root) => listParts(root, ''),
  findOwners: (root) => {
    const owners = readOwners(root);
    const environment = [{ name: ENVIRONMENT, version: '', requires: [] }];
    return ({ path }) => owners.get(path) ?? (SCAFFOLD.test(path) ? environment : []);
  },
  skipped: /^(RECORD|INSTALLER|REQUESTED|direct_url\.json|uv_\w+\.json)$/,
  unused: /(^|\/)__pycache__$/,
  readers: PIN_READERS,
  listSigns: (folders, env) => {
    const roots = [...usualRoots(folders), env.VIRTUAL_ENV, env.CONDA_PREFIX].flatMap((root) => root || []);
    return { lists: roots.flatMap((root) => listSitePackages(root).map((site) => `${root}/${site}`)), records: [] };
  },
  installedAt,
  seeds: [ENVIRONMENT, 'pip', 'setuptools', 'wheel'],
  // An upgrade renames a package's metadata, without which its plugins are not found.
  unversion: (path) => path.replace(/-[^-/]+\.dist-info$/, ''),
};

function usualRoots(folders: string[]): string[] {
  return folders.flatMap((folder) => ['.venv', 'venv', 'env'].map((name) => posix.join(folder, name)));
}

function isEnvironment(root: string): boolean {
  return existsSync(`${root}/pyvenv.cfg`) && existsSync(`${root}/bin/python`);
}

/** Poetry names its environment after the project's path, so in a copy of the project it would make an empty one. */
function askPoetry(folders: string[], env: NodeJS.ProcessEnv): string | undefined {
  const cwd = folders.find(usesPoetry);
  if (!cwd) return undefined;
  const { stdout } = spawnSync('poetry', ['env', 'info', '--path'], { cwd, env, encoding: 'utf8', timeout: 60_000 });
  return [stdout?.trim() ?? ''].find((root) => root && isEnvironment(root));
}

function usesPoetry(folder: string): boolean {
  return existsSync(`${folder}/poetry.lock`) || readText(`${folder}/pyproject.toml`).includes('[tool.poetry');
}

function listSitePackages(root: string): string[] {
  return listFolder(`${root}/lib`).map(({ name }) => `lib/${name}/site-packages`);
}

/** pip, uv and Poetry write a distribution's RECORD last. conda keeps no such order. */
function installedAt(root: string, _: Part, owners: Owner[]): number | undefined {
  if (existsSync(`${root}/conda-meta`)) return undefined;
  const times = listSitePackages(root).flatMap((site) =>
    listFolder(`${root}/${site}`)
      .filter(({ name }) => name.endsWith('.dist-info'))
      .filter(({ name }) => owners.some((owner) => owner.name === pythonNameOf(name.replace(/-.*/, ''))))
      .flatMap(({ name }) => statOf(`${root}/${site}/${name}/RECORD`)?.ctimeMs ?? []),
  );
  return times.length > 0 ? Math.max(...times) : undefined;
}

function listParts(root: string, prefix: string): Part[] {
  return listFolder(`${root}/${prefix}`).flatMap((entry): Part[] => {
    const [path, type] = [prefix + entry.name, typeOf(entry)];
    if (BOOKKEEPING.test(path)) return [];
    if (type === 'folder' && CONTAINER.test(path)) return listParts(root, `${path}/`);
    const isEditable = path.endsWith('.dist-info') && readText(`${root}/${path}/direct_url.json`).includes('editable');
    const isScript = /^(bin\/)?[^/]+$|\.(pth|egg-link)$|\/_+editable[^/]*$/.test(path);
    return [{ path, type, mayNameProject: isEditable || (type === 'file' && isScript) }];
  });
}

/** Each distribution's RECORD lists its files. Several may share one folder, as namespace packages do. */
function readOwners(root: string): Map<string, Owner[]> {
  const owners = new Map<string, Owner[]>();
  for (const site of listSitePackages(root)) {
    for (const { name } of listFolder(`${root}/${site}`).filter((entry) => /\.(dist|egg)-info$/.test(entry.name))) {
      const [project = '', version = ''] = name.replace(/\.\w+-info$/, '').split('-');
      const needs = readText(`${root}/${site}/${name}/METADATA`).match(/(?<=^Requires-Dist:).*/gm) ?? [];
      const owner = { name: pythonNameOf(project), version, requires: needs.map(pythonNameOf) };
      const tops = readText(`${root}/${site}/${name}/RECORD`).match(/^(\.\.\/)*(bin\/)?[^/,\n]+/gm) ?? [];
      for (const top of new Set([name, ...tops])) {
        const path = posix.join(site, top);
        owners.set(path, [...(owners.get(path) ?? []), owner]);
      }
    }
  }
  return owners;
}
