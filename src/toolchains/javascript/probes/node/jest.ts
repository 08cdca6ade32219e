// A reporter named on the command line would displace the project's own, so ours is added to the resolved config.
import Module from 'node:module';
import { join } from 'node:path';
import { claim } from './claim.ts';
import { goesOnAfterFailure } from './set-aside.ts';
import { findWorktrees } from './worktrees.ts';

interface Configs {
  configs: { modulePathIgnorePatterns: string[] }[];
  globalConfig: { reporters?: unknown[]; listTests?: boolean };
}

type ReadConfigs = (argv: Record<string, unknown>, ...rest: unknown[]) => Promise<Configs>;

export function probeJest(): void {
  if (!process.env.DONEGATE_TEST_LOG) return;
  const load = Reflect.get(Module, '_load');
  Reflect.set(Module, '_load', function (this: unknown, ...args: unknown[]) {
    const loaded = load.apply(this, args);
    if (args[0] !== 'jest-config' || typeof loaded?.readConfigs !== 'function') return loaded;
    return { __esModule: true, ...loaded, readConfigs: withReporter(loaded.readConfigs) };
  });
}

function withReporter(readConfigs: ReadConfigs): ReadConfigs {
  return async (argv, ...rest) => {
    const log = argv.showConfig || argv.clearCache || argv.listTests ? undefined : claim('jest');
    const configs = await readConfigs(argv, ...rest);
    if (!log) return configs;
    log.mark('seen');
    const ours = [join(__dirname, 'jest-reporter.cjs'), { path: log.path }];
    const reporters = [...(configs.globalConfig.reporters ?? [['default', {}]]), ours];
    // From here the reporter's own start and end tell whether the run finished.
    log.isEnded = true;
    // jest lists files with `find` or watchman, from which nothing is hidden.
    const hidden = findWorktrees().map((folder) => `${folder.replace(/[^\w/]/g, '\\$&')}/`);
    return {
      ...configs,
      configs: configs.configs.map((config) =>
        Object.freeze({ ...config, modulePathIgnorePatterns: config.modulePathIgnorePatterns.concat(hidden) }),
      ),
      globalConfig: Object.freeze({
        ...configs.globalConfig,
        reporters,
        watch: false,
        watchAll: false,
        ...(goesOnAfterFailure && { bail: 0 }),
      }),
    };
  };
}
