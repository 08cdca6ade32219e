import { execFileSync, spawn } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';

const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };

const UNSHIPPED = [':!src', ':!test', ':!bench', ':!examples'];

function git(cwd, ...args) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  return execFileSync('git', [...identity, ...args], { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

/** Writes a map of paths to contents. Anything but a string is saved as JSON. */
export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  }
}

export function commitAll(folder) {
  mkdirSync(folder, { recursive: true });
  git(folder, 'init', '-q', '-b', 'main');
  git(folder, 'add', '-A');
  git(folder, 'commit', '-q', '--allow-empty', '-m', 'Start');
}

/** Makes a repository of the work tree `source`, less the folders that no host or installer reads. */
export function publish(source, target) {
  const paths = git(source, 'ls-files', '-z', '--cached', '--others', '--exclude-standard', ...UNSHIPPED).split('\0');
  for (const path of paths.filter((path) => path && existsSync(join(source, path))))
    cpSync(join(source, path), join(target, path), { verbatimSymlinks: true });
  commitAll(target);
}

/** Serves the repositories under `root` by git's smart protocol, the only one that both hosts clone by. */
export async function serveGit(root, request, response) {
  const url = new URL(request.url, 'http://localhost');
  const backend = spawn('git', ['http-backend'], {
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {
      ...env,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: '1',
      PATH_INFO: url.pathname.replace('.git/', '/'),
      QUERY_STRING: url.search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      GIT_PROTOCOL: request.headers['git-protocol'],
    },
  });
  request.pipe(backend.stdin).on('error', () => {});
  const output = await buffer(backend.stdout);
  const gap = output.indexOf('\r\n\r\n');
  const lines = output.subarray(0, gap).toString().split('\r\n');
  const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
  response.writeHead(Number.parseInt(Status, 10), headers).end(output.subarray(gap + 4));
}
