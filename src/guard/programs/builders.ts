// Tools that write in the folder where they run, without naming a file.
import { isListed, Options } from '../../shell/options.ts';
import { resolvePath } from '../../shell/text.ts';
import { inspectOther } from './other.ts';
import { fromTable, type Invocation, type Programs } from './program.ts';

/** Names are separated by spaces. */
interface Builder {
  /** Subcommands or targets that write build output. `-` stands for none given. */
  builds?: string;
  /** Those that change source files. */
  edits?: string;
  /** Options that name the folder to run in. */
  folder?: string;
  /** Other options that take a value. */
  values?: string;
}

const LOOKS_ONLY = '--check --dry-run --noEmit --help --version -h';
const TASKS = { builds: '- all build clean dist install', edits: 'fmt format fix generate' };

const TABLE: Record<string, Builder> = {
  'make gmake ninja': { ...TASKS, folder: '-C --directory', values: '-f -I' },
  'npm pnpm yarn bun': { ...TASKS, builds: 'build clean', folder: '--prefix -C --dir --cwd', values: '--filter -F' },
  'mvn mvnw gradle gradlew dotnet': { builds: 'build clean compile package install assemble', edits: 'format' },
  cargo: { builds: 'build clean doc', edits: 'fmt fix add remove update init', values: '-p' },
  go: { edits: 'fmt get generate tidy vendor init', folder: '-C' },
  'tsc webpack vite next': { builds: '- build' },
  'uv poetry': { builds: 'sync install build', edits: 'add remove lock', folder: '--directory' },
};

function inspectBuilder(builder: Builder, invocation: Invocation): void {
  const { args, scope, inspection, touch } = invocation;
  const options = new Options(args, { values: `${builder.folder ?? ''} ${builder.values ?? ''}` });
  if (options.has(`${LOOKS_ONLY} -n -v`)) return;
  const [task = '-'] = options.operands.filter((word) => !/^(?:run|mod|\d+|\w+=.*)$/.test(word));
  const folder = resolvePath(scope.cwd, options.value(builder.folder) ?? '.');
  // An agent that may only read still builds the project to try it.
  if (isListed(builder.edits, task) || (isListed(builder.builds, task) && !inspection.isInWorkdir(folder))) {
    touch('write', [folder]);
  }
  inspectOther(invocation);
}

export const BUILDERS: Programs = fromTable(TABLE, inspectBuilder);
