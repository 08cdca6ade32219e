import { Options } from '../../shell/options.ts';
import { UNKNOWN } from '../../shell/text.ts';
import { inspectControl } from './control.ts';
import type { Invocation, Programs } from './program.ts';

/**
 * Judges the start of a script file, and returns its text if this same command wrote it. Scripts that are already on
 * disk are the project's own, and are not read.
 */
export function openScript([file = '', ...args]: string[], invocation: Invocation): string | undefined {
  const { shell, scope, stdin, inspection, touch } = invocation;
  if (file === '' || file === '-' || file === '/dev/stdin') return stdin;
  const path = file.includes('/') ? file : `./${file}`;
  inspectControl({ ...invocation, name: path.slice(path.lastIndexOf('/') + 1), argv: [path, ...args], args });
  touch('read', [file]);
  const text = shell.contentOf(file, scope);
  if (text === undefined) inspection.noteUnknown(`runs the script ${file}`);
  return text;
}

export const SHELLS: Programs = {
  'sh bash zsh dash ksh ash fish'(invocation) {
    const options = new Options(invocation.args, { values: '-o -O --rcfile --init-file', stopsAtOperand: true });
    if (options.has('-n --version --help')) return undefined;
    const scope = invocation.fork();
    const [first = '', ...rest] = options.operands;
    if (options.has('-c')) {
      scope.variables.set('0', rest.slice(0, 1)).set('@', rest.slice(1));
      return invocation.startScript(first, scope);
    }
    scope.variables.set('@', options.has('-s') ? options.operands : rest);
    const script = openScript(options.has('-s') ? [] : options.operands, invocation);
    return script && invocation.startScript(script, scope, UNKNOWN);
  },
  'source .'(invocation) {
    const script = openScript(invocation.args, invocation);
    return script && invocation.shell.runScript(script, invocation.scope, UNKNOWN);
  },
};
