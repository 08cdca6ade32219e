import { version } from '../../package.json';
import { InputError, UsageError } from '../run/errors.ts';
import { escapeControls } from '../text/plain.ts';
import { print } from './command.ts';
import { COMMANDS, renderHelp } from './commands.ts';

async function main([name = '--help', ...args]: string[]): Promise<number> {
  if (['--version', '-v'].includes(name)) print(version);
  else if (['--help', '-h', 'help'].includes(name)) print(renderHelp(args[0]));
  else {
    const entry = COMMANDS.find((command) => command.name === name);
    if (!entry) throw new UsageError(`Unknown command '${name}'`);
    if (!args.some((arg) => arg === '--help' || arg === '-h')) return (await entry.load()).run(args, name);
    print(renderHelp(name));
  }
  return 0;
}

function report(error: unknown): number {
  if (!(error instanceof InputError)) {
    console.error('donegate: this is a fault of its own, not of your input.', error);
    return 70;
  }
  console.error(
    `donegate: ${escapeControls(error.message)}${error instanceof UsageError ? '\nSee: donegate --help' : ''}`,
  );
  return error instanceof UsageError ? 64 : 65;
}

main(process.argv.slice(2))
  .catch(report)
  .then((code) => {
    process.exitCode = code;
  });
