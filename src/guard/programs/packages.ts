import { isListed, Options } from '../../shell/options.ts';
import { readVariable } from '../../shell/scope.ts';
import { inspectOther } from './other.ts';
import type { Invocation, Programs } from './program.ts';

const FOLDER = '--prefix -C --dir --cwd --directory';
const CHANGES_PACKAGES = 'install i ci add remove rm uninstall un update up upgrade init dedupe prune';

function nodePackages(invocation: Invocation): unknown {
  const { name, args, scope, inspection, touch, fork, start } = invocation;
  const values = `${FOLDER} --filter -F --workspace --location --userconfig`;
  const leading = new Options(args, { values, stopsAtOperand: true });
  const [command = '', ...rest] = leading.operands;
  const options = new Options(args, { values });
  if (isListed('exec x dlx', command)) return start(['npx', ...rest], fork(leading.value(FOLDER)));
  const setting = isListed('config c', command) ? rest[0] : command;
  if (name !== 'yarn' && isListed('set delete login adduser logout', setting ?? '')) {
    touch('write', [options.value('--location') === 'project' ? '.npmrc' : `${readVariable(scope, 'HOME')}/.npmrc`]);
  }
  // Linking with no package named puts this one among the global packages.
  if (command === 'link' && options.operands.length === 1) inspection.deny('outside_workdir', `runs ${name} link`);
  if (command === 'version' && options.has('--no-commit-hooks') && !inspection.isScratch(scope.cwd)) {
    inspection.deny('git_hooks', `runs ${name} ${args.join(' ')}`);
  }
  if (isListed(CHANGES_PACKAGES, command === 'global' ? (rest[0] ?? '') : command) && !options.has('--dry-run')) {
    const isGlobal = command === 'global' || options.has('-g --global');
    if (isGlobal && !options.has('--prefix')) inspection.deny('outside_workdir', `runs ${name} ${args.join(' ')}`);
    else touch('write', [options.value(FOLDER) ?? '.']);
    return undefined;
  }
  // These run a package's program by its bare name.
  if (name !== 'npm' && isListed('donegate husky lefthook rimraf shx', command)) return start(leading.operands, fork());
  return inspectOther(invocation);
}

export const PACKAGE_MANAGERS: Programs = {
  'npm pnpm yarn bun': nodePackages,
  pip({ args, touch }) {
    const values = '-t --target --prefix --root -d --dest';
    touch('write', new Options(args, { values }).values(values));
  },
};
