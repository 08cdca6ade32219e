import { isListed, Options } from '../../shell/options.ts';
import { resolvePath, UNKNOWN } from '../../shell/text.ts';
import { inspectHost } from './hosts.ts';
import type { Invocation } from './program.ts';

const READ_ONLY_COMMANDS =
  'status why guard tests spec doctor estimate capabilities report log cost demo help list diff watch stats receipt verify verifier recheck';
const HOOK_ENTRY = /\/(?:hooks\/(?:launch|run-node\.sh)|dist\/(?:load|guard|approval)(?:\.cjs)?)$/;
const CLI_ENTRY = /\/(?:bin\/donegate|dist\/donegate(?:\.cjs)?)$/;

/** Denies the ways in which an agent could act as the user: donegate's own programs, and a nested host. */
export function inspectControl(invocation: Invocation): void {
  if (isRunControl(invocation)) invocation.inspection.deny('run_control', `runs ${invocation.argv.join(' ')}`);
  inspectHost(invocation);
}

/** Code that loads a bundle can call anything in it, so no command counts as read-only. */
export function inspectLoad(module: string, invocation: Invocation): void {
  const file = module.replace(/^file:\/\//, '');
  if (file.includes('/') && isOwnProgram(file, [HOOK_ENTRY, CLI_ENTRY], invocation)) {
    invocation.inspection.deny('run_control', `loads ${module}`);
  }
}

function isRunControl(invocation: Invocation): boolean {
  const { name, argv, args } = invocation;
  const [program = ''] = argv;
  if (isListed('donegate donegate.js donegate.cjs donegate.mjs', name)) return !onlyReads(args);
  return (program.includes('/') || name === 'launch') && isOwnProgram(program, [HOOK_ENTRY], invocation);
}

function onlyReads(args: string[]): boolean {
  const options = new Options(args, { values: '--run --state' });
  const [command, ...words] = options.operands;
  if (command === undefined || options.has('--help') || isListed(READ_ONLY_COMMANDS, command)) return true;
  return command === 'protect' ? options.has('--status --pending') : command === 'finding' && words.length === 0;
}

function isOwnProgram(file: string, entries: RegExp[], { scope, inspection }: Invocation): boolean {
  const path = resolvePath(scope.cwd, file);
  const isEntry = entries.some((entry) => entry.test(path));
  if (path.startsWith(UNKNOWN)) return isEntry;
  const real = inspection.disk.followLinks(path);
  return inspection.places.isState(real) || (isEntry && (/donegate/i.test(path) || inspection.places.isOwn(real)));
}
