// Finds the variables that a terminal in the project would have. A hook has only those that its host was started with.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { quote } from 'shell-quote';
import { readText } from '../disk.ts';
import { findProgram } from './find-program.ts';
import { runCommand } from './run-command.ts';
import { userShell } from './user-shell.ts';

/** A shell's own notes, which would be wrong in another. */
const BOOKKEEPING = ['_', 'PWD', 'OLDPWD', 'SHLVL', 'PS1'];
const PRINT =
  'fs.writeFileSync(process.argv[1], JSON.stringify({ ...process.env, NODE_OPTIONS: process.argv[2] || undefined }))';

interface Source {
  name: string;
  /** The words before `-c`. */
  shell: string[];
  /** Sets the variables, and fails if it cannot. */
  script: string;
  timeoutMs: number;
}

export interface Found {
  env: NodeJS.ProcessEnv;
  sources: string[];
  problems: string[];
}

/** `scripts` are the files that the host runs before each command of the agent's. */
export async function findTerminalVariables(cwd: string, scripts: string[]): Promise<Found> {
  const found: Found = { env: { ...process.env }, sources: [], problems: [] };
  const add = async (source?: Source): Promise<void> => {
    if (!source) return;
    const answer = await ask(source, cwd, found.env);
    if (typeof answer === 'string')
      found.problems.push(`checks run without the variables of ${source.name}: ${answer}`);
    else Object.assign(found, { env: answer, sources: [...found.sources, source.name] });
  };
  await add(loginShell(cwd));
  found.env.PATH &&= withDropped(found.env.PATH);
  await add(direnv(cwd, found.env));
  await add(sessionHooks(scripts));
  return found;
}

/** A host that was started from a desktop has read no start-up file, and so knows no version manager. */
function loginShell(cwd: string): Source | undefined {
  const { SHELL = '', TERM = 'dumb', CI } = process.env;
  if (TERM !== 'dumb' || CI || !/^\/.*\/(bash|zsh|fish)$/.test(SHELL)) return undefined;
  // Some managers choose a version at `cd`.
  return {
    name: `your ${basename(SHELL)} profile`,
    shell: [SHELL, '-l', '-i'],
    script: quote(['cd', cwd]),
    timeoutMs: 15_000,
  };
}

/** Debian's profile sets PATH afresh. What the host had besides comes first, but not the Node that only hooks need. */
function withDropped(path: string): string {
  const dropped = (process.env.PATH?.split(':') ?? []).filter((folder) => !path.split(':').includes(folder));
  const isOurs = (folder: string): boolean => folder === dirname(process.execPath);
  return [...dropped.filter((folder) => !isOurs(folder)), path, ...dropped.filter(isOurs)].join(':');
}

/** direnv itself refuses a file that the user has not allowed. */
function direnv(cwd: string, env: NodeJS.ProcessEnv): Source | undefined {
  const hasFile = (at: string): boolean =>
    existsSync(join(at, '.envrc')) || (at !== dirname(at) && hasFile(dirname(at)));
  const program = hasFile(cwd) && findProgram('direnv', env);
  if (!program) return undefined;
  const script = `lines=$(${quote([program])} export bash) && eval "$lines"`;
  return { name: 'direnv', shell: userShell({}), script, timeoutMs: 300_000 };
}

function sessionHooks(scripts: string[]): Source | undefined {
  if (scripts.length === 0) return undefined;
  const script = [...scripts.map((file) => quote(['.', file])), 'true'].join('\n');
  return { name: "the host's session hooks", shell: userShell(process.env), script, timeoutMs: 60_000 };
}

/** The variables after the script, or why they are unknown. */
async function ask(source: Source, cwd: string, env: NodeJS.ProcessEnv): Promise<NodeJS.ProcessEnv | string> {
  const { shell, script, timeoutMs } = source;
  const scratch = mkdtempSync(join(tmpdir(), 'donegate-variables-'));
  try {
    const [file, outputFile] = [join(scratch, 'variables'), join(scratch, 'output')];
    const print = `NODE_OPTIONS= ${quote([process.execPath, '-e', PRINT, '--', file])} "$NODE_OPTIONS"`;
    const command = quote(['exec', ...shell, '-c', `${script} && ${print}`]);
    // A profile may start an agent, such as ssh's, that its variables then name.
    const { ending } = await runCommand({ command, cwd, env, timeoutMs, outputFile, scratch, keepsDaemons: true });
    if (ending.kind === 'timed-out') return `it took over ${timeoutMs / 1000} s`;
    // The output itself may hold secrets.
    if (!existsSync(file))
      return readText(outputFile).includes('direnv allow') ? 'run `direnv allow`, and resume' : 'it failed';
    // The shells of macOS drop the loader's variables.
    const kept = [...BOOKKEEPING, ...Object.keys(env).filter((name) => name.startsWith('DYLD_'))];
    return { ...JSON.parse(readText(file)), ...Object.fromEntries(kept.map((name) => [name, env[name]])) };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
