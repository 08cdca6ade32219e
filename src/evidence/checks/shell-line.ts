// Puts a check's line into the user's shell. macOS takes every DYLD_ variable from its own shells as they start, and so
// from the shims. Those variables travel past them in DONEGATE_LOADER, as lines of sh.
import { quoteWord } from '../../shell/text.ts';
import { listFolder } from '../../system/disk.ts';
import { userShell } from '../../system/process/user-shell.ts';

const NOTE_LOADER = `DONEGATE_LOADER=$(for name in DYLD_{,FALLBACK_}{LIBRARY,FRAMEWORK}_PATH DYLD_INSERT_LIBRARIES; do
  eval "value=\\\${$name-}"; [ -z "$value" ] || printf 'export %s=%q; ' $name "$value"; done)`.replace(/\n +/, ' ');

export function inUserShell(command: string, env: NodeJS.ProcessEnv): string {
  const shell = userShell(env);
  const inherited = Object.entries(env).filter(([name, value]) => /^DYLD_\w+$/.test(name) && value);
  const mayLoad =
    inherited.length > 0 ||
    command.includes('DYLD_') ||
    (process.platform === 'darwin' && /(?:^|[\s;&(])(?:source|\.) /.test(command));
  const prelude = mayLoad && shell[0] !== '/bin/sh' ? keepLoader(inherited, env.DONEGATE_SHIMS ?? '') : '';
  return `exec ${[...shell, '-c', prelude + command].map(quoteWord).join(' ')}`;
}

/** On one line, to keep line numbers. A function sees the assignments in front of a call, which a shim cannot. */
function keepLoader(inherited: [string, string | undefined][], shims: string): string {
  const exports = inherited.map(([name, value = '']) => `export ${name}=${quoteWord(value)}; `).join('');
  const functions = listFolder(shims).map(({ name }) => `${name}() { ${NOTE_LOADER} command ${name} "$@"; }; `);
  return `${exports}export DONEGATE_LOADER=${quoteWord(exports)}; ${functions.join('')}`;
}
