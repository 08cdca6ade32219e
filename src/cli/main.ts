import { version } from '../../package.json';
import { isDiskFault, messageOf } from '../system/errors.ts';
import { print, printAside } from '../system/terminal.ts';
import { escapeControls } from '../system/text/plain.ts';
import { readArgs } from './args.ts';
import { ERROR_CODES } from './command.ts';
import { loadCommand, NAMES } from './commands.ts';
import { renderHelp, renderOverview } from './help.ts';

const HELP_FLAGS = ['--help', '-h'];
/** What a shell gives for a program that SIGPIPE ended. */
const CUT_OFF = 141;

async function main([name = 'help', ...args]: string[]): Promise<number> {
  if (['--version', '-v'].includes(name)) print(version);
  else if (['help', ...HELP_FLAGS].includes(name)) {
    if (args[0] && NAMES.includes(args[0])) return main([args[0], '--help']);
    print(await renderOverview());
  } else {
    const command = await loadCommand(name);
    const ownArgs = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
    if (!ownArgs.some((arg) => HELP_FLAGS.includes(arg))) return command.run(readArgs(command, args));
    print(renderHelp(name, command));
  }
  return 0;
}

/** Errors are told apart by name, since each bundle has its own copy of their classes. */
function report(error: unknown): number {
  const name = error instanceof Error ? error.name : '';
  if (name !== 'InputError' && name !== 'UsageError' && !isDiskFault(error)) {
    printAside('donegate: this is a fault of its own, not of your input.');
    console.error(error);
    return ERROR_CODES.fault;
  }
  printAside(`donegate: ${escapeControls(messageOf(error))}`);
  if (name !== 'UsageError') return ERROR_CODES.input;
  const command = NAMES.filter((known) => known === process.argv[2]);
  printAside(`See: ${['donegate', ...command, '--help'].join(' ')}`);
  return ERROR_CODES.usage;
}

// A reader such as `head` may close the pipe early. Exit code 0 means done, so it is never given for want of another.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(process.exitCode ?? CUT_OFF);
  printAside(`donegate: its output could not be written (${error.message}).`);
  process.exit(ERROR_CODES.input);
});

main(process.argv.slice(2))
  .catch(report)
  .then((code) => {
    process.exitCode = code;
  });
