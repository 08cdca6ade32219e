import { version } from '../../package.json';
import { messageOf, UsageError } from '../run/errors.ts';
import { escapeControls } from '../text/plain.ts';
import { print } from './command.ts';
import { findCommand } from './commands.ts';
import { renderHelp } from './help.ts';

async function main([name = '--help', ...args]: string[]): Promise<number> {
  if (['--version', '-v'].includes(name)) print(version);
  else if (['--help', '-h', 'help'].includes(name)) print(renderHelp(args[0]));
  else {
    const entry = findCommand(name);
    if (!entry) throw new UsageError(`Unknown command '${name}'`);
    const ownArgs = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
    if (!ownArgs.some((arg) => arg === '--help' || arg === '-h')) return (await entry.load()).run(args, name);
    print(renderHelp(name));
  }
  return 0;
}

/** Errors are told apart by name, since each bundle has its own copy of their classes. */
function report(error: unknown): number {
  const name = error instanceof Error ? error.name : '';
  if (name !== 'InputError' && name !== 'UsageError') {
    console.error('donegate: this is a fault of its own, not of your input.', error);
    return 70;
  }
  const help = findCommand(process.argv[2]) ? `donegate ${process.argv[2]} --help` : 'donegate --help';
  console.error(`donegate: ${escapeControls(messageOf(error))}${name === 'UsageError' ? `\nSee: ${help}` : ''}`);
  return name === 'UsageError' ? 64 : 65;
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit());

main(process.argv.slice(2))
  .catch(report)
  .then((code) => {
    process.exitCode = code;
  });
