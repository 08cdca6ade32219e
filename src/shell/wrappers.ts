// Programs that start the rest of their command line, such as `env`, `npx` and `uv run`.

import { isListed, Options } from './options.ts';
/** How a program takes the command that it starts. Option names are separated by spaces. */
export interface Wrapper {
  /** The subcommands that start one, for a program that does other things too. */
  verbs?: string;
  /** Options that take a value. */
  values?: string;
  /** How many operands come before the command. */
  skips?: number;
  /** Options that name the folder to run in. */
  folder?: string;
  /** Options whose value is a shell script. */
  script?: string;
  /** Options whose value is a file that is written. */
  writes?: string;
  /** The operands are joined and handed to a shell. */
  isJoined?: boolean;
  /** The command comes after `--`, where there is one. */
  isAfterDashes?: boolean;
  /** It has scripts or settings of its own, so the command that it is given is not all that runs. */
  runsMore?: boolean;
  /** The exact ways to start a program that `manifest` declares, and nothing else. A plan may use them unasked. */
  declared?: { manifest: string; starts: string[] };
}

const ENVIRONMENT = '--with --python -p -n --env-file --group --extra --project --package';

export const WRAPPERS: Record<string, Wrapper> = {
  'nohup setsid unbuffer chronic caffeinate busybox shx cross-env corepack noglob nocorrect': {},
  env: { values: '-u --unset', folder: '-C --chdir', script: '-S --split-string' },
  'sudo doas': { values: '-u -g -h -p -C -U -r -t --user --group', folder: '-D --chdir' },
  'timeout gtimeout': { values: '-s -k --signal --kill-after', skips: 1 },
  'nice ionice stdbuf': { values: '-n -c -i -o -e --adjustment' },
  time: { values: '-f --format', writes: '-o --output' },
  'strace ltrace': { values: '-e -p -s', writes: '-o' },
  exec: { values: '-a' },
  'taskset chrt': { skips: 1 },
  flock: { values: '-w -E --timeout', skips: 1, script: '-c --command' },
  script: { values: '-t -T -E', skips: 1, script: '-c --command' },
  'su runuser': { values: '-s -u', skips: 1, script: '-c --command' },
  watch: { values: '-n --interval', isJoined: true },
  screen: { values: '-S -t -c' },
  'xvfb-run': { values: '-n -s --server-args' },
  'dotenv env-cmd': { values: '-e -f -v -c' },
  // The package managers' `exec` is read as `npx`.
  'npx pnpx bunx uvx': {
    values: '-p --package --from --with',
    script: '-c --call',
    declared: {
      manifest: 'package.json',
      starts: ['npx --no-install', 'npx', 'npm exec --', 'pnpm exec', 'pnpm', 'yarn run', 'yarn', 'bunx'],
    },
  },
  'c8 nyc': {
    values: '-r -x -n --reporter --include --exclude --lines --branches --functions --statements --config --require',
    writes: '-o --reports-dir --report-dir',
  },
  'uv poetry': {
    verbs: 'run exec',
    values: ENVIRONMENT,
    declared: { manifest: 'pyproject.toml', starts: ['uv run', 'poetry run'] },
  },
  'pipenv pdm rye bundle': { verbs: 'run exec', values: ENVIRONMENT },
  'pipx hatch conda': { verbs: 'run exec', values: ENVIRONMENT, runsMore: true },
  mise: { verbs: 'exec x', isAfterDashes: true, runsMore: true },
  direnv: { verbs: 'exec', skips: 1, runsMore: true },
  'command builtin': {},
  xargs: { values: '-I -J -n -P -L -d -s -E -a -j --arg-file --max-args --max-procs --delimiter --jobs' },
};

export interface Wrapped {
  /** May begin with `NAME=value` words. */
  command: string[];
  /** A shell script that runs in place of the command, which gives it more words. */
  script?: string;
  folder?: string;
  writes: string[];
}

export function wrapperNamed(program: string): Wrapper | undefined {
  return Object.entries(WRAPPERS).find(([names]) => isListed(names, program))?.[1];
}

/** Undefined when the subcommand is not one that starts a command. */
export function readWrapper(wrapper: Wrapper, args: string[]): Wrapped | undefined {
  if (wrapper.verbs && !isListed(wrapper.verbs, args[0] ?? '')) return undefined;
  const values = [wrapper.values, wrapper.folder, wrapper.script, wrapper.writes].join(' ');
  const leading = new Options(wrapper.verbs ? args.slice(1) : args, { values, stopsAtOperand: true });
  const skips = wrapper.isAfterDashes ? leading.operands.indexOf('--') + 1 : wrapper.skips;
  // Options may follow the skipped operands too, as in `flock FILE -c SCRIPT`.
  const trailing = new Options(leading.operands.slice(skips), { values, stopsAtOperand: true });
  return {
    command: trailing.operands,
    script: leading.value(wrapper.script) ?? trailing.value(wrapper.script) ?? (wrapper.isJoined ? '' : undefined),
    folder: leading.value(wrapper.folder),
    writes: leading.values(wrapper.writes),
  };
}
