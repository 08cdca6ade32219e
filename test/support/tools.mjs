// The one place that knows which programs the tests need beyond Node and git: `test.skipIf(lacks('go'))`.
import { spawnSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';

/** A program that is not listed is looked for on PATH, and its package has its name. */
const TOOLS = {
  bwrap: { install: 'bubblewrap' },
  cargo: { probe: 'cargo -V' },
  chromium: { probe: 'command -v chromium || command -v chromium-browser' },
  django: { probe: '/usr/bin/python3 -c "import django, venv"', install: 'python3-django' },
  maven: {
    probe: 'mvn -v && cd /usr/share/maven-repo && ls junit org/apache/maven/plugins/maven-compiler-plugin',
    install: "maven, with Debian's junit4 and Maven plugins",
  },
  yarn: { probe: 'cd / && yarn -v | grep ^4', install: 'Yarn 4' },
  go: { probe: 'go version', install: 'golang-go' },
  ip: { probe: 'PATH=$PATH:/usr/sbin:/sbin; command -v ip', install: 'iproute2' },
  namespaces: {
    probe: `unshare ${process.getuid?.() === 0 ? '' : '-r'} -mn nsenter --version`,
    install: 'util-linux, on a Linux that allows user namespaces',
  },
  php: { install: 'php-cli' },
  pnpm: { install: 'pnpm (npm test brings it)' },
  pytest: { probe: 'python3 -m pytest --version', install: 'python3-pytest' },
  python3: { probe: 'python3 -V' },
  rg: { install: 'ripgrep' },
  venv: { probe: 'python3 -c "import ensurepip"', install: 'python3-venv' },
};

const known = new Map();

/** Whether one of these tools is missing. The summary then names it. With CI set, a missing tool is an error. */
export function lacks(...names) {
  const missing = names.filter((name) => !isPresent(name)).map((name) => TOOLS[name]?.install ?? name);
  if (missing.length === 0) return false;
  if (process.env.CI) throw new Error(`With CI set, no test is skipped. Install: ${missing.join('; ')}`);
  appendFileSync(process.env.DONEGATE_TEST_MISSING, `${missing.join('\n')}\n`);
  return true;
}

function isPresent(name) {
  const { probe = `command -v ${name}` } = TOOLS[name] ?? {};
  if (!known.has(name)) known.set(name, spawnSync('sh', ['-c', probe], { stdio: 'ignore' }).status === 0);
  return known.get(name);
}
