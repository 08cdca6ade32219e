import { isKnown, joinPath } from '../../shell/text.ts';
import type { Invocation } from './program.ts';

const OUTPUT_OPTION =
  /^(?:-o|--?(?:out|output|out-?(?:file|dir)|output-?(?:file|dir|path)|(?:target|dest|build)-dir|dest|(?:pack-)?destination|log-?file|junit-?xml|coverprofile))$/;

/** For a program that no table knows, only what its arguments make plain is judged. */
export function inspectOther(invocation: Invocation): void {
  const { argv, args, scope, shell, touch, startScript, fork } = invocation;
  const [program = ''] = argv;
  const script = program.includes('/') ? shell.contentOf(program, scope) : undefined;
  if (script !== undefined && !/^#!(?!.*sh\b)/.test(script)) {
    const child = fork();
    child.variables.set('@', args);
    startScript(script, child);
  }
  for (const [index, arg] of args.entries()) {
    const [option = '', path = args[index + 1] ?? ''] = arg.split('=', 2);
    // `-o json` names a format, so the value must look like a path.
    const isPath = option.startsWith('-') && /[./]/.test(path) && !/[=:]/.test(path);
    if (isPath && OUTPUT_OPTION.test(option.toLowerCase())) touch('write', [path]);
  }
  denyHiddenArguments(invocation);
}

/** Whatever a program does with a hold-out that it is handed or started in, it reads it. */
export function denyHiddenArguments({ argv, scope, inspection, touch }: Invocation): void {
  if (inspection.policy.hiddenPaths.length === 0) return;
  const paths = argv.filter((arg) => arg.includes('/') && !/\s/.test(arg)).map((arg) => arg.replace(/^-[\w-]*=/, ''));
  const isHidden = (path: string) => isKnown(path) && inspection.places.isHidden(inspection.disk.followLinks(path));
  touch('read', ['.', ...paths].map((path) => joinPath(scope.cwd, path)).filter(isHidden));
}
